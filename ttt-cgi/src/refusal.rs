use std::fmt;

use cgi::http::StatusCode;
use ttt_core::{LoadError, ParseGameError};

use crate::names::{self, LongName};

/// Why a request is not carried out. It displays as a sentence for the visitor.
#[derive(Debug)]
pub(crate) enum Refusal {
    Method,
    TooLong {
        limit: usize,
    },
    /// A browser may show a prefetched 2xx reply on the click, and the move would never be made.
    Prefetch,
    /// Another site asked for something that would cost the player.
    OtherSite,
    MoveList(ParseGameError),
    Load(LoadError),
    Name(LongName),
    /// The `score` of a friend's link.
    Link,
}

impl Refusal {
    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Method => StatusCode::METHOD_NOT_ALLOWED,
            Self::TooLong { .. } => StatusCode::URI_TOO_LONG,
            Self::Prefetch => StatusCode::SERVICE_UNAVAILABLE,
            Self::OtherSite => StatusCode::FORBIDDEN,
            Self::MoveList(_) | Self::Load(_) | Self::Name(_) | Self::Link => {
                StatusCode::BAD_REQUEST
            }
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Method => f.write_str("That method is not allowed: only GET and HEAD are."),
            Self::TooLong { limit } => {
                write!(f, "The query is too long: the limit is {limit} bytes.")
            }
            Self::Prefetch => f.write_str("A prefetch cannot change the game: only a click can."),
            Self::OtherSite => f.write_str("Another site sent you here, with an address that would take something from your game."),
            Self::MoveList(error) => write!(f, "The list of moves goes wrong at {error}."),
            Self::Load(error) => write!(f, "These moves cannot be loaded: {error}."),
            Self::Name(LongName(player)) => write!(f, "{player}’s name is too long: the limit is {} characters.", names::MAX_LENGTH),
            Self::Link => f.write_str("The names and score in this link cannot be read. It may have been cut short, so ask for it again."),
        }
    }
}

impl From<ParseGameError> for Refusal {
    fn from(error: ParseGameError) -> Self {
        Self::MoveList(error)
    }
}

impl From<LoadError> for Refusal {
    fn from(error: LoadError) -> Self {
        Self::Load(error)
    }
}

impl From<LongName> for Refusal {
    fn from(error: LongName) -> Self {
        Self::Name(error)
    }
}

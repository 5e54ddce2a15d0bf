//! Why a request is not carried out.

use std::fmt;

use cgi::http::StatusCode;
use ttt_core::{LoadError, ParseGameError};

use crate::request::MAX_QUERY_LENGTH;
use crate::state::{Action, names::TypedNames};

/// It displays as a sentence for the visitor.
#[derive(Debug)]
pub(crate) enum Refusal {
    /// Another method than GET or HEAD.
    Method,
    QueryTooLong,
    /// A browser may show a prefetched 2xx reply on the click, and the move would never be made.
    Prefetch,
    /// Another site asked for these, and they would take from the visitor's game.
    OtherSite(Vec<Action>),
    /// A list of moves cannot be read.
    MoveList(ParseGameError),
    /// A part of the link is missing, or was changed on its way.
    Damaged,
    /// The `score` of a game by link cannot be read.
    Score,
    Load(LoadError),
    LongName(TypedNames),
}

impl Refusal {
    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Method => StatusCode::METHOD_NOT_ALLOWED,
            Self::QueryTooLong => StatusCode::URI_TOO_LONG,
            Self::Prefetch => StatusCode::SERVICE_UNAVAILABLE,
            Self::OtherSite(_) => StatusCode::FORBIDDEN,
            _ => StatusCode::BAD_REQUEST,
        }
    }

    /// Whether the address holds a game that cannot be read. Mostly it is a link that somebody sent,
    /// but a typed `load=4x` counts too.
    pub(crate) fn is_damaged_link(&self) -> bool {
        matches!(self, Self::MoveList(_) | Self::Damaged | Self::Score)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Method => f.write_str("That method is not allowed: only GET and HEAD are."),
            Self::QueryTooLong => write!(
                f,
                "The query is too long: the limit is {MAX_QUERY_LENGTH} bytes."
            ),
            Self::Prefetch => f.write_str("A prefetch cannot change the game: only a click can."),
            Self::OtherSite(_) => f.write_str(
                "Another site sent you here, with an address that would take something from \
                your game.",
            ),
            Self::MoveList(error) => write!(f, "The list of moves goes wrong at {error}."),
            Self::Damaged => f.write_str(
                "This link has been cut short or changed on its way, so ask for it again.",
            ),
            Self::Score => f.write_str(
                "The names and score in this link cannot be read. It may have been cut short, \
                so ask for it again.",
            ),
            Self::Load(error) => write!(f, "These moves cannot be loaded: {error}."),
            Self::LongName(_) => f.write_str("A name is too long."),
        }
    }
}

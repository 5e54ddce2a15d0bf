//! What a query asks for. Every query is read and written here.

use std::fmt;

use ttt_core::Game;

use crate::{action::Action, query, refusal::Refusal};

/// The longest query, in bytes as the visitor sent it.
const MAX_LENGTH: usize = 8 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Address {
    /// Show the visitor's game.
    Show(Option<After>),
    /// Change the visitor's game.
    Act(Vec<Action>),
    /// Show `game` after `at` of its moves, or else at its end.
    Replay { game: Game, at: Option<usize> },
}

/// What an action leaves for the page that it redirects to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum After {
    /// No cookie came. Only the next request can tell a newcomer from a browser that keeps none.
    NoCookie,
    UnreadableCookie,
}

impl Address {
    pub(crate) fn read(query: &[u8]) -> Result<Self, Refusal> {
        if query.len() > MAX_LENGTH {
            return Err(Refusal::TooLong { limit: MAX_LENGTH });
        }
        let pairs = query::pairs(query);
        let value = |wanted| {
            pairs
                .iter()
                .find(|(key, _)| key == wanted)
                .map(|(_, value)| value)
        };
        if let Some(list) = value("game") {
            return Ok(Self::Replay {
                game: list.parse()?,
                // What is no number is no step either.
                at: value("at")
                    .filter(|at| !at.is_empty())
                    .map(|at| at.parse().unwrap_or(usize::MAX)),
            });
        }

        let mut actions = Vec::new();
        for (key, value) in &pairs {
            actions.push(match key.as_str() {
                "move" => Action::Move(value.parse().ok()),
                "new" => Action::New,
                "undo" => Action::Undo,
                "reset" => Action::Reset,
                "restore" => Action::Restore,
                "load" => Action::Load(value.parse()?),
                _ => continue,
            });
        }
        Ok(if actions.is_empty() {
            Self::Show(value("check").map(|_| match value("fresh") {
                Some(_) => After::UnreadableCookie,
                None => After::NoCookie,
            }))
        } else {
            Self::Act(actions)
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Show(None) => f.write_str("?play"),
            Self::Show(Some(After::NoCookie)) => f.write_str("?check"),
            Self::Show(Some(After::UnreadableCookie)) => f.write_str("?check&fresh"),
            Self::Replay { game, at: None } => write!(f, "?game={game}"),
            Self::Replay { game, at: Some(at) } => write!(f, "?game={game}&at={at}"),
            Self::Act(actions) => {
                let pairs = actions.iter().map(|action| match action {
                    Action::Move(Some(cell)) => format!("move={cell}"),
                    Action::Move(None) => "move".into(),
                    Action::New => "new".into(),
                    Action::Undo => "undo".into(),
                    Action::Reset => "reset".into(),
                    Action::Restore => "restore".into(),
                    Action::Load(game) => format!("load={game}"),
                });
                write!(f, "?{}", pairs.collect::<Vec<_>>().join("&"))
            }
        }
    }
}

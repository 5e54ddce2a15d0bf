//! The changes that a visitor can ask for.

use std::fmt;

use ttt_core::{Cell, Game, LoadError, Player};

use super::names::{LongName, Name};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// `None` is a value that names no cell.
    Move(Option<Cell>),
    New,
    Undo,
    ResetScore,
    Load(Game),
    /// Takes up the offer that follows a loss.
    Restore,
    Name(Player, Result<Name, LongName>),
    Rematch,
    /// Starts a game with a friend. It changes only who the link is from.
    Invite,
}

/// Why an action cannot be applied. It displays as a sentence for the visitor.
#[derive(Debug)]
pub(crate) enum ActionError {
    Load(LoadError),
    Name(LongName),
}

impl fmt::Display for ActionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Load(error) => write!(f, "These moves cannot be loaded: {error}."),
            Self::Name(error) => error.fmt(f),
        }
    }
}

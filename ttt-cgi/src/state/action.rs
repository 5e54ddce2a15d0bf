//! The changes that a visitor can ask for.

use ttt_core::{Cell, Game, Player};

use super::names::Name;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// `None` is a value that names no cell.
    Move(Option<Cell>),
    New,
    Undo,
    ResetScore,
    /// A game that is underway.
    Load(Game),
    /// Takes up the offer that follows a loss.
    Restore,
    Name(Player, Name),
    Rematch,
    /// Starts a game with a friend. It changes only who the link is from.
    Invite,
}

/// What some actions did, besides making a new state.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effects {
    /// They caused a loss, or ended an offer. Only a `Saved` knows that.
    pub(crate) lost_something: bool,
    pub(super) played_move: bool,
    pub(crate) swapped_sides: bool,
    pub(crate) loaded: Option<Game>,
}

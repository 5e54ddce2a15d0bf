//! What the program remembers from one request to the next, and how actions change it. Nothing
//! here knows of HTTP.

mod action;
mod loss;
pub(crate) mod names;
mod replay;
mod saved;
pub(crate) mod text;

use ttt_core::{Game, Series};

pub(crate) use action::{Action, ActionError};
pub(crate) use loss::Loss;
pub(crate) use names::Names;
pub(crate) use replay::{Replay, Step};
pub(crate) use saved::Saved;

/// The current game, the score and the names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) series: Series,
    pub(crate) names: Names,
}

/// What some actions did, besides making a new state.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effects {
    /// They lost a move of an unfinished game, a point or a name.
    pub(crate) lost_something: bool,
    pub(crate) swapped_sides: bool,
}

impl State {
    pub(crate) fn game(&self) -> &Game {
        self.series.game()
    }

    /// The state after these actions, applied in order.
    pub(crate) fn apply(&self, actions: &[Action]) -> Result<(Self, Effects), ActionError> {
        let mut next = self.clone();
        let mut effects = Effects::default();
        for action in actions {
            match action {
                Action::Move(Some(cell)) => {
                    let _illegal_move_is_ignored = next.series.play(*cell);
                }
                Action::New => next.series.new_game(),
                Action::Undo => _ = next.series.undo(),
                Action::ResetScore => next.series.reset_score(),
                Action::Load(game) => next.series.load(*game).map_err(ActionError::Load)?,
                Action::Name(player, typed) => next.names.set(*player, typed)?,
                Action::Rematch => {
                    if next.series.rematch() {
                        next.names.swap_sides();
                        effects.swapped_sides = !effects.swapped_sides;
                    }
                }
                // Only a `Saved` has an offer to restore.
                Action::Move(None) | Action::Restore => {}
            }
        }
        effects.lost_something = loss::is_loss(self, &next, effects.swapped_sides);
        Ok((next, effects))
    }
}

//! What the program remembers from one request to the next, and how actions change it. Nothing
//! here knows of HTTP.

mod action;
pub(crate) mod names;
mod notice;
mod offer;
mod replay;
mod saved;
pub(crate) mod text;

use ttt_core::{Game, Player, Series};

pub(crate) use action::{Action, Effects};
pub(crate) use names::Names;
pub(crate) use notice::Notice;
pub(crate) use offer::{Loss, Offer};
pub(crate) use replay::{OwnGame, Replay, Step};
pub(crate) use saved::Saved;

/// The current game, the score and the names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) series: Series,
    pub(crate) names: Names,
}

impl State {
    /// A state without names or score. It has `game`, unless that is finished.
    pub(crate) fn starting_with(game: Game) -> Self {
        Self::default().apply(&[Action::Load(game)]).0
    }

    pub(crate) fn game(&self) -> &Game {
        self.series.game()
    }

    /// The player who did not move last, and from whom the next move or a rematch is expected.
    pub(crate) fn awaited(&self) -> Player {
        self.game()
            .last_move()
            .map_or(Player::One, |(mover, _)| mover.opponent())
    }

    /// The state after these actions, applied in order.
    pub(crate) fn apply(&self, actions: &[Action]) -> (Self, Effects) {
        let mut next = self.clone();
        let mut effects = Effects::default();
        for action in actions {
            match action {
                // As the exam demands, an illegal move is ignored.
                Action::Move(Some(cell)) => effects.played_move |= next.series.play(*cell).is_ok(),
                Action::New => next.series.new_game(),
                Action::Undo => _ = next.series.undo(),
                Action::ResetScore => next.series.reset_score(),
                Action::Load(game) => {
                    if next.series.load(*game).is_ok() {
                        effects.loaded = Some(*game);
                    }
                }
                Action::Name(player, name) => next.names.set(*player, name.clone()),
                Action::Rematch => {
                    if next.series.rematch() {
                        next.names.swap_sides();
                        effects.swapped_sides = true;
                    }
                }
                // Only a `Saved` has an offer to restore.
                Action::Move(None) | Action::Invite | Action::Restore => {}
            }
        }
        (next, effects)
    }
}

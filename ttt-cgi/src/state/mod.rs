//! What the program remembers from one request to the next, and how actions change it. Nothing
//! here knows of HTTP.

mod action;
mod loss;
pub(crate) mod names;
mod notice;
mod replay;
mod saved;
pub(crate) mod text;

use ttt_core::{Game, Player, Series};

pub(crate) use action::{Action, ActionError};
pub(crate) use loss::Loss;
pub(crate) use names::Names;
pub(crate) use notice::Notice;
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
    pub(crate) played_move: bool,
    pub(crate) swapped_sides: bool,
    pub(crate) loaded: Option<Game>,
}

impl Effects {
    /// The side of the person who had `side` before the actions.
    pub(crate) fn side_afterwards(self, side: Player) -> Player {
        if self.swapped_sides {
            side.opponent()
        } else {
            side
        }
    }

    /// The effects of these actions and some later ones together.
    fn then(self, later: Self) -> Self {
        Self {
            lost_something: self.lost_something || later.lost_something,
            played_move: self.played_move || later.played_move,
            swapped_sides: self.swapped_sides != later.swapped_sides,
            loaded: later.loaded.or(self.loaded),
        }
    }
}

impl State {
    pub(crate) fn game(&self) -> &Game {
        self.series.game()
    }

    /// The player who did not move last, and from whom the next move or a rematch is expected.
    pub(crate) fn awaited(&self) -> Player {
        self.game()
            .last_move()
            .map_or(Player::One, |(mover, _)| mover.opponent())
    }

    /// Whether loading `game` would be a loss.
    pub(crate) fn would_lose_by_loading(&self, game: Game) -> bool {
        let applied = self.apply(&[Action::Load(game)]);
        applied.is_ok_and(|(_, effects)| effects.lost_something)
    }

    /// The state after these actions, applied in order.
    pub(crate) fn apply(&self, actions: &[Action]) -> Result<(Self, Effects), ActionError> {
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
                    next.series.load(*game).map_err(ActionError::Load)?;
                    effects.loaded = Some(*game);
                }
                Action::Name(player, name) => {
                    next.names
                        .set(*player, name.clone().map_err(ActionError::Name)?);
                }
                Action::Rematch => {
                    if next.series.rematch() {
                        next.names.swap_sides();
                        effects.swapped_sides = !effects.swapped_sides;
                    }
                }
                // Only a `Saved` has an offer to restore.
                Action::Move(None) | Action::Invite | Action::Restore => {}
            }
        }
        effects.lost_something = loss::is_loss(self, &next, effects);
        Ok((next, effects))
    }
}

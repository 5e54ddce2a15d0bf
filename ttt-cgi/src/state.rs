use ttt_core::{Game, Score, Series};

use crate::{action::Action, names::Names, refusal::Refusal};

/// All that a cookie or a friend's link carries from one request to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) series: Series,
    pub(crate) names: Names,
}

/// What some actions did, besides making a new state.
#[derive(Clone, Copy, Default)]
pub(crate) struct Effect {
    pub(crate) loss: bool,
    pub(crate) swapped: bool,
}

impl State {
    /// Applies the actions in order. They are a loss if the state after all of them lacks a move of
    /// an unfinished game, a point or a name.
    pub(crate) fn after(&self, actions: &[Action]) -> Result<(Self, Effect), Refusal> {
        let (mut state, mut swapped) = (self.clone(), false);
        for action in actions {
            match action {
                // The exam has an illegal move ignored.
                Action::Move(cell) => _ = cell.map(|cell| state.series.play(cell)),
                Action::New => state.series.new_game(),
                Action::Undo => _ = state.series.undo(),
                Action::Reset => state.series.reset_score(),
                Action::Load(game) => state.series.load(*game)?,
                Action::Name(player, typed) => state.names.set(*player, typed)?,
                Action::Swap if state.game().status().is_over() => {
                    (state, swapped) = (state.rematch(), !swapped);
                }
                // A state alone has nothing on offer.
                Action::Swap | Action::Restore => {}
            }
        }
        // Points and names follow the person.
        let owed = if swapped { &self.rematch() } else { self };
        let loss = state.names.lack(&owed.names)
            || is_short_of(state.series.score(), owed.series.score())
            || (!self.game().status().is_over()
                && !state.game().moves().starts_with(self.game().moves()));
        Ok((state, Effect { loss, swapped }))
    }

    pub(crate) fn game(&self) -> &Game {
        self.series.game()
    }

    /// A new game, in which the two people have changed sides.
    fn rematch(&self) -> Self {
        let mut bank = self.series.score();
        (bank.player_one, bank.player_two) = (bank.player_two, bank.player_one);
        Self {
            series: Series::from_parts(Game::new(), bank),
            names: self.names.swapped(),
        }
    }
}

pub(crate) fn is_short_of(score: Score, other: Score) -> bool {
    score.player_one < other.player_one
        || score.player_two < other.player_two
        || score.ties < other.ties
}

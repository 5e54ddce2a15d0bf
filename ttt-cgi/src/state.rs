use ttt_core::{Score, Series};

use crate::{action::Action, refusal::Refusal};

/// All that is kept from one request to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) series: Series,
}

impl State {
    pub(crate) fn apply(&mut self, action: &Action) -> Result<(), Refusal> {
        match *action {
            // The exam has an illegal move ignored.
            Action::Move(cell) => _ = cell.map(|cell| self.series.play(cell)),
            Action::New => self.series.new_game(),
            Action::Undo => _ = self.series.undo(),
            Action::Reset => self.series.reset_score(),
            Action::Load(game) => self.series.load(game)?,
            // A state alone has nothing on offer.
            Action::Restore => {}
        }
        Ok(())
    }

    /// What makes a loss: whether this state lacks a move of an unfinished game, or a point, that
    /// `before` has.
    pub(crate) fn lacks(&self, before: &Self) -> bool {
        let (game, old_game) = (self.series.game(), before.series.game());
        (!old_game.status().is_over() && !game.moves().starts_with(old_game.moves()))
            || is_short_of(self.series.score(), before.series.score())
    }
}

pub(crate) fn is_short_of(score: Score, other: Score) -> bool {
    score.player_one < other.player_one
        || score.player_two < other.player_two
        || score.ties < other.ties
}

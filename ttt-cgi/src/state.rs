use ttt_core::{LoadError, Series};

use crate::action::Action;

/// All that is kept from one request to the next.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct State {
    pub(crate) series: Series,
}

impl State {
    pub(crate) fn apply(&mut self, action: &Action) -> Result<(), LoadError> {
        match *action {
            // The exam has an illegal move ignored.
            Action::Move(cell) => _ = cell.map(|cell| self.series.play(cell)),
            Action::New => self.series.new_game(),
            Action::Undo => _ = self.series.undo(),
            Action::Reset => self.series.reset_score(),
            Action::Load(game) => self.series.load(game)?,
        }
        Ok(())
    }
}

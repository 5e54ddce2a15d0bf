//! One step of a game that is only being looked at.

use ttt_core::{Game, Mistake};

/// The step that an address asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Step {
    Last,
    /// After this many moves.
    After(usize),
    NotANumber,
}

pub(crate) struct Replay {
    pub(crate) game: Game,
    /// The game as far as the step on show.
    pub(crate) shown: Game,
    /// If the game has no such step as was asked for, its end is shown.
    pub(crate) step_exists: bool,
    /// A game underway has none, so that it gets no hints.
    pub(crate) review: Option<Vec<Mistake>>,
}

impl Replay {
    pub(crate) fn new(game: Game, step: Step) -> Self {
        let shown = match step {
            Step::Last => Some(game),
            Step::After(moves) => game.after(moves),
            Step::NotANumber => None,
        };
        Self {
            game,
            shown: shown.unwrap_or(game),
            step_exists: shown.is_some(),
            review: game.status().is_over().then(|| game.review()),
        }
    }

    /// The move on show, if it is a mistake.
    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        let number = self.shown.moves().len();
        self.review
            .iter()
            .flatten()
            .find(|mistake| mistake.number == number)
    }

    pub(crate) fn retry(&self) -> Option<Game> {
        self.shown.after(self.mistake()?.number - 1)
    }

    pub(crate) fn onward(&self) -> Option<Game> {
        (!self.shown.status().is_over()).then_some(self.shown)
    }
}

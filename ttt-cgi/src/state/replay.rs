//! One step of a game that is only being looked at.

use ttt_core::{Game, Mistake};

use super::State;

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
    /// Whether the visitor is stepping towards the game's start.
    pub(crate) backwards: bool,
    /// Whether playing on would lose the game that the visitor has underway.
    pub(crate) replaces_own_game: bool,
}

impl Replay {
    pub(crate) fn new(game: Game, step: Step, backwards: bool) -> Self {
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
            backwards,
            replaces_own_game: false,
        }
    }

    /// Takes account of the visitor's own game, which is kept in the cookie.
    pub(crate) fn compare_with_own(&mut self, own: &State) {
        self.replaces_own_game = self
            .to_play_on()
            .is_some_and(|game| own.would_lose_by_loading(game));
    }

    /// The move on show, if it is a mistake.
    pub(crate) fn mistake(&self) -> Option<&Mistake> {
        let number = self.shown.moves().len();
        self.review
            .iter()
            .flatten()
            .find(|mistake| mistake.number == number)
    }

    /// Where play can go on from: just before a mistake, or else the step on show unless it ends
    /// the game.
    pub(crate) fn to_play_on(&self) -> Option<Game> {
        match self.mistake() {
            Some(mistake) => self.game.after(mistake.number - 1),
            None => (!self.shown.status().is_over()).then_some(self.shown),
        }
    }
}

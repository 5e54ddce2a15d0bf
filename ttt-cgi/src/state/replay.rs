//! One step of a game that is only being looked at.

use ttt_core::{Game, Mistake};

use super::{Action, Offer, State};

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
    /// `own` is the state that playing on would replace, unless Back can bring that back.
    pub(crate) fn new(game: Game, step: Step, backwards: bool, own: Option<&State>) -> Self {
        let shown = match step {
            Step::Last => Some(game),
            Step::After(moves) => game.after(moves),
            Step::NotANumber => None,
        };
        let mut replay = Self {
            game,
            shown: shown.unwrap_or(game),
            step_exists: shown.is_some(),
            review: game.status().is_over().then(|| game.review()),
            backwards,
            replaces_own_game: false,
        };
        if let (Some(own), Some(game)) = (own, replay.to_play_on()) {
            let (loaded, _) = own.apply(&[Action::Load(game)]);
            replay.replaces_own_game = Offer::between(own, &loaded).is_some();
        }
        replay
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

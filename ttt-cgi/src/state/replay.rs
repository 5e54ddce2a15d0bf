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

/// What playing on from a step would do to the game that the visitor has underway.
#[derive(Clone, Copy)]
pub(crate) enum OwnGame {
    Kept,
    Replaced,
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
    /// `None` if the visitor has no game to lose, at any step.
    pub(crate) own_game: Option<OwnGame>,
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
            own_game: None,
        };
        if let Some(own) = own {
            replay.own_game = replay.effect_on(own);
        }
        replay
    }

    /// What playing on from this step would do to `own`, if that has a game to lose.
    fn effect_on(&self, own: &State) -> Option<OwnGame> {
        let loses_by_loading = |game| {
            let (loaded, _) = own.apply(&[Action::Load(game)]);
            Offer::between(own, &loaded).is_some()
        };
        if self.to_play_on().is_some_and(loses_by_loading) {
            Some(OwnGame::Replaced)
        } else if loses_by_loading(Game::new()) {
            Some(OwnGame::Kept)
        } else {
            None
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

    /// Where play can go on from: just before a mistake, or else the step on show unless it ends
    /// the game.
    pub(crate) fn to_play_on(&self) -> Option<Game> {
        match self.mistake() {
            Some(mistake) => self.game.after(mistake.number - 1),
            None => (!self.shown.status().is_over()).then_some(self.shown),
        }
    }
}

//! The links on a page. They are made here, so that a template need not put the state in them.

use ttt_core::{Game, Player};

use super::{Address, Carrier, Flag, Friend, Intent, View};
use crate::cookie::Found;
use crate::state::{Action, Effects, State, Step};

/// A state and its carrier: where the visitor is, and where a page's links start from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Place {
    pub(crate) carrier: Carrier,
    /// Only an address of a game by link spells it out.
    pub(crate) state: State,
}

impl Place {
    /// The game in the visitor's cookie, before the cookie has been read.
    pub(crate) fn own_game() -> Self {
        Self {
            carrier: Carrier::Cookie,
            state: State::default(),
        }
    }

    /// The address that follows some actions, which led from here to `state`.
    pub(crate) fn after(&self, state: State, effects: Effects, found: Found) -> Address {
        let mut carrier = self.carrier;
        if let Carrier::Link(friend) = &mut carrier {
            friend.side = effects.side_afterwards(friend.side);
        }
        let place = Self { carrier, state };
        let intent = Intent::Show(View::Game(Flag::after(effects, &place, found)));
        Address { place, intent }
    }

    pub(crate) fn to(&self, intent: Intent) -> Address {
        let place = self.clone();
        Address { place, intent }
    }

    pub(crate) fn to_game(&self) -> Address {
        self.to(Intent::Show(View::Game(None)))
    }

    pub(crate) fn to_players(&self) -> Address {
        self.to(Intent::Show(View::Players))
    }

    /// The replay of `game` after `at` of its moves.
    pub(crate) fn to_step(&self, game: &Game, at: usize) -> Address {
        self.to_replay(game, at, false)
    }

    /// The step before that one.
    pub(crate) fn to_step_before(&self, game: &Game, at: usize) -> Address {
        self.to_replay(game, at.saturating_sub(1), true)
    }

    fn to_replay(&self, game: &Game, at: usize, backwards: bool) -> Address {
        self.to(Intent::Show(View::Replay {
            game: *game,
            step: Step::After(at),
            backwards,
        }))
    }

    /// With the cookie, the link asks for the action. A game by link stores nothing, so there it
    /// leads straight to the next state, which spares the click a redirect.
    pub(crate) fn to_do(&self, action: Action) -> Address {
        let actions = vec![action];
        if let Carrier::Link(_) = self.carrier {
            if let Ok((state, effects)) = self.state.apply(&actions) {
                return self.after(state, effects, Found::Readable);
            }
        }
        self.to(Intent::Apply(actions))
    }

    /// The same game by link, for the friend who has this side.
    pub(crate) fn as_side(&self, side: Player) -> Self {
        let mut place = self.clone();
        if let Carrier::Link(friend) = &mut place.carrier {
            friend.side = side;
        }
        place
    }

    /// The start of a game by link. It takes along a game underway, but no names or score.
    pub(crate) fn with_a_friend(&self) -> Self {
        let mut state = State::default();
        let _finished_game_stays_behind = state.series.load(*self.state.game());
        let carrier = Carrier::Link(Friend::unnamed(&state));
        Self { carrier, state }
    }
}

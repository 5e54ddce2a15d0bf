//! The links on a page. They are made here, so that a template need not put the state in them.

use ttt_core::{Game, Player};

use super::{Address, Arrival, Carrier, Friend, Intent, View};
use crate::cookie::Found;
use crate::state::{Action, State, Step};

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

    pub(crate) fn to(&self, intent: Intent) -> Address {
        let place = self.clone();
        Address { place, intent }
    }

    pub(crate) fn to_game(&self) -> Address {
        self.to(Intent::Show(View::Game(Arrival::Other)))
    }

    pub(crate) fn to_players(&self) -> Address {
        self.to(Intent::Show(View::Players))
    }

    /// The replay of `game` after `at` of its moves.
    pub(crate) fn to_step(&self, game: &Game, at: usize) -> Address {
        self.to_replay(game, at, false)
    }

    /// The same, for a visitor who may be stepping `backwards`.
    pub(crate) fn to_replay(&self, game: &Game, at: usize, backwards: bool) -> Address {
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
        if self.carrier == Carrier::Cookie {
            return self.to(Intent::Apply(actions));
        }
        let (state, effects) = self.state.apply(&actions);
        let carrier = self.carrier.after(effects);
        let next = Self { carrier, state };
        let arrival = Arrival::after(&actions, effects, &next, Found::Readable);
        next.to(Intent::Show(View::Game(arrival)))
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
        let state = State::starting_with(*self.state.game());
        let carrier = Carrier::Link(Friend::unnamed(&state));
        Self { carrier, state }
    }
}

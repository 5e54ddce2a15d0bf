//! The links on a page. Every one is made here, so that no template knows how the state travels.

use ttt_core::{Game, LinkTarget};

use super::{Address, Flag, Intent, View};
use crate::state::{Action, State, Step};

/// The *carrier* is what takes the state from one request to the next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Carrier {
    /// For two people at one screen.
    Cookie(LinkTarget),
    /// For two people apart.
    Link,
}

/// Makes the links of a page that shows this state.
#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    pub(crate) carrier: Carrier,
    pub(crate) state: &'a State,
}

impl Links<'_> {
    pub(crate) fn to(self, intent: Intent) -> Address {
        let friend = (self.carrier == Carrier::Link).then(|| self.state.clone());
        Address { friend, intent }
    }

    pub(crate) fn to_game(self, flag: Option<Flag>) -> Address {
        self.to(Intent::Show(View::Game(flag)))
    }

    pub(crate) fn to_players(self) -> Address {
        self.to(Intent::Show(View::Players))
    }

    pub(crate) fn to_replay(self, game: &Game, at: Option<usize>) -> Address {
        self.to(Intent::Show(View::Replay(
            *game,
            at.map_or(Step::Last, Step::After),
        )))
    }

    pub(crate) fn to_do(self, action: Action) -> Address {
        self.to(Intent::Apply(vec![action]))
    }

    /// The start of a game by link. It takes along a game underway, but no names or score.
    pub(crate) fn to_new_friend(self) -> Address {
        let mut friend = State::default();
        let _finished_game_stays_behind = friend.series.load(*self.state.game());
        Address {
            friend: Some(friend),
            intent: Intent::Show(View::Game(None)),
        }
    }

    /// The game in the visitor's cookie.
    pub(crate) fn to_own_game() -> Address {
        Address {
            friend: None,
            intent: Intent::Show(View::Game(None)),
        }
    }
}

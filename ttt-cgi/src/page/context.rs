use ttt_core::{Game, LinkTarget};

use crate::address::{Address, Ask, News};
use crate::{action::Action, saved::Saved, state::State};

/// The one value that every template gets: what to show, and how to link.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) carrier: Carrier,
    pub(crate) saved: Saved,
    pub(crate) news: Option<News>,
}

/// What takes the state to the next request.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Carrier {
    /// For two people at one screen.
    Cookie(LinkTarget),
    /// For two people apart.
    Link,
}

impl Default for Carrier {
    fn default() -> Self {
        Self::Cookie(LinkTarget::default())
    }
}

impl Carrier {
    /// A robot that followed links would play, and a friend's link has names in it.
    pub(crate) fn robots(self) -> &'static str {
        match self {
            Self::Cookie(_) => "nofollow",
            Self::Link => "noindex, nofollow",
        }
    }
}

impl Context {
    pub(crate) fn state(&self) -> &State {
        &self.saved.state
    }

    pub(crate) fn address(&self, ask: Ask) -> Address {
        let friend = (self.carrier == Carrier::Link).then(|| self.state().clone());
        Address { friend, ask }
    }

    pub(super) fn to_play(&self) -> Address {
        self.address(Ask::Play(None))
    }

    pub(super) fn to_do(&self, action: Action) -> Address {
        self.address(Ask::Act(vec![action]))
    }

    pub(super) fn to_replay(&self, game: &Game, at: Option<usize>) -> Address {
        self.address(Ask::Replay { game: *game, at })
    }

    /// The start of a game by link. It takes along a game underway, but no names or score.
    pub(super) fn to_friend(&self) -> Address {
        let mut friend = State::default();
        let _finished_game_stays = friend.series.load(*self.state().game());
        Address {
            friend: Some(friend),
            ask: Ask::Play(None),
        }
    }

    pub(super) fn would_lose(&self, action: Action) -> bool {
        let after = self.state().after(&[action]);
        self.carrier != Carrier::Link && after.is_ok_and(|(_, effect)| effect.loss)
    }
}

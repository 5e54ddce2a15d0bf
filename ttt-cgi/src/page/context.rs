use ttt_core::{Game, LinkTarget};

use super::frame::Notice;
use crate::{action::Action, address::Address, saved::Saved};

/// The one value that every template gets: what to show, and how to link.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) saved: Saved,
    pub(crate) target: LinkTarget,
    pub(crate) notice: Option<Notice>,
}

impl Context {
    pub(super) fn would_lose(&self, action: &Action) -> bool {
        let mut after = self.saved.state.clone();
        after.apply(action).is_ok() && after.lacks(&self.saved.state)
    }
}

pub(super) const HOME: Address = Address::Show(None);

pub(super) fn to_do(action: Action) -> Address {
    Address::Act(vec![action])
}

pub(super) fn to_replay(game: &Game, at: Option<usize>) -> Address {
    Address::Replay { game: *game, at }
}

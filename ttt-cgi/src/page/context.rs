use ttt_core::{Game, LinkTarget};

use super::frame::Notice;
use crate::{action::Action, address::Address, state::State};

/// The one value that every template gets: what to show, and how to link.
#[derive(Default)]
pub(crate) struct Context {
    pub(crate) state: State,
    pub(crate) target: LinkTarget,
    pub(crate) notice: Option<Notice>,
}

pub(super) const HOME: Address = Address::Show { check: false };

pub(super) fn to_do(action: Action) -> Address {
    Address::Act(vec![action])
}

pub(super) fn to_replay(game: &Game, at: Option<usize>) -> Address {
    Address::Replay { game: *game, at }
}

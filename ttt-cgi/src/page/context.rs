//! The one value that every template gets.

use ttt_core::Player;

use super::people::People;
use crate::address::{Carrier, Links};
use crate::state::{Loss, Saved, State};

pub(crate) struct Context<'a> {
    pub(super) carrier: Carrier,
    pub(super) state: &'a State,
    /// What has been lost, while there is an offer to bring it back.
    pub(super) losses: Option<Vec<Loss>>,
    pub(super) notice: Option<Notice>,
}

/// Something that has just happened.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notice {
    /// The cookie could not be read.
    FreshGame,
    NeedsCookies,
    SidesSwapped,
}

impl<'a> Context<'a> {
    pub(crate) fn new(carrier: Carrier, saved: &'a Saved, notice: Option<Notice>) -> Self {
        Self {
            carrier,
            state: &saved.state,
            losses: saved.losses(),
            notice,
        }
    }

    /// In a game by link, the side of the person who gets the page.
    pub(super) fn reader(&self) -> Option<Player> {
        match self.carrier {
            Carrier::Cookie(_) => None,
            Carrier::Link { reader } => Some(reader),
        }
    }

    pub(super) fn people(&self) -> People<'a> {
        People {
            names: &self.state.names,
            reader: self.reader(),
        }
    }

    pub(super) fn links(&self) -> Links<'a> {
        Links {
            carrier: self.carrier,
            state: self.state,
        }
    }
}

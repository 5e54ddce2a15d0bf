//! A game by link, and which of the two friends is reading it.
//!
//! Every link on a page names that page's reader as its `sender`. So if O clicks a cell, the new
//! address says `sender=O`. In O's browser it came with one of our own pages as its `Referer`. In
//! the friend's it comes from a chat, so its reader must be X. One address is thus right for both.

use ttt_core::Player;

use super::query::Query;
use crate::state::State;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Friend {
    /// The link that starts a game has none, and nor have those of earlier releases.
    pub(crate) sender: Option<Player>,
    pub(crate) state: State,
}

/// How a link got here, which tells who is reading it.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub(crate) sender: Option<Player>,
    is_own_click: bool,
}

impl Arrival {
    pub(crate) fn new(sender: Option<Player>, referer: &str) -> Self {
        let (_, query) = referer.split_once('?').unwrap_or_default();
        let is_own_click = Query::read(query).has("friend");
        Self {
            sender,
            is_own_click,
        }
    }

    pub(crate) fn reader(self, state: &State) -> Player {
        match self.sender {
            Some(sender) if self.is_own_click => sender,
            Some(sender) => sender.opponent(),
            // People send a link after their move.
            None => state.awaited(),
        }
    }
}

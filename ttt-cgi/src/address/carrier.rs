//! "Cookie or link", and which of two friends is reading a link.
//!
//! Every link on a page names that page's reader as its `sender`. So if O clicks a cell, the new
//! address says `sender=O`. In O's browser it came with one of our own pages as its `Referer`. In
//! the friend's it comes from a chat, so its reader must be X. One address is thus right for both.

use ttt_core::Player;

use super::query::Query;
use crate::request::Request;
use crate::state::State;

/// What takes the state from one request to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Carrier {
    /// For two people at one screen.
    Cookie,
    /// For two people apart. The friend is the one whose page has the link.
    Link(Friend),
}

/// One of the two people in a game by link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Friend {
    pub(crate) side: Player,
    /// Whether the link names this friend as its `sender`.
    pub(super) is_named: bool,
}

impl Friend {
    pub(crate) fn named(side: Player) -> Self {
        Self {
            side,
            is_named: true,
        }
    }

    /// A link without a `sender` is for the player who is awaited, because people send a link after
    /// their move.
    pub(super) fn unnamed(state: &State) -> Self {
        Self {
            side: state.awaited(),
            is_named: false,
        }
    }

    /// Who is reading the link that this friend sent.
    pub(crate) fn reader(self, state: &State, request: &Request<'_>) -> Self {
        Self::named(if !self.is_named {
            state.awaited()
        } else if is_click(request) {
            self.side
        } else {
            self.side.opponent()
        })
    }
}

/// Whether the visitor came by a click on a page of a game by link.
fn is_click(request: &Request<'_>) -> bool {
    let (_, query) = request.referer.split_once('?').unwrap_or_default();
    Query::read(query).has("friend")
}

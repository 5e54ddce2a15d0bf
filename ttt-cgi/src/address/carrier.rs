//! "Cookie or link", and which of two friends is reading a link.
//!
//! Every link on a page names that page's reader as its `sender`, and has the number of the reader's
//! browser as `by`. If O clicks a cell, the new address has `sender=O` and `by=481516`. O's browser
//! knows that link as its own, and any other browser must be X's. One address is thus right for both.

use ttt_core::{Game, Player};

use super::query::Query;
use crate::cookie::{Browser, BrowserNumber};
use crate::request::{FetchSite, Request};
use crate::state::{Effects, State};

/// What takes the state from one request to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Carrier {
    /// For two people at one screen.
    Cookie,
    /// For two people apart. The friend is the one whose page has the link.
    Link(Friend),
}

impl Carrier {
    /// The carrier after some actions. A rematch puts the friend on the other side.
    pub(crate) fn after(self, effects: Effects) -> Self {
        match self {
            Self::Link(friend) if effects.swapped_sides => Self::Link(Friend {
                side: friend.side.opponent(),
                ..friend
            }),
            _ => self,
        }
    }
}

/// One of the two people in a game by link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Friend {
    pub(crate) side: Player,
    /// Whether the link names this friend as its `sender`.
    pub(crate) is_named: bool,
    /// A game without these numbers uses no cookie, and lets either friend move.
    pub(crate) by: Option<BrowserNumber>,
}

/// What the reader of a page should do next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Task {
    Play,
    Send,
    Wait,
}

impl Friend {
    pub(super) fn named(side: Player, by: Option<BrowserNumber>) -> Self {
        Self {
            side,
            is_named: true,
            by,
        }
    }

    /// A link without a `sender` is for the player who is awaited, because people send a link after
    /// their move.
    pub(super) fn unnamed(state: &State) -> Self {
        Self {
            is_named: false,
            ..Self::named(state.awaited(), None)
        }
    }

    /// Whoever invites has the side that moved last, or O on an empty board. But if their browser sent
    /// no cookie, the link names no sender, and so gives them the side that moves next.
    pub(crate) fn inviter(state: &State, browser: &Browser) -> Self {
        let last_move = state.game().last_move();
        let side = last_move.map_or(Player::One, |(mover, _)| mover);
        match browser.number() {
            Some(number) if browser.keeps_cookies => Self::named(side, Some(number)),
            _ => Self::unnamed(state),
        }
    }

    /// Whether this friend's page lets them tap a cell.
    pub(crate) fn may_move(self, game: &Game) -> bool {
        self.by.is_none() || game.turn() == Some(self.side)
    }

    /// Who is reading the link that this friend sent, and what they should do.
    pub(crate) fn reader(
        self,
        state: &State,
        request: &Request<'_>,
        browser: &Browser,
    ) -> (Self, Task) {
        let has_own_number = self.by.is_some_and(|by| browser.has(by));
        let is_own_link = has_own_number || self.is_click(request, browser);
        let side = match (self.is_named, is_own_link) {
            (false, _) => state.awaited(),
            (true, true) => self.side,
            (true, false) => self.side.opponent(),
        };
        let task = if side == state.awaited() {
            Task::Play
        } else if is_own_link && !request.is_from_outside() {
            Task::Send
        } else {
            Task::Wait
        };
        // In a game with `by`, the links on the reader's page have the reader's own number.
        let by = self.by.and(browser.number());
        (Self::named(side, by), task)
    }

    /// Whether the visitor came to this friend's link by a click on a page of a game by link.
    /// `Referer` tells that, and browsers keep it through a redirect, a reload and Back.
    fn is_click(self, request: &Request<'_>, browser: &Browser) -> bool {
        let has_by = self.by.is_some();
        match request.fetch_site {
            FetchSite::Other => false,
            // WebKit in a frame cuts `Referer` down, as may a server's policy. But the link may also
            // be on the site's home page, so where there are two numbers to compare, they decide.
            FetchSite::Own if request.has_only_origin() => !(has_by && browser.sent_a_number()),
            _ => match Query::read(request.referer_query()) {
                // Without `by`, a click can look like a return: New Game on an empty board leads to
                // the address that it is on.
                Some(referer) if referer.has("friend") => !(has_by && is_return(request, &referer)),
                _ => false,
            },
        }
    }
}

/// Whether a site's bot check or login page has sent the visitor back to the link that they had
/// opened. `Referer` then holds that same link, perhaps among keys of the site's own.
fn is_return(request: &Request<'_>, referer: &Query) -> bool {
    let Some(link) = Query::read(request.query) else {
        return false;
    };
    link.0.iter().all(|(key, value)| match referer.get(key) {
        Some(in_referer) => in_referer == value,
        // In `/login?rd=/ttt/?sender=O&friend=4`, the link's first key is a part of the value of `rd`.
        None => *key == "sender",
    })
}

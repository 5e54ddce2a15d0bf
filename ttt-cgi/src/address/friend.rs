//! A game by link, and which of the two friends is reading it.
//!
//! Every link on a page names that page's reader as its `sender`. So if O clicks a cell, the new
//! address says `sender=O`. In O's browser it came with one of our own pages as its `Referer`. In
//! the friend's it comes from a chat, so its reader must be X. One address is thus right for both.

use ttt_core::{Game, Player};

use super::query::Query;
use crate::state::State;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Friend {
    /// The link that starts a game has none, and nor have those of earlier releases.
    pub(crate) sender: Option<Player>,
    pub(crate) state: State,
}

/// Whether the request came from a click on a page of a game by link.
pub(crate) fn is_own_click(referer: &str) -> bool {
    referer
        .split_once('?')
        .is_some_and(|(_, query)| Query::read(query).has("friend"))
}

pub(crate) fn reader(sender: Option<Player>, is_own_click: bool, game: &Game) -> Player {
    match sender {
        Some(sender) if is_own_click => sender,
        Some(sender) => sender.opponent(),
        // People send a link after their move.
        None => game
            .last_move()
            .map_or(Player::One, |(mover, _)| mover.opponent()),
    }
}

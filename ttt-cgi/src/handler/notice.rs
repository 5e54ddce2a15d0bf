//! What the page says has just happened.

use super::visit::{Outcome, Visit};
use crate::address::View;
use crate::cookie::Found;
use crate::state::Notice;

pub(super) fn notice(visit: &Visit, outcome: &Outcome) -> Option<Notice> {
    let is_board_empty = visit.saved.state.game().moves().is_empty();
    match outcome {
        _ if visit.found == Found::Unreadable => Some(Notice::FreshGame),
        Outcome::Viewed(View::Game(Some(flag))) => flag.notice(&visit.place(), visit.found),
        Outcome::Applied(_, effects) if effects.swapped_sides && is_board_empty => {
            Some(Notice::SidesSwapped)
        }
        _ => None,
    }
}

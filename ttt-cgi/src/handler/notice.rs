//! What the page says has just happened. It is decided here and nowhere else.
//!
//! An action redirects, so its notice travels to the next request as a [`Flag`] in the address.

use ttt_core::{Score, Series};

use super::visit::{Outcome, Visit};
use crate::address::{Flag, View};
use crate::cookie::Found;
use crate::page::Notice;
use crate::state::Effects;

/// The flag for the redirect that follows an action.
pub(super) fn flag(visit: &Visit, effects: Effects) -> Option<Flag> {
    match visit.cookie() {
        Some(found @ (Found::Missing | Found::Unreadable)) => Some(Flag::CheckCookie {
            was_unreadable: found == Found::Unreadable,
            loaded: effects.loaded.unwrap_or_default(),
        }),
        _ if !effects.swapped_sides => None,
        Some(Found::Readable) => Some(Flag::SidesSwapped(Some(visit.saved.state.series.score()))),
        None => Some(Flag::SidesSwapped(None)),
    }
}

pub(super) fn notice(visit: &Visit, outcome: &Outcome) -> Option<Notice> {
    let series = &visit.saved.state.series;
    match outcome {
        _ if visit.cookie() == Some(Found::Unreadable) => Some(Notice::FreshGame),
        Outcome::Viewed(View::Game(Some(flag))) => if_still_true(*flag, visit.cookie(), series),
        Outcome::Applied(effects) if effects.swapped_sides && series.game().moves().is_empty() => {
            Some(Notice::SidesSwapped)
        }
        _ => None,
    }
}

/// A bookmark or Back can bring a flag long after, so it counts only while the state fits it.
fn if_still_true(flag: Flag, cookie: Option<Found>, series: &Series) -> Option<Notice> {
    let moves = series.game().moves().len();
    match flag {
        Flag::SidesSwapped(score) => {
            let is_same_score = cookie.is_none() || score == Some(series.score());
            (is_same_score && moves == 0).then_some(Notice::SidesSwapped)
        }
        Flag::CheckCookie { .. } if cookie? == Found::Missing => Some(Notice::NeedsCookies),
        Flag::CheckCookie {
            was_unreadable,
            loaded,
        } => {
            let has_just_begun =
                series.bank() == Score::default() && moves <= loaded.moves().len() + 1;
            (was_unreadable && has_just_begun).then_some(Notice::FreshGame)
        }
    }
}

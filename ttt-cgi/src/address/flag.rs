//! A *flag* in the address tells the game's page what has led to it. A move needs none.
//!
//! A bookmark or Back can bring that address much later. So a flag with a notice says enough to
//! tell whether that is still true.

use ttt_core::{Game, Score};

use super::write::{Pair, bare};
use super::{Carrier, Place, pasted, query::Query};
use crate::cookie::Found;
use crate::state::{Action, Effects, Notice, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flag {
    /// No readable cookie came, and one was set. Only the next request can tell a newcomer from a
    /// browser that keeps no cookies.
    CheckCookie {
        was_unreadable: bool,
        /// The moves that the action loaded, which such a browser would otherwise forget.
        loaded: Game,
    },
    /// With the cookie, it has the score after the swap. A link has its score already.
    SidesSwapped(Option<Score>),
    Undone,
    /// Any other way to the page. It only asks for the guard against double taps.
    Guard,
}

impl Flag {
    /// The flag for actions that led to `place`.
    pub(super) fn after(
        actions: &[Action],
        effects: Effects,
        place: &Place,
        found: Found,
    ) -> Option<Self> {
        if found != Found::Readable {
            return Some(Self::CheckCookie {
                was_unreadable: found == Found::Unreadable,
                loaded: effects.loaded.unwrap_or_default(),
            });
        }
        let score = (place.carrier == Carrier::Cookie).then(|| place.state.series.score());
        match actions.last() {
            _ if effects.swapped_sides => Some(Self::SidesSwapped(score)),
            Some(Action::Move(_)) => None,
            Some(Action::Undo) => Some(Self::Undone),
            _ => Some(Self::Guard),
        }
    }

    pub(super) fn write(self) -> Vec<Pair> {
        match self {
            Self::CheckCookie {
                was_unreadable,
                loaded,
            } => {
                let mut pairs = vec![("check", loaded.to_string())];
                pairs.extend(was_unreadable.then(|| bare("fresh")));
                pairs
            }
            Self::SidesSwapped(score) => {
                vec![("swapped", score.map(text::write_score).unwrap_or_default())]
            }
            Self::Undone => vec![bare("back")],
            Self::Guard => vec![bare("guard")],
        }
    }

    pub(super) fn read(query: &Query) -> Option<Self> {
        if let Some(loaded) = query.get("check") {
            return Some(Self::CheckCookie {
                was_unreadable: query.has("fresh"),
                loaded: pasted::moves(loaded).parse().unwrap_or_default(),
            });
        }
        let may_follow_move = query.has("play") || query.has("friend");
        match query.get("swapped") {
            Some(score) => Some(Self::SidesSwapped(text::read_score(&pasted::value(score)))),
            None if query.has("back") => Some(Self::Undone),
            None => (query.has("guard") || !may_follow_move).then_some(Self::Guard),
        }
    }

    /// What the flag says, if that is still true of `place`.
    pub(crate) fn notice(self, place: &Place, found: Found) -> Option<Notice> {
        let series = place.state.series;
        let moves = series.game().moves().len();
        match self {
            Self::Undone | Self::Guard => None,
            Self::SidesSwapped(score) => {
                let is_same = place.carrier != Carrier::Cookie || score == Some(series.score());
                (is_same && moves == 0).then_some(Notice::SidesSwapped)
            }
            Self::CheckCookie { .. } if place.carrier != Carrier::Cookie => None,
            Self::CheckCookie { .. } if found == Found::Missing => Some(Notice::NeedsCookies),
            Self::CheckCookie {
                was_unreadable,
                loaded,
            } => {
                let has_just_begun =
                    series.bank() == Score::default() && moves <= loaded.moves().len() + 1;
                (was_unreadable && has_just_begun).then_some(Notice::FreshGame)
            }
        }
    }
}

//! An action redirects, so its notice has to travel to the next request in the address, as a *flag*.
//!
//! A bookmark or Back can bring that address much later. So each flag says enough to tell whether
//! it is still true.

use ttt_core::{Game, Score};

use super::write::{Pair, bare};
use super::{Carrier, Place, pasted, query::Query};
use crate::cookie::Found;
use crate::state::{Effects, Notice, State, text};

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
}

impl Flag {
    /// The flag for actions that led to `place`.
    pub(super) fn after(effects: Effects, place: &Place, found: Found) -> Option<Self> {
        if found != Found::Readable {
            return Some(Self::CheckCookie {
                was_unreadable: found == Found::Unreadable,
                loaded: effects.loaded.unwrap_or_default(),
            });
        }
        let score = (place.carrier == Carrier::Cookie).then(|| place.state.series.score());
        effects.swapped_sides.then_some(Self::SidesSwapped(score))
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
        }
    }

    pub(super) fn read(query: &Query) -> Option<Self> {
        if let Some(loaded) = query.get("check") {
            return Some(Self::CheckCookie {
                was_unreadable: query.has("fresh"),
                loaded: pasted::moves(loaded).parse().unwrap_or_default(),
            });
        }
        let score = pasted::value(query.get("swapped")?);
        Some(Self::SidesSwapped(text::read_score(&score)))
    }

    /// The state to show if the browser has not kept the cookie.
    pub(crate) fn state_without_cookie(self) -> State {
        match self {
            Self::CheckCookie { loaded, .. } => State::starting_with(loaded),
            Self::SidesSwapped(_) => State::default(),
        }
    }

    /// What the flag says, if that is still true of `place`.
    pub(crate) fn notice(self, place: &Place, found: Found) -> Option<Notice> {
        let series = place.state.series;
        let moves = series.game().moves().len();
        match self {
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

//! What has led to the game's page. A *flag* at the end of its address says so, such as `&swapped`.
//!
//! A bookmark or Back can bring that address much later. So a flag with a notice says enough to
//! tell whether that is still true.

use ttt_core::{Game, Score};

use super::write::{Pair, bare};
use super::{Carrier, Place, damage::pasted, query::Query};
use crate::cookie::Found;
use crate::state::{Action, Effects, Notice, text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrival {
    /// A move, Undo or New Game. It has no flag.
    OwnControl,
    /// Rematch. With the cookie, it has the score after the swap. A link has its score already.
    SidesSwapped(Option<Score>),
    /// No readable cookie came, and one was set. Only the next request can tell a newcomer from a
    /// browser that keeps no cookies.
    CheckCookie {
        /// An unreadable one came, so a fresh game has started.
        fresh: bool,
        /// The moves that the action loaded, which such a browser would otherwise forget.
        loaded: Game,
    },
    Other,
}

impl Arrival {
    /// The arrival at `place` by these actions.
    pub(crate) fn after(actions: &[Action], effects: Effects, place: &Place, found: Found) -> Self {
        if found != Found::Readable {
            return Self::CheckCookie {
                fresh: found == Found::Unreadable,
                loaded: effects.loaded.unwrap_or_default(),
            };
        }
        if effects.swapped_sides {
            return match place.carrier {
                Carrier::Cookie => Self::SidesSwapped(Some(place.state.series.score())),
                Carrier::Link(_) => Self::SidesSwapped(None),
            };
        }
        match actions.last() {
            Some(Action::Move(_) | Action::Undo | Action::New) => Self::OwnControl,
            _ => Self::Other,
        }
    }

    pub(super) fn write(self) -> Vec<Pair> {
        match self {
            Self::OwnControl => Vec::new(),
            Self::SidesSwapped(None) => vec![bare("swapped")],
            Self::SidesSwapped(Some(score)) => vec![("swapped", text::write_score(score))],
            Self::CheckCookie { fresh, loaded } => {
                let mut pairs = vec![("check", loaded.to_string())];
                if fresh {
                    pairs.push(bare("fresh"));
                }
                pairs
            }
            Self::Other => vec![bare("guard")],
        }
    }

    pub(super) fn read(query: &Query) -> Self {
        if let Some(loaded) = query.get("check") {
            Self::CheckCookie {
                fresh: query.has("fresh"),
                loaded: pasted::moves(loaded).parse().unwrap_or_default(),
            }
        } else if let Some(score) = query.get("swapped") {
            Self::SidesSwapped(text::read_score(&pasted::value(score)))
        } else if !query.has("guard") && (query.has("play") || query.has("friend")) {
            Self::OwnControl
        } else {
            Self::Other
        }
    }

    /// Whether the page came by a move, Undo, New Game or Rematch.
    pub(crate) fn is_by_own_controls(self, found: Found) -> bool {
        match self {
            Self::OwnControl | Self::SidesSwapped(_) => true,
            // A newcomer's first action, as on a page that their browser had fetched in advance. The
            // flag does not say which action it was, so any but a load is taken for a move.
            Self::CheckCookie { loaded, .. } => found == Found::Readable && loaded == Game::new(),
            Self::Other => false,
        }
    }

    /// What the flag says, if that is still true of `place`.
    pub(crate) fn notice(self, place: &Place, found: Found) -> Option<Notice> {
        let series = place.state.series;
        let moves = series.game().moves().len();
        match self {
            Self::OwnControl | Self::Other => None,
            Self::SidesSwapped(score) => {
                let is_same = place.carrier != Carrier::Cookie || score == Some(series.score());
                (is_same && moves == 0).then_some(Notice::SidesSwapped)
            }
            Self::CheckCookie { .. } if place.carrier != Carrier::Cookie => None,
            Self::CheckCookie { .. } if found == Found::Missing => Some(Notice::NeedsCookies),
            Self::CheckCookie { fresh, loaded } => {
                let has_just_begun =
                    series.bank() == Score::default() && moves <= loaded.moves().len() + 1;
                (fresh && has_just_begun).then_some(Notice::FreshGame)
            }
        }
    }
}

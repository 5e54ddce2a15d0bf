//! What the handler's steps pass on to each other.

use crate::address::{Arrival, Carrier, View};
use crate::cookie::{Found, Jar};
use crate::refusal::Refusal;
use crate::state::{Action, Effects, Saved};

/// The state that a request is about, and where it came from.
pub(super) struct Visit {
    pub(super) saved: Saved,
    pub(super) source: Source,
}

pub(super) enum Source {
    Cookie(Jar),
    Link(Arrival),
}

impl Visit {
    pub(super) fn carrier(&self) -> Carrier {
        match &self.source {
            Source::Cookie(jar) => Carrier::Cookie(jar.mount.target),
            Source::Link(arrival) => Carrier::Link {
                reader: arrival.reader(&self.saved.state),
            },
        }
    }

    /// What became of the search for a cookie. A game by link does not look for one.
    pub(super) fn cookie(&self) -> Option<Found> {
        match &self.source {
            Source::Cookie(jar) => Some(jar.found),
            Source::Link(_) => None,
        }
    }
}

/// What has become of a request, once its actions have been tried.
pub(super) enum Outcome {
    Viewed(View),
    Applied(Effects),
    Refused(Refusal, Vec<Action>),
}

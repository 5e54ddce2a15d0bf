//! What the handler's steps pass on to each other.

use crate::address::{Address, Carrier, Place, View};
use crate::cookie::Found;
use crate::refusal::Refusal;
use crate::state::{Action, Effects, Saved};

/// The state that a request is about, and where it came from.
pub(super) struct Visit {
    /// As the address has it.
    pub(super) carrier: Carrier,
    pub(super) saved: Saved,
    /// A link that opens is always readable.
    pub(super) found: Found,
}

impl Visit {
    pub(super) fn place(&self) -> Place {
        Place {
            carrier: self.carrier,
            state: self.saved.state.clone(),
        }
    }
}

/// What has become of a request, once its actions have been tried.
pub(super) enum Outcome {
    Viewed(View),
    /// It redirects to this address.
    Applied(Address, Effects),
    Refused(Refusal, Vec<Action>),
}

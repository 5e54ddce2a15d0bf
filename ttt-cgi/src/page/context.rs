//! The one value that every template gets.

use ttt_core::LinkTarget;

use super::people::People;
use crate::address::{Place, Task};
use crate::state::Notice;

pub(crate) struct Context {
    /// In a game by link, its `Friend` is the person who gets this page.
    pub(crate) here: Place,
    pub(crate) task: Task,
    pub(crate) target: LinkTarget,
    pub(crate) notice: Option<Notice>,
}

impl Context {
    pub(super) fn people(&self) -> People<'_> {
        People {
            names: &self.here.state.names,
            carrier: self.here.carrier,
        }
    }
}

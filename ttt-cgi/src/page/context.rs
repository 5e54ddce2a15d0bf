//! The one value that every template gets.

use ttt_core::LinkTarget;

use super::people::People;
use crate::address::{Place, Task};
use crate::state::{Loss, Notice, Saved};

pub(crate) struct Context {
    /// In a game by link, its friend is the person who gets the page.
    pub(super) here: Place,
    pub(super) task: Task,
    pub(super) target: LinkTarget,
    /// What has been lost, while there is an offer to bring it back.
    pub(super) losses: Option<Vec<Loss>>,
    pub(super) notice: Option<Notice>,
}

impl Context {
    pub(crate) fn new(
        here: Place,
        task: Task,
        target: LinkTarget,
        saved: &Saved,
        notice: Option<Notice>,
    ) -> Self {
        Self {
            here,
            task,
            target,
            losses: saved.losses(),
            notice,
        }
    }

    pub(super) fn people(&self) -> People<'_> {
        People {
            names: &self.here.state.names,
            carrier: self.here.carrier,
        }
    }
}

//! The one value that every template gets.

use ttt_core::LinkTarget;

use super::people::People;
use crate::address::{Place, Task};
use crate::state::Notice;

pub(crate) struct Context {
    /// In a game by link, its `Friend` is the person who gets this page.
    pub(crate) here: Place,
    pub(crate) task: Task,
    /// Whether a friend who is sent this page's address would have to wait for the reader.
    pub(crate) keeps_turn: bool,
    pub(crate) target: LinkTarget,
    pub(crate) notice: Option<Notice>,
    /// Whether the cells, and Undo in a game underway, take a tap at once. Other controls ignore the
    /// pointer for a moment, because the second half of a double tap lands on the new page.
    pub(crate) quick: bool,
}

impl Context {
    pub(super) fn people(&self) -> People<'_> {
        People {
            names: &self.here.state.names,
            carrier: self.here.carrier,
        }
    }
}

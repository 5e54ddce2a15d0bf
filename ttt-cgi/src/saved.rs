//! The offer to bring back what a loss took.

use crate::state::{Effect, State};
use crate::{action::Action, refusal::Refusal};

/// A state and, after a loss, the state from before it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    pub(crate) state: State,
    pub(crate) offer: Option<State>,
}

impl Saved {
    /// As [`State::after`], with `restore` in its place among the actions. Here, to end an offer
    /// counts as a loss too.
    pub(crate) fn after(&self, actions: &[Action]) -> Result<(Self, Effect), Refusal> {
        let Self {
            mut state,
            mut offer,
        } = self.clone();
        let mut total = Effect::default();
        for (restores, run) in actions
            .split(|action| *action == Action::Restore)
            .enumerate()
        {
            if let Some(restored) = offer.take_if(|_| restores > 0) {
                (state, total.swapped) = (restored, false);
            }
            let (next, effect) = state.after(run)?;
            if effect.loss {
                // Of losses in a row, such as the two of a double click, the oldest state stays.
                offer.get_or_insert(state);
            } else if next != state {
                offer = None;
            }
            state = next;
            total.loss |= effect.loss;
            total.swapped |= effect.swapped;
        }
        total.loss |= offer != self.offer;
        Ok((Self { state, offer }, total))
    }
}

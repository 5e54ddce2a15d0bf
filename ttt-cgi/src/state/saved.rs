//! After a loss, the state from before it is kept as the *offer*, which one click brings back.
//! The offer ends only when it is taken up, or when play goes on with a move.

use super::{Action, ActionError, Effects, Loss, State};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    pub(crate) state: State,
    pub(crate) offer: Option<State>,
}

impl Saved {
    /// As [`State::apply`], and it also makes, restores and ends the offer. To end an offer counts
    /// as losing something.
    pub(crate) fn apply(&self, actions: &[Action]) -> Result<(Self, Effects), ActionError> {
        let mut next = self.clone();
        let mut total = Effects::default();
        // Actions are judged together, so `move=1&undo` loses nothing. Only `restore` cannot wait
        // for the end: in `new&restore`, it needs the offer that `new` makes.
        for batch in actions.split_inclusive(|action| *action == Action::Restore) {
            let (state, effects) = next.state.apply(batch)?;
            next.go_to(state, effects);
            total = total.then(effects);

            if batch.contains(&Action::Restore) && next.restore() {
                total.swapped_sides = false;
            }
        }
        total.lost_something |= next.offer != self.offer;
        Ok((next, total))
    }

    /// What has been lost since the state on offer, if there is one.
    pub(crate) fn losses(&self) -> Option<Vec<Loss>> {
        Some(Loss::between(self.offer.as_ref()?, &self.state))
    }

    fn go_to(&mut self, state: State, effects: Effects) {
        if effects.lost_something {
            // After losses in a row, such as the two of a double click, the oldest state stays.
            self.offer.get_or_insert_with(|| self.state.clone());
        } else if effects.played_move && state != self.state {
            self.offer = None;
        }
        self.state = state;
    }

    /// Returns whether there was an offer to bring back.
    fn restore(&mut self) -> bool {
        let Some(offer) = self.offer.take() else {
            return false;
        };
        self.state = offer;
        true
    }
}

impl From<State> for Saved {
    fn from(state: State) -> Self {
        Self { state, offer: None }
    }
}

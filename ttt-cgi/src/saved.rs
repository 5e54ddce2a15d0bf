//! Losses, and the offer to bring them back.

use crate::{action::Action, refusal::Refusal, state::State};

/// A state and, after a loss, the state from before it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    pub(crate) state: State,
    pub(crate) offer: Option<State>,
}

impl Saved {
    /// Carries out a request's actions, and tells whether that cost the player anything: whether it
    /// was a loss, or ended an offer.
    pub(crate) fn act(&mut self, actions: &[Action]) -> Result<bool, Refusal> {
        let mut costly = false;
        for (run, actions) in actions
            .split(|action| *action == Action::Restore)
            .enumerate()
        {
            if let Some(offer) = self.offer.take_if(|_| run > 0) {
                self.state = offer;
                costly = true;
            }
            costly |= self.change(actions)?;
        }
        Ok(costly)
    }

    /// The actions count as one change, so `undo&move=2` loses nothing if the last move was 2.
    fn change(&mut self, actions: &[Action]) -> Result<bool, Refusal> {
        let before = self.state.clone();
        for action in actions {
            self.state.apply(action)?;
        }
        if self.state.lacks(&before) {
            // Of losses in a row, such as the two of a double click, the oldest state stays.
            self.offer.get_or_insert(before);
            return Ok(true);
        }
        Ok(self.offer.take_if(|_| self.state != before).is_some())
    }
}

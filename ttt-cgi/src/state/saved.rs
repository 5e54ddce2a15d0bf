//! When an offer begins and ends.

use std::mem;

use super::{Action, Effects, Offer, State};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Saved {
    pub(crate) state: State,
    /// The state before a loss, for as long as that is on offer.
    pub(crate) earlier: Option<State>,
}

impl Saved {
    pub(crate) fn offer(&self) -> Option<Offer> {
        Offer::between(self.earlier.as_ref()?, &self.state)
    }

    /// As [`State::apply`], and it also makes, restores and ends the offer.
    pub(crate) fn apply(&self, actions: &[Action]) -> (Self, Effects) {
        let mut next = self.clone();
        let mut total = Effects::default();
        for batch in actions.chunk_by(|a, b| !stands_alone(a) && !stands_alone(b)) {
            // Once this request has lost something, any offer that stands is its own.
            let effects = next.apply_together(batch, total.lost_something);
            total.lost_something |= effects.lost_something;
            total.swapped_sides |= effects.swapped_sides;
            total.loaded = effects.loaded.or(total.loaded);
            // An offer ends when it has nothing left to bring back, as when a name was changed back.
            if next.offer().is_none() {
                next.earlier = None;
            }
        }
        (next, total)
    }

    /// Applies actions as one change, so that `move=1&undo` loses nothing. `is_own_offer` says that
    /// the offer was made earlier in the same request, so the visitor has yet to see it.
    fn apply_together(&mut self, actions: &[Action], is_own_offer: bool) -> Effects {
        let offered = self.offer().map(|offer| offer.state);
        let (state, mut effects) = self.state.apply(actions);
        let before = mem::replace(&mut self.state, state);
        let is_loss = !effects.swapped_sides && Offer::between(&before, &self.state).is_some();
        let play_goes_on = self.state.game() != before.game()
            && (effects.played_move || before.game().status().is_over());

        match offered {
            // A loss makes an offer.
            None if is_loss => {
                self.earlier = Some(before);
                effects.lost_something = true;
            }
            // A further loss, such as the second of a double click, joins the offer that stands.
            Some(offered) if is_loss => {
                self.earlier = Some(offered);
                effects.lost_something = true;
            }
            // `restore` takes the offer up, which ends it.
            Some(offered) if actions == [Action::Restore] => {
                self.state = offered;
                self.earlier = None;
                effects.lost_something = true;
            }
            // The state on offer gets the rematch too, if the visitor has yet to see the offer.
            // `Series::rematch` leaves that state as it is while its own game is underway.
            Some(offered) if is_own_offer && effects.swapped_sides => {
                self.earlier = Some(offered.apply(actions).0);
            }
            // A move, or the game after a finished one, ends an offer that the visitor has seen.
            Some(_) if play_goes_on && !is_own_offer => {
                self.earlier = None;
                effects.lost_something = true;
            }
            // Anything else leaves the offer as it is.
            _ => {}
        }
        effects
    }
}

/// Whether an action is applied apart from its neighbours. In `new&restore`, `restore` needs the
/// offer that `new` makes. And the sides before a rematch cannot be compared with those after it.
fn stands_alone(action: &Action) -> bool {
    matches!(action, Action::Restore | Action::Rematch)
}

impl From<State> for Saved {
    fn from(state: State) -> Self {
        Self {
            state,
            earlier: None,
        }
    }
}

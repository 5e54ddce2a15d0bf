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
        let (mut next, mut total) = (self.clone(), Effects::default());
        // Actions are judged together, so `move=1&undo` loses nothing. But in `new&restore`,
        // `restore` needs the offer that `new` makes, and across `swap` no side can be compared.
        let stands_alone = |action: &Action| matches!(action, Action::Restore | Action::Rematch);
        for batch in actions.chunk_by(|a, b| !stands_alone(a) && !stands_alone(b)) {
            // Once this request has lost something, any offer that stands is its own.
            let effects = next.apply_together(batch, total.lost_something);
            total.lost_something |= effects.lost_something;
            total.swapped_sides |= effects.swapped_sides;
            total.loaded = effects.loaded.or(total.loaded);
            next.earlier = next.offer().and(next.earlier);
        }
        (next, total)
    }

    /// A request cannot end its own offer but by a restore: the visitor has yet to see it.
    fn apply_together(&mut self, actions: &[Action], is_own_offer: bool) -> Effects {
        let offered = self.offer().map(|offer| offer.state);
        let (state, mut effects) = self.state.apply(actions);
        let before = mem::replace(&mut self.state, state);
        // With a move, or with the game after a finished one.
        let play_goes_on = self.state.game() != before.game()
            && (effects.played_move || before.game().status().is_over());

        if !effects.swapped_sides && Offer::between(&before, &self.state).is_some() {
            // After losses in a row, such as the two of a double click, all of them are on offer.
            self.earlier = Some(offered.unwrap_or(before));
            effects.lost_something = true;
        } else if let Some(offered) = offered {
            if actions == [Action::Restore] {
                self.state = offered;
            } else if is_own_offer && effects.swapped_sides {
                // What is on offer changes sides too, unless that has a game underway.
                self.earlier = Some(offered.apply(actions).0);
                return effects;
            } else if is_own_offer || !play_goes_on {
                return effects;
            }
            self.earlier = None;
            effects.lost_something = true;
        }
        effects
    }
}

impl From<State> for Saved {
    fn from(state: State) -> Self {
        Self {
            state,
            earlier: None,
        }
    }
}

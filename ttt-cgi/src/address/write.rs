//! From an address to a query.

use std::fmt;

use super::{Address, Arrival, Carrier, Friend, Intent, NO_SCORE, View, name_key};
use crate::state::{Action, State, Step, text};

/// A key and its value, not yet encoded.
pub(super) type Pair = (&'static str, String);

impl Address {
    /// The query's keys and values, in order.
    pub(crate) fn pairs(&self) -> Vec<Pair> {
        let mut pairs = match self.place.carrier {
            Carrier::Cookie => Vec::new(),
            Carrier::Link(sender) => link_pairs(sender, &self.place.state),
        };
        match &self.intent {
            Intent::Show(view) => {
                if self.place.carrier == Carrier::Cookie && needs_play(*view) {
                    pairs.push(bare("play"));
                }
                pairs.extend(view_pairs(*view));
            }
            Intent::Apply(actions) => pairs.extend(actions.iter().map(action_pair)),
        }
        pairs
    }
}

/// The relative link, such as `?game=408&at=2`.
impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut joint = '?';
        for pair in self.pairs() {
            let encoded = serde_urlencoded::to_string([pair]).map_err(|_| fmt::Error)?;
            // Chat programs leave a closing `=` out of a link, and take `_` for italics.
            let encoded = encoded.trim_end_matches('=').replace('_', "%5F");
            write!(f, "{joint}{encoded}")?;
            joint = '&';
        }
        Ok(())
    }
}

/// Whether a view of the cookie's game begins with the key `play`. Its address must not be empty,
/// because some clients take a lone `?` for the address that they are at, action and all.
fn needs_play(view: View) -> bool {
    match view {
        View::Game(Arrival::CheckCookie { .. }) | View::Players | View::Replay { .. } => false,
        View::Game(_) => true,
    }
}

fn link_pairs(sender: Friend, state: &State) -> Vec<Pair> {
    let mut pairs = Vec::new();
    if sender.is_named {
        pairs.push(("sender", sender.side.mark().into()));
    }
    pairs.push(("friend", state.game().to_string()));
    let score = text::write(state);
    if sender.is_named || score != NO_SCORE {
        pairs.push(("score", score));
    }
    // It ends a move's link because its length is fixed, so nothing that is glued to that link can
    // change it. In other links, a flag, a view or an action follows it.
    if let Some(number) = sender.by {
        pairs.push(("by", number.to_string()));
    }
    pairs
}

fn view_pairs(view: View) -> Vec<Pair> {
    match view {
        View::Game(arrival) => arrival.write(),
        View::Players => vec![bare("players")],
        View::Replay {
            game,
            step,
            backwards,
        } => {
            let mut pairs = vec![("game", game.to_string())];
            if let Step::After(at) = step {
                pairs.push(("at", at.to_string()));
            }
            if backwards {
                pairs.push(bare("back"));
            }
            pairs
        }
    }
}

fn action_pair(action: &Action) -> Pair {
    match action {
        Action::Move(Some(cell)) => ("move", cell.to_string()),
        Action::Move(None) => bare("move"),
        Action::New => bare("new"),
        Action::Undo => bare("undo"),
        Action::ResetScore => bare("reset"),
        Action::Load(game) => ("load", game.to_string()),
        Action::Restore => bare("restore"),
        Action::Rematch => bare("swap"),
        Action::Invite => bare("invite"),
        Action::Name(player, name) => (name_key(*player), name.as_str().into()),
    }
}

pub(super) fn bare(key: &'static str) -> Pair {
    (key, String::new())
}

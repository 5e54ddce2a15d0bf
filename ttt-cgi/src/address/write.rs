//! From an address to a query.

use std::fmt;

use super::{Address, Flag, Intent, NO_SCORE, View, name_key};
use crate::state::{Action, State, Step, text};

/// A key and its value, not yet encoded.
type Pair = (&'static str, String);

impl Address {
    /// The query's keys and values, in order.
    pub(crate) fn pairs(&self) -> Vec<Pair> {
        let mut pairs = self.friend.as_ref().map(friend_pairs).unwrap_or_default();
        match &self.intent {
            Intent::Show(View::Game(flag @ (None | Some(Flag::SidesSwapped))))
                if pairs.is_empty() =>
            {
                // Some clients take a lone `?` for the address that they are at, action and all.
                pairs.push(bare("play"));
                pairs.extend(view_pairs(View::Game(*flag)));
            }
            Intent::Show(view) => pairs.extend(view_pairs(*view)),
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
            write!(
                f,
                "{joint}{}",
                encoded.trim_end_matches('=').replace('_', "%5F")
            )?;
            joint = '&';
        }
        Ok(())
    }
}

fn friend_pairs(state: &State) -> Vec<Pair> {
    let mut pairs = vec![("friend", state.game().to_string())];
    let score = text::write(state);
    if score != NO_SCORE {
        pairs.push(("score", score));
    }
    pairs
}

fn view_pairs(view: View) -> Vec<Pair> {
    match view {
        View::Game(None) => Vec::new(),
        View::Game(Some(Flag::CheckCookie)) => vec![bare("check")],
        View::Game(Some(Flag::FreshGame)) => vec![bare("check"), bare("fresh")],
        View::Game(Some(Flag::SidesSwapped)) => vec![bare("swapped")],
        View::Players => vec![bare("players")],
        View::Replay(game, Step::After(at)) => {
            vec![("game", game.to_string()), ("at", at.to_string())]
        }
        View::Replay(game, Step::Last | Step::NotANumber) => vec![("game", game.to_string())],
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
        Action::Name(player, name) => (name_key(*player), name.clone()),
    }
}

fn bare(key: &'static str) -> Pair {
    (key, String::new())
}

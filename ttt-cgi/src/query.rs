//! What a query string asks for.

use std::collections::BTreeSet;

use ttt_core::{Cell, Game};

use crate::refusal::Refusal;

/// The longest query, in bytes as the visitor sent it.
pub(crate) const MAX_LENGTH: usize = 8 * 1024;

/// A request extension: the query's length before the gateway percent-encoded it.
#[derive(Clone, Copy)]
pub(crate) struct SentLength(pub(crate) usize);

pub(crate) enum Query {
    /// Show the visitor's game. With `check`, a cookie should have come.
    Show { check: bool },
    /// Change the visitor's game.
    Act(Vec<Action>),
    /// Show `step`, which is `game` after some of its moves.
    Replay { game: Game, step: Game },
}

#[derive(Clone, Copy)]
pub(crate) enum Action {
    /// `None` is a value that names no cell.
    Move(Option<Cell>),
    New,
    Undo,
    Reset,
    Load(Game),
}

impl Query {
    pub(crate) fn of(request: &cgi::Request) -> Result<Self, Refusal> {
        let query = request.uri().query().unwrap_or_default();
        let sent = request.extensions().get::<SentLength>();
        if sent.map_or(query.len(), |sent| sent.0) > MAX_LENGTH {
            return Err(Refusal::TooLong);
        }

        let pairs = pairs(query);
        let value = |wanted| {
            pairs
                .iter()
                .find(|(key, _)| key == wanted)
                .map(|(_, value)| value)
        };
        if let Some(list) = value("game") {
            let game: Game = list.parse()?;
            let step = value("at").and_then(|at| game.after(at.trim().parse().ok()?));
            return Ok(Self::Replay {
                game,
                step: step.unwrap_or(game),
            });
        }

        let mut actions = Vec::new();
        for (key, value) in &pairs {
            actions.push(match key.as_str() {
                "move" => Action::Move(value.parse().ok()),
                "new" => Action::New,
                "undo" => Action::Undo,
                "reset" => Action::Reset,
                "load" => Action::Load(value.parse()?),
                _ => continue,
            });
        }
        Ok(if actions.is_empty() {
            Self::Show {
                check: value("check").is_some(),
            }
        } else {
            Self::Act(actions)
        })
    }
}

/// The pairs in the order written, with keys in lower case. As in JSP, a repeated key counts once,
/// with its first value.
fn pairs(query: &str) -> Vec<(String, String)> {
    // Read into a struct, one bad or repeated value would fail the whole query. Pairs cannot fail.
    let written: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
    let mut seen = BTreeSet::new();
    written
        .into_iter()
        .map(|(key, value)| (key.trim().to_ascii_lowercase(), value))
        .filter(|(key, _)| seen.insert(key.clone()))
        .collect()
}

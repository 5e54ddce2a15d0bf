//! What a query asks for. Every query is read and written here.

use std::fmt;

use maud::Render;
use ttt_core::{Game, Player};

use crate::{action::Action, query::Query, refusal::Refusal, state::State, state_text};

/// The longest query, in bytes as the visitor sent it.
const MAX_LENGTH: usize = 8 * 1024;

/// What a friend's link leaves out.
const NO_SCORE: &str = "0.0.0";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    /// The state, if the address carries it. Otherwise the cookie does.
    pub(crate) friend: Option<State>,
    pub(crate) ask: Ask,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Ask {
    Play(Option<News>),
    Players,
    /// `game` after `at` of its moves, or else at its end.
    Replay {
        game: Game,
        at: Option<usize>,
    },
    Act(Vec<Action>),
}

/// What an action leaves for the page that it redirects to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum News {
    NoCookie,
    UnreadableCookie,
    Swapped,
}

impl Address {
    pub(crate) fn read(query: &[u8]) -> Result<Self, Refusal> {
        if query.len() > MAX_LENGTH {
            return Err(Refusal::TooLong { limit: MAX_LENGTH });
        }
        let query = Query::read(query, &Player::ALL.map(name_key));
        let ask = read_ask(&query)?;
        let friend = match query.get("friend").map(|moves| read_state(moves, &query)) {
            // A replay opens whatever else is in its address.
            Some(Err(_)) if matches!(ask, Ask::Replay { .. }) => None,
            friend => friend.transpose()?,
        };
        Ok(Self { friend, ask })
    }

    pub(crate) fn query(&self) -> Query {
        let mut query = Query(Vec::new());
        if let Some(state) = &self.friend {
            write_state(state, &mut query);
        }
        match &self.ask {
            Ask::Play(news) => {
                let keys: &[&str] = match (news, &self.friend) {
                    (None, None) => &["play"],
                    (None, Some(_)) => &[],
                    (Some(News::Swapped), None) => &["play", "swapped"],
                    (Some(News::Swapped), Some(_)) => &["swapped"],
                    (Some(News::NoCookie), _) => &["check"],
                    (Some(News::UnreadableCookie), _) => &["check", "fresh"],
                };
                for key in keys {
                    query.push(key, "");
                }
            }
            Ask::Players => query.push("players", ""),
            Ask::Replay { game, at } => {
                query.push("game", game.to_string());
                if let Some(at) = at {
                    query.push("at", at.to_string());
                }
            }
            Ask::Act(actions) => actions
                .iter()
                .for_each(|action| write_action(action, &mut query)),
        }
        query
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        self.query().write("&", &mut text);
        f.write_str(&text)
    }
}

/// Links are most of a page's work. Percent-encoding leaves only the `&` to be escaped.
impl Render for Address {
    fn render_to(&self, html: &mut String) {
        self.query().write("&amp;", html);
    }
}

/// The key of [`Action::Name`], which a form's field needs too.
pub(crate) fn name_key(player: Player) -> &'static str {
    match player {
        Player::One => "name1",
        Player::Two => "name2",
    }
}

fn read_ask(query: &Query) -> Result<Ask, Refusal> {
    if let Some(moves) = query.get("game") {
        let at = query.get("at").filter(|at| !at.is_empty());
        return Ok(Ask::Replay {
            game: moves.parse()?,
            // What is no number is no step either.
            at: at.map(|at| at.parse().unwrap_or(usize::MAX)),
        });
    }
    let mut actions = Vec::new();
    for (key, value) in &query.0 {
        actions.extend(read_action(key, value)?);
    }
    let has = |key| query.get(key).is_some();
    Ok(if !actions.is_empty() {
        Ask::Act(actions)
    } else if has("players") {
        Ask::Players
    } else if has("check") && has("fresh") {
        Ask::Play(Some(News::UnreadableCookie))
    } else if has("check") {
        Ask::Play(Some(News::NoCookie))
    } else {
        Ask::Play(has("swapped").then_some(News::Swapped))
    })
}

fn read_action(key: &str, value: &str) -> Result<Option<Action>, Refusal> {
    Ok(Some(match key {
        "move" => Action::Move(value.parse().ok()),
        "new" => Action::New,
        "undo" => Action::Undo,
        "reset" => Action::Reset,
        "load" => Action::Load(value.parse()?),
        "restore" => Action::Restore,
        "swap" => Action::Swap,
        _ if key == name_key(Player::One) => Action::Name(Player::One, value.into()),
        _ if key == name_key(Player::Two) => Action::Name(Player::Two, value.into()),
        _ => return Ok(None),
    }))
}

fn write_action(action: &Action, query: &mut Query) {
    match action {
        Action::Move(cell) => query.push(
            "move",
            cell.map(|cell| cell.to_string()).unwrap_or_default(),
        ),
        Action::New => query.push("new", ""),
        Action::Undo => query.push("undo", ""),
        Action::Reset => query.push("reset", ""),
        Action::Load(game) => query.push("load", game.to_string()),
        Action::Restore => query.push("restore", ""),
        Action::Swap => query.push("swap", ""),
        Action::Name(player, name) => query.push(name_key(*player), name),
    }
}

fn read_state(moves: &str, query: &Query) -> Result<State, Refusal> {
    let score = query.get("score").unwrap_or(NO_SCORE);
    state_text::read(moves.parse()?, score).ok_or(Refusal::Link)
}

fn write_state(state: &State, query: &mut Query) {
    query.push("friend", state.game().to_string());
    let score = state_text::write(state);
    if score != NO_SCORE {
        query.push("score", score);
    }
}

#[cfg(test)]
mod tests {
    use super::Address;

    #[test]
    fn what_is_read_is_written_back_the_same() {
        for query in [
            "?play",
            "?play&swapped",
            "?check",
            "?check&fresh",
            "?players",
            "?game",
            "?game=408&at=2",
            "?move&new&undo&reset&load=40&restore&swap",
            "?name2=a%3Bb%3Dc+%C3%A9.&name1&move=4",
            "?friend",
            "?friend&score=1.2.3&swapped",
            "?friend=40&score=.Qm8.0.0.0&players",
            "?friend=40&score=QW5u.Qm8.0.0.1&move=8",
            "?friend=40187&game=40187&at=0",
        ] {
            let address = Address::read(query.trim_start_matches('?').as_bytes());
            assert_eq!(
                address.map(|address| address.to_string()).ok().as_deref(),
                Some(query)
            );
        }
    }
}

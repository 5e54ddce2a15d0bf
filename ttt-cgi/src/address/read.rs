//! From a query to an address.

use ttt_core::{Game, ParseGameError, Player};

use super::{Address, Flag, Intent, NO_SCORE, View, name_key, pasted, query::Query};
use crate::refusal::Refusal;
use crate::state::{Action, State, Step, text};

impl Address {
    pub(crate) fn read(query: &str) -> Result<Self, Refusal> {
        let query = Query::read(query);
        let intent = read_intent(&query)?;
        let friend = match read_friend(&query) {
            // A replay opens whatever else is in its address.
            Err(_) if matches!(intent, Intent::Show(View::Replay(..))) => None,
            friend => friend?,
        };
        Ok(Self { friend, intent })
    }
}

fn read_intent(query: &Query) -> Result<Intent, Refusal> {
    if let Some(moves) = query.get("game") {
        return Ok(Intent::Show(View::Replay(
            read_moves(moves)?,
            read_step(query),
        )));
    }
    let mut actions = Vec::new();
    for (key, value) in &query.0 {
        actions.extend(read_action(key, value)?);
    }
    Ok(if !actions.is_empty() {
        Intent::Apply(actions)
    } else if query.has("players") {
        Intent::Show(View::Players)
    } else {
        Intent::Show(View::Game(read_flag(query)))
    })
}

fn read_step(query: &Query) -> Step {
    match query.get("at").map(pasted::value).as_deref() {
        None | Some("") => Step::Last,
        Some(at) => at.parse().map_or(Step::NotANumber, Step::After),
    }
}

fn read_action(key: &str, value: &str) -> Result<Option<Action>, Refusal> {
    Ok(Some(match key {
        "move" => Action::Move(pasted::value(value).parse().ok()),
        "new" => Action::New,
        "undo" => Action::Undo,
        "reset" => Action::ResetScore,
        "load" => Action::Load(read_moves(value)?),
        "restore" => Action::Restore,
        "swap" => Action::Rematch,
        _ if key == name_key(Player::One) => Action::Name(Player::One, value.into()),
        _ if key == name_key(Player::Two) => Action::Name(Player::Two, value.into()),
        _ => return Ok(None),
    }))
}

fn read_flag(query: &Query) -> Option<Flag> {
    if query.has("check") && query.has("fresh") {
        Some(Flag::FreshGame)
    } else if query.has("check") {
        Some(Flag::CheckCookie)
    } else {
        query.has("swapped").then_some(Flag::SidesSwapped)
    }
}

fn read_friend(query: &Query) -> Result<Option<State>, Refusal> {
    let Some(moves) = query.get("friend") else {
        return Ok(None);
    };
    let score = pasted::value(query.get("score").unwrap_or(NO_SCORE));
    text::read(read_moves(moves)?, &score)
        .map(Some)
        .ok_or(Refusal::Score)
}

fn read_moves(value: &str) -> Result<Game, ParseGameError> {
    pasted::moves(value).parse()
}

//! From a query to an address.

use ttt_core::{Game, Player, Series};

use super::damage::{pasted, split};
use super::{Arrival, Carrier, Friend, Intent, NO_SCORE, Place, View, name_key, query::Query};
use crate::cookie::BrowserNumber;
use crate::refusal::Refusal;
use crate::state::{Action, Step, names::Name, text};

/// The game that a query is about, and what it asks for there. If it has no game that can be read,
/// the game is the visitor's own.
pub(crate) fn read(query: &str) -> (Place, Result<Intent, Refusal>) {
    let Some(query) = Query::read(query) else {
        return (Place::own_game(), Err(Refusal::Damaged));
    };
    match read_place(&query) {
        Ok(place) => (place, read_intent(&query)),
        // A replay opens whatever else is in its address.
        Err(_) if query.has("game") => (Place::own_game(), read_intent(&query)),
        Err(refusal) => (Place::own_game(), Err(refusal)),
    }
}

/// Whether a query has any of the game's keys, even one that is too damaged to be read.
pub(crate) fn has_game_key(query: &str) -> bool {
    Query::read(query).is_none_or(|query| !query.0.is_empty())
}

fn read_intent(query: &Query) -> Result<Intent, Refusal> {
    if let Some(moves) = query.get("game") {
        return Ok(Intent::Show(View::Replay {
            game: read_moves(moves)?,
            step: read_step(query),
            backwards: query.has("back"),
        }));
    }
    let mut actions = Vec::new();
    for (key, value) in &query.0 {
        if let Some(action) = read_action(query, key, value)? {
            actions.push(action);
        }
    }
    Ok(if !actions.is_empty() {
        Intent::Apply(actions)
    } else if query.has("players") {
        Intent::Show(View::Players)
    } else {
        Intent::Show(View::Game(Arrival::read(query)))
    })
}

fn read_step(query: &Query) -> Step {
    match query.get("at").map(pasted::step).as_deref() {
        None | Some("") => Step::Last,
        Some(at) => at.parse().map_or(Step::NotANumber, Step::After),
    }
}

/// Gives `None` for a key that is no action, such as `score`.
fn read_action(query: &Query, key: &str, value: &str) -> Result<Option<Action>, Refusal> {
    let action = match key {
        "move" => Action::Move(pasted::value(value).parse().ok()),
        "new" => Action::New,
        "undo" => Action::Undo,
        "reset" => Action::ResetScore,
        "load" => Action::Load(read_game_to_load(value)?),
        "restore" => Action::Restore,
        "swap" => Action::Rematch,
        // With a value it is some other program's key, such as an invitation code.
        "invite" if value.is_empty() => Action::Invite,
        _ if key == name_key(Player::One) => Action::Name(Player::One, read_name(query, value)?),
        _ if key == name_key(Player::Two) => Action::Name(Player::Two, read_name(query, value)?),
        _ => return Ok(None),
    };
    Ok(Some(action))
}

/// A series says which games can be loaded. One is asked here, so that a refusal comes before any
/// action is applied.
fn read_game_to_load(value: &str) -> Result<Game, Refusal> {
    let game = read_moves(value)?;
    Series::default().load(game).map_err(Refusal::Load)?;
    Ok(game)
}

/// The refusal of a long name has both names, so that the form can come back as it was typed.
fn read_name(query: &Query, value: &str) -> Result<Name, Refusal> {
    value.parse().map_err(|_| {
        let typed = Player::ALL.map(|player| query.get(name_key(player)).map(str::parse));
        Refusal::LongName(typed)
    })
}

fn read_place(query: &Query) -> Result<Place, Refusal> {
    let sender = read_sender(query);
    if lacks_a_part(query, sender) {
        return Err(Refusal::Damaged);
    }
    let Some(moves) = query.get("friend") else {
        return Ok(Place::own_game());
    };
    let score = query.get("score").unwrap_or(NO_SCORE);
    if split::is_split_score(score) {
        return Err(Refusal::Damaged);
    }
    let game = read_moves(moves)?;
    let state = text::read(game, &pasted::value(score)).ok_or(Refusal::Score)?;
    let friend = match sender {
        Some(side) => Friend::named(side, read_by(query)),
        None => Friend::unnamed(&state),
    };
    Ok(Place {
        carrier: Carrier::Link(friend),
        state,
    })
}

/// Whether a game by link has been cut short, or a shortener has dropped `friend` for being empty.
fn lacks_a_part(query: &Query, sender: Option<Player>) -> bool {
    match (query.has("friend"), query.get("score")) {
        (true, Some(_)) => false,
        // We write `sender` first and always a `score` after it, so that a cut can be told.
        (true, None) => sender.is_some(),
        // We write none of these three without `friend`.
        (false, score) => {
            let has_our_score = score.is_some_and(|score| text::is_readable(&pasted::value(score)));
            sender.is_some() || has_our_score || query.get("invite") == Some("")
        }
    }
}

/// Any other `sender` than a mark is some other program's key.
fn read_sender(query: &Query) -> Option<Player> {
    let mark = pasted::letter(query.get("sender")?)?;
    Player::ALL.into_iter().find(|player| player.mark() == mark)
}

/// A `by` that is not a number is some other program's key.
fn read_by(query: &Query) -> Option<BrowserNumber> {
    let by = query.get("by")?;
    let number = pasted::six_digits(by).unwrap_or_else(|| pasted::value(by));
    number.parse().ok()
}

fn read_moves(value: &str) -> Result<Game, Refusal> {
    let game = pasted::moves(value).parse().map_err(Refusal::MoveList)?;
    if split::is_split_list(value, &game) {
        return Err(Refusal::Damaged);
    }
    Ok(game)
}

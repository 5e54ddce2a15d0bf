//! From a query to an address.

use ttt_core::{Game, ParseGameError, Player, Series};

use super::{
    Arrival, Carrier, Friend, Intent, NO_SCORE, Place, View, damage, name_key, pasted, query::Query,
};
use crate::refusal::Refusal;
use crate::state::{Action, Step, text};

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

fn read_intent(query: &Query) -> Result<Intent, Refusal> {
    if let Some(moves) = query.get("game") {
        return Ok(Intent::Show(View::Replay {
            game: read_moves(moves, Refusal::MoveList)?,
            step: read_step(query),
            backwards: query.has("back"),
        }));
    }
    let mut actions = Vec::new();
    for (key, value) in &query.0 {
        actions.extend(read_action(query, key, value)?);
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
    match query.get("at").map(pasted::value).as_deref() {
        None | Some("") => Step::Last,
        Some(at) => at.parse().map_or(Step::NotANumber, Step::After),
    }
}

fn read_action(query: &Query, key: &str, value: &str) -> Result<Option<Action>, Refusal> {
    // The form comes back with both fields as they were typed.
    let typed = |player| query.get(name_key(player)).map(str::parse);
    let refusal = |_| Refusal::LongName(Player::ALL.map(typed));
    let name = || value.parse().map_err(refusal);
    Ok(Some(match key {
        "move" => Action::Move(pasted::value(value).parse().ok()),
        "new" => Action::New,
        "undo" => Action::Undo,
        "reset" => Action::ResetScore,
        "load" => {
            let game = read_moves(value, Refusal::MoveList)?;
            Series::default().load(game).map_err(Refusal::Load)?;
            Action::Load(game)
        }
        "restore" => Action::Restore,
        "swap" => Action::Rematch,
        // With a value it is some other program's key, such as an invitation code.
        "invite" if value.is_empty() => Action::Invite,
        _ if key == name_key(Player::One) => Action::Name(Player::One, name()?),
        _ if key == name_key(Player::Two) => Action::Name(Player::Two, name()?),
        _ => return Ok(None),
    }))
}

fn read_place(query: &Query) -> Result<Place, Refusal> {
    // Any other `sender` than a mark is some other program's key.
    let mark = query.get("sender").and_then(pasted::letter);
    let sender = Player::ALL.into_iter().find(|p| Some(p.mark()) == mark);
    let score = query.get("score").map(pasted::value);
    let Some(moves) = query.get("friend") else {
        // The link was cut, or a shortener has dropped `friend` for being empty.
        let has_our_score = score.is_some_and(|score| text::is_readable(&score));
        if sender.is_some() || has_our_score || query.get("invite") == Some("") {
            return Err(Refusal::Damaged);
        }
        return Ok(Place::own_game());
    };
    // `sender` comes first and `score` always follows, so that a cut link can be told.
    let is_cut = sender.is_some() && score.is_none();
    if is_cut || query.get("score").is_some_and(damage::is_split_score) {
        return Err(Refusal::Damaged);
    }
    let game = read_moves(moves, Refusal::FriendsMoves)?;
    let state = text::read(game, score.as_deref().unwrap_or(NO_SCORE)).ok_or(Refusal::Score)?;
    // A `by` that is not a number is some other program's key.
    let by = query.get("by").unwrap_or_default();
    let by = pasted::six_digits(by).unwrap_or_else(|| pasted::value(by));
    let carrier = Carrier::Link(match sender {
        Some(side) => Friend::named(side, by.parse().ok()),
        None => Friend::unnamed(&state),
    });
    Ok(Place { carrier, state })
}

fn read_moves(value: &str, if_illegal: fn(ParseGameError) -> Refusal) -> Result<Game, Refusal> {
    let game = pasted::moves(value).parse().map_err(if_illegal)?;
    if damage::is_split(value, &game) {
        return Err(Refusal::Damaged);
    }
    Ok(game)
}

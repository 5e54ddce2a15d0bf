//! Players and games in words: as markup for the page, and as plain text for its head.

use maud::{Markup, html};
use ttt_core::{Game, Player, Status};

use crate::state::{Names, State};

/// A player's letter in running text, in that player's colour.
pub(super) fn mark(player: Player) -> Markup {
    html! { b class=(player.mark()) { (player.mark()) } }
}

/// `Ann`, or `Player 1`. The element keeps a right-to-left name from turning the line around.
pub(super) fn name(names: &Names, player: Player) -> Markup {
    html! { @if let Some(name) = names.of(player) { bdi { (name) } } @else { (player) } }
}

/// `Ann (O)`, or `Player 1 (O)`.
pub(super) fn player(names: &Names, player: Player) -> Markup {
    html! { (name(names, player)) " (" (mark(player)) ")" }
}

fn plain_player(names: &Names, player: Player) -> String {
    match names.of(player) {
        Some(name) => format!("{name} ({})", player.mark()),
        None => format!("{player} ({})", player.mark()),
    }
}

/// `Ann (O) to move`, or the result.
pub(super) fn standing(names: &Names, game: &Game) -> Markup {
    let (before, who, after) = standing_parts(game);
    html! { (before) @if let Some(who) = who { (player(names, who)) } (after) }
}

pub(super) fn plain_standing(names: &Names, game: &Game) -> String {
    let (before, who, after) = standing_parts(game);
    let who = who.map(|who| plain_player(names, who)).unwrap_or_default();
    [before, &who, after].concat()
}

fn standing_parts(game: &Game) -> (&'static str, Option<Player>, &'static str) {
    match game.status() {
        Status::Underway => ("", game.turn(), " to move"),
        Status::Won(winner) => ("Three in a row for ", Some(winner), ""),
        Status::Tied => ("A full board, and no winner", None, ""),
    }
}

/// What a chat's preview of a link says.
pub(super) fn description(State { series, names }: &State) -> String {
    let score = series.score();
    format!(
        "{}. Score: {} {}, {} {}, ties {}.",
        plain_standing(names, series.game()),
        plain_player(names, Player::One),
        score.player_one,
        plain_player(names, Player::Two),
        score.player_two,
        score.ties,
    )
}

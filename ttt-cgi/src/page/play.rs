use maud::{Markup, html};
use ttt_core::{LinkTarget, Player, Score, Series, Status};

use super::board::{board, player};
use super::frame::{Notice, frame};
use super::moves::moves;

/// The visitor's own game.
pub(crate) fn play(series: &Series, target: LinkTarget, notice: Option<Notice>) -> Markup {
    let game = series.game();
    let content = html! {
        h1 { (message(game.status())) }
        (board(game, Some(target)))
        p.buttons {
            a class=[game.status().is_over().then_some("primary")] href="?new" { "New Game" }
            " "
            a class=[game.moves().is_empty().then_some("idle")] href="?undo" { "Undo" }
        }
        (score(series.score()))
        (moves(game, None))
    };
    frame(notice, &content)
}

/// The exam's own words.
fn message(status: Status) -> &'static str {
    match status {
        Status::Underway => "Next move please:",
        Status::Won(Player::One) => "Player 1 won!! A new game?",
        Status::Won(Player::Two) => "Player 2 won!! A new game?",
        Status::Tied => "Tied! A new game?",
    }
}

fn score(
    Score {
        player_one,
        player_two,
        ties,
    }: Score,
) -> Markup {
    html! {
        div.heading {
            h2 { "Score" }
            a href="?reset" { "Reset score" }
        }
        ul data-score={ (player_one) " " (player_two) " " (ties) } {
            li { (player(Player::One)) " " strong { (player_one) } }
            li { (player(Player::Two)) " " strong { (player_two) } }
            li { "Ties " strong { (ties) } }
        }
    }
}

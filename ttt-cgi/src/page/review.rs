//! A finished game's mistakes in words.

use maud::{Markup, html};
use ttt_core::{Game, Mistake};

use super::{Context, people::mark};

/// The move that decided the game, which is its last mistake.
pub(super) fn verdict(context: &Context, game: &Game, mistakes: &[Mistake]) -> Markup {
    html! {
        @if let Some(mistake) = mistakes.last() {
            a href=(context.here.to_step(game, mistake.number)) { "Move " (mistake.number) }
            " decided it: " (mark(mistake.player)) " played " (mistake.cell.name())
            ", and only " (better(mistake)) " would have "
            @if mistake.missed_win { "kept the win." } @else { "held the tie." }
        } @else {
            "A perfect game: neither player made a mistake."
        }
    }
}

/// What the move on show cost. The board ticks the better cells, and the list is for those who
/// cannot see that.
pub(super) fn cost(mistake: &Mistake) -> Markup {
    html! {
        (mark(mistake.player))
        @match (mistake.missed_win, mistake.gave_game_away) {
            (true, true) => " missed a win and gave the game away.",
            (true, false) => " missed a win.",
            (false, _) => " gave the game away.",
        }
        " Better moves are ticked" span.unseen { ": " (better(mistake)) } "."
    }
}

/// `centre, top left or top right`.
fn better(mistake: &Mistake) -> Markup {
    let count = mistake.better.len();
    html! {
        @for (number, cell) in (1..).zip(mistake.better.clone()) {
            (cell.name())
            @match count - number { 0 => {}, 1 => " or ", _ => ", " }
        }
    }
}

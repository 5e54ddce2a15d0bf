//! A finished game's mistakes in words.

use maud::{Markup, html};
use ttt_core::{Cell, Game, Mistake};

use super::{
    Context,
    words::{Words, mark, unseen},
};

/// The move that decided the game, which is its last mistake.
pub(super) fn verdict(context: &Context, game: &Game, mistakes: &[Mistake]) -> Markup {
    html! {
        @if let Some(mistake) = mistakes.last() {
            a href=(context.here.to_step(game, mistake.number)) {
                u { "Move " (mistake.number) }
                " decided it: " (mark(mistake.player)) " played " (mistake.cell.name())
                ", and only " (better(mistake)) " would have "
                @if mistake.missed_win { "kept the win." } @else { "held the tie." }
            }
        } @else {
            "A perfect game: neither player made a mistake."
        }
    }
}

/// What the move on show cost. The board ticks the better cells, and the list is for those who
/// cannot see that.
pub(super) fn cost(mistake: &Mistake) -> Words {
    let cost = match (mistake.missed_win, mistake.gave_game_away) {
        (true, true) => " missed a win and gave the game away.",
        (true, false) => " missed a win.",
        (false, _) => " gave the game away.",
    };
    let list = unseen(format!(": {}", better(mistake)));
    mark(mistake.player) + cost + " Better moves are ticked" + list + "."
}

/// `centre, top left or top right`.
fn better(mistake: &Mistake) -> String {
    let names: Vec<&str> = mistake.better.clone().map(Cell::name).collect();
    match names.as_slice() {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

use maud::{Markup, html};
use ttt_core::Game;

use super::board::board;
use super::frame::{Notice, frame};
use super::moves::{moves, step_address};

/// A read-only view of `step`, which is `game` after some of its moves.
pub(crate) fn replay(game: &Game, step: &Game, notice: Option<Notice>) -> Markup {
    let (at, end) = (step.moves().len(), game.moves().len());
    let steps = [
        ("First", 0),
        ("Back", at.saturating_sub(1)),
        ("Forward", end.min(at + 1)),
        ("Last", end),
    ];
    let content = html! {
        h1 { "Replay: move " (at) " of " (end) }
        (board(step, None))
        nav.buttons aria-label="Replay" {
            // One that leads nowhere stays a link, so that the others keep their places for the Tab key.
            @for (label, to) in steps {
                a class=[(to == at).then_some("idle")] href=(step_address(game, to)) { (label) } " "
            }
        }
        p.buttons {
            a href="?play" { "My own game" }
            @if !step.status().is_over() {
                " " a.primary href={ "?load=" (step) } { "Play on from here" }
            }
        }
        (moves(game, Some(at)))
    };
    frame(notice, &content)
}

use maud::{Markup, html};
use ttt_core::{Cell, Game, cell_html};

use super::context::{Context, HOME, to_do, to_replay};
use super::{board::board, frame::frame, moves::moves};
use crate::action::Action;

/// A read-only view of `game` after `at` of its moves.
pub(crate) fn replay(context: &Context, game: &Game, at: Option<usize>) -> Markup {
    let step = at.and_then(|at| game.after(at)).unwrap_or(*game);
    let (at, end) = (step.moves().len(), game.moves().len());
    let steps = [
        ("First", 0),
        ("Back", at.saturating_sub(1)),
        ("Forward", end.min(at + 1)),
        ("Last", end),
    ];
    let content = html! {
        h1 { "Replay: move " (at) " of " (end) }
        (board(&step, &Cell::ALL.map(|cell| cell_html(&step, cell, None))))
        nav.buttons aria-label="Replay" {
            // One that leads nowhere stays a link, so that the others keep their places for the Tab key.
            @for (label, to) in steps {
                a class=[(to == at).then_some("idle")] href=(to_replay(game, Some(to))) { (label) } " "
            }
        }
        p.buttons {
            a href=(HOME) { "My own game" }
            @if !step.status().is_over() {
                " " a.primary href=(to_do(Action::Load(step))) { "Play on from here" }
            }
        }
        @if !step.status().is_over() && context.would_lose(&Action::Load(step)) {
            p { "Playing on replaces your game underway." }
        }
        (moves(game, Some(at)))
    };
    frame(context, None, &content)
}

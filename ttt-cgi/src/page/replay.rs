use maud::{Markup, html};
use ttt_core::{Cell, Game, cell_html};

use super::frame::{Page, back, button, frame, what_to_send};
use super::{Carrier, Context, board::board, moves::moves, notice, words};
use crate::{action::Action, names::Names};

/// A read-only view of `game` after `asked` of its moves, or else at its end.
pub(crate) fn replay(context: &Context, game: &Game, asked: Option<usize>) -> Markup {
    let found = asked.map_or(Some(*game), |at| game.after(at));
    let step = found.unwrap_or(*game);
    let (at, end) = (step.moves().len(), game.moves().len());
    // The game need not be the visitor's, so the cookie's names are not put to it.
    let names = match context.carrier {
        Carrier::Cookie(_) => &Names::default(),
        Carrier::Link => &context.state().names,
    };
    let heading = format!("Replay: move {at} of {end}");
    let body = html! {
        h1 { (heading) }
        (board(names, &step, &Cell::ALL.map(|cell| cell_html(&step, cell, None))))
        (controls(context, game, at))
        (exits(context, &step))
        (moves(context, game, Some(at)))
    };
    let no_step = found
        .is_none()
        .then(|| html! { "There is no such step, so this is the game’s end." });
    let here = context.to_replay(game, (at < end).then_some(at));
    let page = Page {
        title: format!("{heading} · {}", words::plain_standing(names, &step)),
        notices: [notice::news(context), no_step],
        body,
        links: html! { p { "To share this game, send " (what_to_send(&here)) } },
    };
    frame(context, &page)
}

fn controls(context: &Context, game: &Game, at: usize) -> Markup {
    let end = game.moves().len();
    let steps = [
        ("First", 0),
        ("Back", at.saturating_sub(1)),
        ("Forward", end.min(at + 1)),
        ("Last", end),
    ];
    html! {
        nav.buttons aria-label="Replay" {
            @for (label, to) in steps {
                (button(label, &context.to_replay(game, Some(to)), to == at))
            }
        }
    }
}

/// The ways from the replay to a game that can be played.
fn exits(context: &Context, step: &Game) -> Markup {
    html! {
        p.buttons {
            @if context.carrier == Carrier::Link {
                (back(context))
            } @else {
                (button("My own game", &context.to_play(), false))
            }
            @if !step.status().is_over() {
                a.primary href=(context.to_do(Action::Load(*step))) { "Play on from here" }
            }
        }
        @if context.would_lose(Action::Load(*step)) {
            p.warning { "Playing on replaces your game underway." }
        }
    }
}

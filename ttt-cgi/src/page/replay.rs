use maud::{Markup, html};
use ttt_core::{Cell, Game, Mistake, cell_html};

use super::frame::{Document, Page, button, frame, what_to_send};
use super::{Carrier, Context, board::board, moves::moves, notice, review, words};
use crate::{action::Action, names::Names};

/// A read-only view of `game` after `asked` of its moves, or else at its end.
pub(crate) fn replay(context: &Context, game: &Game, asked: Option<usize>) -> Document {
    let found = asked.map_or(Some(*game), |at| game.after(at));
    let step = found.unwrap_or(*game);
    let (at, end) = (step.moves().len(), game.moves().len());
    // The game need not be the visitor's, so the cookie's names are not put to it.
    let names = match context.carrier {
        Carrier::Cookie(_) => &Names::default(),
        Carrier::Link => &context.state().names,
    };
    // A game underway gets no hints.
    let review = game.status().is_over().then(|| game.review());
    let mistakes = review.as_deref().unwrap_or_default();
    let mistake = mistakes.iter().find(|mistake| mistake.number == at);
    let better = mistake
        .map(|mistake| mistake.better.clone())
        .unwrap_or_default();

    let heading = format!("Replay: move {at} of {end}");
    let body = html! {
        h1 { (heading) }
        (board(names, &step, &Cell::ALL.map(|cell| cell_html(&step, cell, None)), &better))
        (controls(context, game, at))
        (exits(context, &step, mistake))
        @if review.is_some() { (review::verdict(context, game, mistakes)) }
        (moves(context, game, Some(at), mistakes))
    };
    let no_step = found
        .is_none()
        .then(|| html! { "There is no such step, so this is the game’s end." });
    let here = context.to_replay(game, (at < end).then_some(at));
    let page = Page {
        title: format!("{heading} · {}", words::plain_standing(names, &step)),
        notices: [notice::news(context), no_step.or(mistake.map(review::cost))],
        body,
        links: html! { p { "To share it, send " (what_to_send(&here)) } },
    };
    frame(context, &page)
}

/// Enter again repeats a step: the page that follows has the focus on Forward, or on Back if its
/// address ends in `#back`.
fn controls(context: &Context, game: &Game, at: usize) -> Markup {
    let end = game.moves().len();
    let step = |to| context.to_replay(game, Some(to));
    html! {
        nav.buttons aria-label="Replay" {
            (button("First", &step(0), at == 0))
            a #back href={ (step(at.saturating_sub(1))) "#back" } aria-disabled=[(at == 0).then_some("true")] { "Back" } " "
            @if at < end {
                a href=(step(at + 1)) autofocus { "Forward" } " "
            } @else {
                (button("Forward", &step(end), true))
            }
            (button("Last", &step(end), at == end))
        }
    }
}

/// The ways from the replay to a game that can be played.
fn exits(context: &Context, step: &Game, mistake: Option<&Mistake>) -> Markup {
    let retry = mistake.and_then(|mistake| step.after(mistake.number - 1));
    let onward = (!step.status().is_over()).then_some(*step);
    let home = match context.carrier {
        Carrier::Cookie(_) => "My own game",
        Carrier::Link => "Our game",
    };
    let loads = [("Try again", retry), ("Play on from here", onward)];
    html! {
        p.buttons {
            (button(home, &context.to_play(), false))
            @for (label, game) in loads {
                @if let Some(game) = game { (button(label, &context.to_do(Action::Load(game)), false)) }
            }
        }
        @if retry.into_iter().chain(onward).any(|game| context.would_lose(Action::Load(game))) {
            p.warning { "Playing on replaces your game underway." }
        }
    }
}

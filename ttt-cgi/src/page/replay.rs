use maud::{Markup, html};
use ttt_core::{Cell, Game, cell_html};

use super::frame::{Content, Page, button, frame, what_to_send};
use super::{Context, board::board, moves::moves, notice, review, words};
use crate::address::Carrier;
use crate::state::{Action, Names, Replay};

/// A read-only view of one step of a game.
pub(crate) fn replay(context: &Context<'_>, replay: &Replay, replaces_game: bool) -> Page {
    let (game, step) = (&replay.game, replay.shown);
    let (at, end) = (step.moves().len(), game.moves().len());
    // The game need not be the visitor's, so the cookie's names are not put to it.
    let names = match context.carrier {
        Carrier::Cookie(_) => &Names::default(),
        Carrier::Link => &context.state.names,
    };
    let mistakes = replay.review.as_deref().unwrap_or_default();
    let mistake = replay.mistake();
    let better = mistake
        .map(|mistake| mistake.better.clone())
        .unwrap_or_default();

    let heading = format!("Replay: move {at} of {end}");
    let body = html! {
        h1 { (heading) }
        (board(names, &step, &Cell::ALL.map(|cell| cell_html(&step, cell, None)), &better))
        (controls(context, game, at))
        (exits(context, replay, replaces_game))
        @if replay.review.is_some() { (review::verdict(context, game, mistakes)) }
        (moves(context, game, Some(at), mistakes))
    };
    let no_step = (!replay.step_exists)
        .then(|| html! { "There is no such step, so this is the game’s end." });
    let here = context.links().to_replay(game, (at < end).then_some(at));
    let page = Content {
        title: format!("{heading} · {}", words::plain_standing(names, &step)),
        notices: [
            notice::notice(context),
            no_step.or(mistake.map(review::cost)),
        ],
        body,
        links: html! { p { "To share it, send " (what_to_send(&here)) } },
    };
    frame(context, &page)
}

/// Enter again repeats a step: the page that follows has the focus on Forward, or on Back if its
/// address ends in `#back`.
fn controls(context: &Context<'_>, game: &Game, at: usize) -> Markup {
    let end = game.moves().len();
    let step = |to| context.links().to_replay(game, Some(to));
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
fn exits(context: &Context<'_>, replay: &Replay, replaces_game: bool) -> Markup {
    let home = match context.carrier {
        Carrier::Cookie(_) => "My own game",
        Carrier::Link => "Our game",
    };
    let loads = [
        ("Try again", replay.retry()),
        ("Play on from here", replay.onward()),
    ];
    html! {
        p.buttons {
            (button(home, &context.links().to_game(None), false))
            @for (label, game) in loads {
                @if let Some(game) = game { (button(label, &context.links().to_do(Action::Load(game)), false)) }
            }
        }
        @if replaces_game {
            p.warning { "Playing on replaces your game underway." }
        }
    }
}

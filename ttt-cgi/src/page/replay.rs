//! A read-only view of one step of a game.

use maud::{Markup, html};
use ttt_core::{Cell, cell_html};

use super::controls::{Button, send, way_out};
use super::frame::{Page, Parts, Preview, frame};
use super::{Context, board::board, moves::moves, notice, review, words::mark};
use crate::address::Carrier;
use crate::state::{Action, Names, Replay};

pub(crate) fn replay(context: &Context, replay: &Replay) -> Page {
    let (game, shown) = (&replay.game, &replay.shown);
    let (at, end) = (shown.moves().len(), game.moves().len());
    let mistakes = replay.review.as_deref().unwrap_or_default();
    let better = replay.mistake().map(|mistake| mistake.better.clone());

    let no_names = Names::default();
    let mut people = context.people();
    if game != context.here.state.game() {
        // It is somebody else's game.
        people.names = &no_names;
    }

    let no_step = "There is no such step, so this is the game’s end.".into();
    let about_step = if replay.step_exists {
        replay.mistake().map(review::cost)
    } else {
        Some(no_step)
    };
    let message = notice::message(context).or(about_step.map(Into::into));

    let heading = format!("Replay: move {at} of {end}");
    let standing = people.standing(shown);
    let result = people.standing(game).text;
    let body = html! {
        (board(shown, &Cell::ALL.map(|cell| cell_html(shown, cell, None)), &better.unwrap_or_default()))
        (steps(context, replay))
        (play_on_and_send(context, replay))
        div.advice { p { @if replay.review.is_some() { (review::verdict(context, game, mistakes)) } } }
        (moves(context, game, Some(at), mistakes))
    };
    let parts = Parts {
        title: format!("{heading} · {}", standing.text),
        // Whichever step was sent, the news is how the game ended.
        preview: Some(Preview {
            title: format!("{heading} · {result}"),
            description: "A game to step through.".into(),
        }),
        header: html! {
            (notice::first_line(message.as_ref()))
            @if let Carrier::Link(reader) = context.here.carrier { p { "You are " (mark(reader.side)) } }
            h1 { (heading) }
            p.large { (standing) }
        },
        message,
        body,
        links: way_out(context),
    };
    frame(context, &parts)
}

/// The button that led here gets the focus again, so that Enter repeats the step.
fn steps(context: &Context, replay: &Replay) -> Markup {
    let (game, links) = (&replay.game, &context.here);
    let (at, end) = (replay.shown.moves().len(), game.moves().len());
    let previous = Button::new("Previous", links.to_step_before(game, at));
    let next = Button::new("Next", links.to_step(game, end.min(at + 1)));
    html! {
        nav.buttons aria-label="Replay" {
            (Button::new("First", links.to_step(game, 0)).idle(at == 0))
            (previous.idle(at == 0).focused(replay.backwards))
            (next.idle(at == end).focused(!replay.backwards))
            (Button::new("Last", links.to_step(game, end)).idle(at == end))
        }
    }
}

/// They stand where the game has its score, so a double click in either direction does no harm.
fn play_on_and_send(context: &Context, replay: &Replay) -> Markup {
    let label = if replay.mistake().is_some() {
        "Try again"
    } else {
        "Play on from here"
    };
    html! {
        div.buttons {
            @if let Some(game) = replay.to_play_on() {
                (Button::new(label, context.here.to_do(Action::Load(game))))
            }
            (send("Send this replay", "", false))
        }
        p.warning { @if replay.replaces_own_game { "Playing on replaces your game underway." } }
    }
}

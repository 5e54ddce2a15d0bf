//! A read-only view of one step of a game.

use maud::{Markup, html};
use ttt_core::{Cell, cell_html};

use super::controls::{Button, Then, send, way_back};
use super::frame::{Page, Parts, Preview, frame};
use super::{Context, board::board, moves::moves, notice, review, words::mark};
use crate::state::{Action, Names, OwnGame, Replay};

pub(crate) fn replay(context: &Context, replay: &Replay) -> Page {
    let (game, shown) = (&replay.game, &replay.shown);
    let (at, end) = (shown.moves().len(), game.moves().len());
    let mistakes = replay.review.as_deref().unwrap_or_default();
    let better = replay.mistake().map(|mistake| mistake.better.clone());

    let no_names = Names::default();
    let mut people = context.people();
    let is_others_game = game != context.here.state.game();
    if is_others_game {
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
    let mut played = shown
        .last_move()
        .map(|(mover, cell)| mark(mover) + " played " + cell.name());
    // At a mistake, the board is about the move that was made, so that is the headline.
    let headline = played
        .take_if(|_| replay.mistake().is_some())
        .unwrap_or_else(|| people.standing(shown));
    let cells = Cell::ALL.map(|cell| cell_html(shown, cell, None));
    let parts = Parts {
        title: match &played {
            Some(played) => format!("{heading} · {} · {}", played.text, headline.text),
            None => format!("{heading} · {}", headline.text),
        },
        // Whichever step was sent, the news is how the game ended.
        preview: Some(Preview {
            title: format!("{heading} · {}", people.standing(game).text),
            description: "A game to step through.".into(),
        }),
        first_line: way_back(context, is_others_game),
        headings: html! { h1 { (heading) } p.large { (headline) } },
        board: Some(board(shown, &cells, &better.unwrap_or_default(), false)),
        panel: html! {
            (steps(context, replay))
            // Every step has a line here, so that what follows stays still.
            @if at == 0 { p.line { "Nobody has moved yet." } }
            @if let Some(played) = &played { p.line { span { (played) "." } } }
            @if let Some(message) = &message { (message) }
            (play_on_and_send(context, replay))
            @if replay.review.is_some() { p.advice { (review::verdict(context, game, mistakes)) } }
            (moves(context, game, Some(at), mistakes))
        },
        links: html! {},
        message,
    };
    frame(context, &parts)
}

/// The button that led here gets the focus again, so that Enter repeats the step.
fn steps(context: &Context, replay: &Replay) -> Markup {
    let (game, links) = (&replay.game, &context.here);
    let (at, end) = (replay.shown.moves().len(), game.moves().len());
    let previous = Button::new(
        "Previous",
        links.to_replay(game, at.saturating_sub(1), true),
    );
    let next = Button::new("Next", links.to_step(game, end.min(at + 1)));
    html! {
        nav.buttons.steps aria-label="Replay" {
            (Button::new("First", links.to_step(game, 0)).idle(at == 0))
            (previous.idle(at == 0).focused(replay.backwards))
            (next.idle(at == end).focused(!replay.backwards))
            (Button::new("Last", links.to_step(game, end)).idle(at == end))
        }
    }
}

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
            (send("Send this replay", Then::Nothing, false))
        }
        @match replay.own_game {
            Some(OwnGame::Replaced) => p.aside { "Playing on replaces your game underway." },
            // Other steps have that line, so a blank one keeps the list of moves still.
            Some(OwnGame::Kept) => p { br; },
            None => {},
        }
    }
}

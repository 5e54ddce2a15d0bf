//! What has just happened, in words.

use maud::{Markup, Render, html};
use ttt_core::Player;

use super::{
    Context,
    words::{Words, mark},
};
use crate::address::Carrier;
use crate::state::{Action, Loss, Notice};

/// A sentence or two, and perhaps a link that does something about them.
pub(super) struct Message {
    pub(super) words: Words,
    link: Markup,
}

impl From<Words> for Message {
    fn from(words: Words) -> Self {
        Self {
            words,
            link: html! {},
        }
    }
}

impl Render for Message {
    fn render(&self) -> Markup {
        html! { span role="status" { (self.words) (self.link) } }
    }
}

/// The page's first line. A message takes the place of the game's name, so the board does not move.
pub(super) fn first_line(message: Option<&Message>) -> Markup {
    html! {
        @if let Some(message) = message { p { (message) } } @else { p.name { "Tic-tac-toe" } }
    }
}

pub(super) fn about_cookie(context: &Context) -> Option<Message> {
    match context.notice? {
        Notice::FreshGame => Some(
            Words::from("Your saved game could not be read, so a fresh game has started.").into(),
        ),
        // A browser may block them, or withhold them from a frame. We cannot tell which.
        Notice::NeedsCookies => Some(Message {
            words: "This page needs cookies, and none came.".into(),
            link: html! { " " a href=(context.here.with_a_friend().to_game()) { "Play without cookies" } },
        }),
        Notice::SidesSwapped => None,
    }
}

pub(super) fn about_sides(context: &Context) -> Option<Message> {
    if context.notice != Some(Notice::SidesSwapped) {
        return None;
    }
    let who_starts = match (context.people().name(Player::One), context.here.carrier) {
        (Some(name), _) => name + " starts.",
        (None, Carrier::Link(reader)) if reader.side == Player::One => "you start.".into(),
        (None, Carrier::Link(_)) => "your friend starts.".into(),
        (None, Carrier::Cookie) => {
            Words::from("whoever was ")
                + mark(Player::Two)
                + " now starts as "
                + mark(Player::One)
                + "."
        }
    };
    Some((Words::from("Sides swapped: ") + who_starts).into())
}

/// What has been lost, and the link that brings it back.
pub(super) fn offer(context: &Context) -> Option<Message> {
    let losses = context.losses.as_ref()?;
    let sentences: Vec<&str> = losses.iter().copied().map(in_words).collect();
    Some(Message {
        words: if sentences.is_empty() {
            "Changed, and changed back.".into()
        } else {
            (sentences.join(". ") + ".").into()
        },
        link: html! { " " a href=(context.here.to_do(Action::Restore)) { "Bring it back" } },
    })
}

fn in_words(loss: Loss) -> &'static str {
    match loss {
        Loss::OneMove => "Move taken back",
        Loss::SeveralMoves => "Moves taken back",
        Loss::AllMoves => "Game cleared",
        Loss::Game => "Game replaced",
        Loss::Point => "Point taken back",
        Loss::Score => "Score reset",
        Loss::Name => "Name changed",
    }
}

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
        html! { p.line role="status" { span { (self.words) } (self.link) } }
    }
}

pub(super) fn message(context: &Context) -> Option<Message> {
    let (here, no_link) = (&context.here, html! {});
    let (words, link) = match context.notice.as_ref()? {
        Notice::FreshGame => (
            "Your saved game could not be read, so a fresh game has started.".into(),
            no_link,
        ),
        // A browser may block them, or withhold them from a frame. We cannot tell which.
        Notice::NeedsCookies => (
            "This page needs cookies, and none came.".into(),
            html! { " " a href=(here.with_a_friend().to_game()) { "Play without cookies" } },
        ),
        Notice::SidesSwapped => (
            Words::from("Sides swapped: ") + who_starts(context),
            no_link,
        ),
        Notice::Lost(losses) => {
            let sentences: Vec<&str> = losses.iter().copied().map(in_words).collect();
            let link = html! { " " a href=(here.to_do(Action::Restore)) { "Bring it back" } };
            (sentences.join(" ").into(), link)
        }
    };
    Some(Message { words, link })
}

fn who_starts(context: &Context) -> Words {
    let [o, x] = Player::ALL.map(mark);
    match (context.people().name(Player::One), context.here.carrier) {
        (Some(name), _) => name + " starts.",
        (None, Carrier::Link(reader)) if reader.side == Player::One => "you start.".into(),
        (None, Carrier::Link(_)) => "your friend starts.".into(),
        (None, Carrier::Cookie) => Words::from("whoever was ") + x + " now starts as " + o + ".",
    }
}

fn in_words(loss: Loss) -> &'static str {
    match loss {
        Loss::OneMove => "Move taken back.",
        Loss::SeveralMoves => "Moves taken back.",
        Loss::AllMoves => "Game cleared.",
        Loss::Game => "Game replaced.",
        Loss::Point => "Point taken back.",
        Loss::Score => "Score reset.",
        Loss::Name => "Name changed.",
    }
}

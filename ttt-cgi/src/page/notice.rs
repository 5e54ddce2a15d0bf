//! What has just happened. It takes the place of the page's name, so the board does not move.

use maud::{Markup, html};
use ttt_core::Player;

use super::{Context, Notice, words::mark};
use crate::state::{Action, Loss};

pub(super) fn notice(context: &Context<'_>) -> Option<Markup> {
    Some(match context.notice? {
        Notice::FreshGame => html! {
            "Your saved game could not be read, so a fresh game has started."
        },
        // A browser may block them, or withhold them from a frame. We cannot tell which.
        Notice::NeedsCookies => html! {
            "This page needs cookies, and gets none here. "
            a href=(context.links().to_new_friend()) { "Play without cookies" }
        },
        // Back may lead to this address long after.
        Notice::SidesSwapped if !context.state.game().moves().is_empty() => return None,
        Notice::SidesSwapped => html! {
            "Sides swapped: whoever was " (mark(Player::Two)) " now starts as " (mark(Player::One)) "."
        },
    })
}

/// What has changed since the state on offer, and the link that brings it back.
pub(super) fn offer(context: &Context<'_>) -> Option<Markup> {
    let losses = context.losses.as_ref()?;
    Some(html! {
        @for loss in losses { (in_words(*loss)) ". " }
        @if losses.is_empty() { "Changed, and changed back. " }
        a href=(context.links().to_do(Action::Restore)) { "Bring it back" }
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

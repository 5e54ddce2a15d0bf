//! What has just happened. It takes the place of the page's name, so the board does not move.

use maud::{Markup, html};
use ttt_core::{Player, Score};

use super::{Context, words::mark};
use crate::state::{State, is_short_of};
use crate::{action::Action, address::News};

pub(super) fn news(context: &Context) -> Option<Markup> {
    Some(match context.news? {
        News::UnreadableCookie => html! {
            "Your saved game could not be read, so a fresh game has started."
        },
        // A browser may block them, or withhold them from a frame. We cannot tell which.
        News::NoCookie => html! {
            "This page needs cookies, and gets none here. "
            a href=(context.to_friend()) { "Play without cookies" }
        },
        // Back may lead to this address long after.
        News::Swapped if !context.state().game().moves().is_empty() => return None,
        News::Swapped => html! {
            "Sides swapped: whoever was " (mark(Player::Two)) " now starts as " (mark(Player::One)) "."
        },
    })
}

/// What has changed since the state on offer, and the link that brings it back.
pub(super) fn offer(context: &Context) -> Option<Markup> {
    let (before, now) = (context.saved.offer.as_ref()?, context.state());
    let name = now.names.lack(&before.names).then_some("Name changed");
    let changes = [game(before, now), score(before, now), name];
    Some(html! {
        @for change in changes.iter().flatten() { (change) ". " }
        @if changes == [None; 3] { "Changed, and changed back. " }
        a href=(context.to_do(Action::Restore)) { "Bring it back" }
    })
}

fn game(before: &State, now: &State) -> Option<&'static str> {
    let (old, new) = (before.game().moves(), now.game().moves());
    match old.strip_prefix(new) {
        Some([]) => None,
        Some([_]) => Some("Move taken back"),
        Some(_) if new.is_empty() => Some("Game cleared"),
        Some(_) => Some("Moves taken back"),
        None => Some("Game replaced"),
    }
}

fn score(before: &State, now: &State) -> Option<&'static str> {
    let (old, new) = (before.series, now.series);
    let is_blank = new.game().moves().is_empty() && new.score() == Score::default();
    match is_short_of(new.score(), old.score()) {
        true if is_blank || is_short_of(new.bank(), old.bank()) => Some("Score reset"),
        true => Some("Point taken back"),
        false => None,
    }
}

use maud::{Markup, html};
use ttt_core::Score;

use super::context::to_do;
use crate::action::Action;
use crate::state::{State, is_short_of};

/// What has happened since `before`, and the link that undoes it.
pub(super) fn offer(before: &State, now: &State) -> Markup {
    let changes = [game(before, now), score(before, now)];
    html! {
        @for change in changes.iter().flatten() { (change) ". " }
        @if before == now { "Changed, and changed back. " }
        a href=(to_do(Action::Restore)) { "Bring it back" }
    }
}

fn game(before: &State, now: &State) -> Option<&'static str> {
    let (old, new) = (before.series.game().moves(), now.series.game().moves());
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

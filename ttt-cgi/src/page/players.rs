//! The form for the names, and the score's reset.

use maud::{Markup, html};
use ttt_core::Player;

use super::frame::{Page, Parts, frame};
use super::{Context, controls::way_back, notice, words::mark};
use crate::address::{Intent, name_key};
use crate::state::names::{LongName, MAX_CHARACTERS, Name, TypedNames};

/// If a name was refused, both fields show what was typed.
pub(crate) fn players(context: &Context, [one, two]: &TypedNames) -> Page {
    let is_first_refused = matches!(one, Some(Err(_)));
    let message = notice::message(context);
    let panel = html! {
        @if let Some(message) = &message { (message) }
        // Otherwise a browser may refill the fields on Back, although the sides have been swapped.
        form autocomplete="off" {
            p {
                "Names are optional, and may have " (MAX_CHARACTERS) " characters. "
                "Type each one beside that person’s wins."
            }
            // A form's fields replace the whole query, so they must carry the rest of it.
            @for (key, value) in context.here.to(Intent::Apply(Vec::new())).pairs() {
                input type="hidden" name=(key) value=(value);
            }
            (field(context, Player::One, one.as_ref(), true))
            (field(context, Player::Two, two.as_ref(), !is_first_refused))
            p.buttons { button.primary { "Save names" } }
            hr;
            // A button of the same form, so that it saves what has been typed.
            p.buttons { button name="reset" { "Reset score" } }
            p.aside { "It also clears a finished board." }
        }
    };
    let parts = Parts::without_board(way_back(context, false), "Players", message, panel);
    frame(context, &parts)
}

/// A refused field takes the focus, if it `may_focus`.
fn field(
    context: &Context,
    player: Player,
    typed: Option<&Result<Name, LongName>>,
    may_focus: bool,
) -> Markup {
    let (text, limit) = match typed {
        Some(Ok(name)) => (name.as_str(), None),
        Some(Err(long)) => (long.beginning.as_str(), Some(&long.limit)),
        None => (context.here.state.names.get(player).as_str(), None),
    };
    let key = name_key(player);
    let wins = context.here.state.series.score()[player];
    let error_id = limit.map(|_| format!("{key}-error"));
    html! {
        p {
            label {
                (context.people().role(player)) " (" (mark(player)) ") "
                span { (wins) @if wins == 1 { " win" } @else { " wins" } } " "
                // No `maxlength`: it does not count characters as people do.
                input name=(key) value=(text) dir="auto" translate="no" autocorrect="off" spellcheck="false"
                    autofocus[may_focus && limit.is_some()]
                    aria-invalid=[limit.map(|_| "true")] aria-describedby=[&error_id];
            }
            @if let Some(limit) = limit {
                strong id=[&error_id] { "This is too long: the limit is " (limit) "." }
            }
        }
    }
}

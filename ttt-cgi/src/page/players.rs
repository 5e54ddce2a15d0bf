//! The form for the names, and the score's reset.

use maud::{Markup, html};
use ttt_core::Player;

use super::controls::way_out;
use super::frame::{Page, Parts, frame};
use super::{Context, notice, words::mark};
use crate::address::{Intent, name_key};
use crate::state::Action;
use crate::state::names::{LongName, MAX_CHARACTERS};

/// If a name was refused, `refused` has the request's actions, so that what was typed is kept.
pub(crate) fn players(context: &Context, refused: &[Action]) -> Page {
    let fields = Player::ALL.map(|player| Field::new(context, player, refused));
    let focused = fields
        .iter()
        .find(|field| field.error.is_some())
        .map(|field| field.player);
    let body = html! {
        // Otherwise a browser may refill the fields on Back, although the sides have been swapped.
        form.panel autocomplete="off" {
            div.card {
                h1.large { "Players" }
                p {
                    "Names are optional, and may have " (MAX_CHARACTERS) " characters. "
                    "Type each one beside that person’s wins."
                }
            }
            // A form's fields replace the whole query, so they must carry the rest of it.
            @for (key, value) in context.here.to(Intent::Apply(Vec::new())).pairs() {
                input type="hidden" name=(key) value=(value);
            }
            @for field in &fields { (field.show(context, focused == Some(field.player))) }
            p.buttons { button.primary { "Save names" } " " (way_out(context)) }
        }
        p.buttons.reset {
            a href=(context.here.to_do(Action::ResetScore)) { "Reset score" } " "
            span { "It also clears a finished board." }
        }
    };
    let message = notice::about_cookie(context);
    let parts = Parts {
        title: "Players".into(),
        preview: None,
        header: notice::first_line(message.as_ref()),
        message,
        body,
        links: html! {},
    };
    frame(context, &parts)
}

struct Field<'a> {
    player: Player,
    text: &'a str,
    error: Option<&'a LongName>,
}

impl<'a> Field<'a> {
    fn new(context: &'a Context, player: Player, refused: &'a [Action]) -> Self {
        let typed = refused.iter().find_map(|action| match action {
            Action::Name(named, typed) if *named == player => Some(typed),
            _ => None,
        });
        let (text, error) = match typed {
            Some(Ok(name)) => (name.as_str(), None),
            Some(Err(long)) => (long.beginning.as_str(), Some(long)),
            None => (
                context.here.state.names.of(player).unwrap_or_default(),
                None,
            ),
        };
        Self {
            player,
            text,
            error,
        }
    }

    fn show(&self, context: &Context, focused: bool) -> Markup {
        let key = name_key(self.player);
        let wins = context.here.state.series.score()[self.player];
        let error_id = self.error.map(|_| format!("{key}-error"));
        html! {
            p {
                label {
                    (context.people().role(self.player)) " (" (mark(self.player)) ") "
                    span { (wins) @if wins == 1 { " win" } @else { " wins" } } " "
                    // No `maxlength`: it does not count characters as people do.
                    input name=(key) value=(self.text) dir="auto" translate="no" autofocus[focused]
                        aria-invalid=[self.error.map(|_| "true")] aria-describedby=[&error_id];
                }
                @if let Some(error) = self.error { strong id=[&error_id] { (error) } }
            }
        }
    }
}

//! The buttons that several pages share.

use maud::{Markup, Render, html};

use super::Context;
use crate::address::Address;

/// A link that is drawn as a button.
pub(super) struct Button {
    label: &'static str,
    to: Address,
    /// It would change nothing. It stays a link, so that the others keep their places for the Tab key.
    idle: bool,
    /// It is what the visitor most likely wants next.
    primary: bool,
    focused: bool,
}

impl Button {
    pub(super) fn new(label: &'static str, to: Address) -> Self {
        Self {
            label,
            to,
            idle: false,
            primary: false,
            focused: false,
        }
    }

    pub(super) fn idle(self, idle: bool) -> Self {
        Self { idle, ..self }
    }

    pub(super) fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub(super) fn focused(self, focused: bool) -> Self {
        Self { focused, ..self }
    }
}

impl Render for Button {
    fn render(&self) -> Markup {
        html! {
            a class=[self.primary.then_some("primary")] href=(self.to)
                aria-disabled=[self.idle.then_some("true")] autofocus[self.focused && !self.idle] {
                (self.label)
            }
            // Without it, lynx would run the labels together.
            " "
        }
    }
}

/// The one way from any other page to the game.
pub(super) fn way_out(context: &Context) -> Markup {
    html! { a.quiet href=(context.here.to_game()) { "Back to the game" } " " }
}

/// Sends this page's address. `send.js` shows the button, and puts its own messages in place of the
/// words after it. It ends them with `then`.
pub(super) fn send(label: &str, then: &str, primary: bool) -> Markup {
    html! {
        div.send {
            button.primary[primary] data-send=(then) hidden { (label) }
            p aria-live="polite" { "To send it, copy this page’s address from the address bar." }
        }
    }
}

//! The buttons that several pages share.

use maud::{Markup, Render, html};
use ttt_core::Player;

use super::{Context, words::mark};
use crate::address::{Address, Carrier};

/// A link that is drawn as a button.
#[expect(clippy::struct_excessive_bools, reason = "each is set by itself")]
pub(super) struct Button {
    label: &'static str,
    to: Address,
    /// It would change nothing. It stays a link, so that the others keep their places for the Tab key.
    idle: bool,
    primary: bool,
    quick: bool,
    focused: bool,
}

impl Button {
    pub(super) fn new(label: &'static str, to: Address) -> Self {
        Self {
            label,
            to,
            idle: false,
            primary: false,
            quick: false,
            focused: false,
        }
    }

    pub(super) fn idle(self, idle: bool) -> Self {
        Self { idle, ..self }
    }

    /// It is what the visitor most likely wants next.
    pub(super) fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    /// It is not guarded against double taps.
    pub(super) fn quick(self, quick: bool) -> Self {
        Self { quick, ..self }
    }

    pub(super) fn focused(self, focused: bool) -> Self {
        Self { focused, ..self }
    }
}

impl Render for Button {
    fn render(&self) -> Markup {
        html! {
            a.primary[self.primary].quick[self.quick] href=(self.to)
                aria-disabled=[self.idle.then_some("true")] autofocus[self.focused && !self.idle] {
                (self.label)
            }
            // Without it, lynx would run the labels together.
            " "
        }
    }
}

/// The first line of every other page than the game. A visitor who came for somebody else's game has
/// none to go back to, so the link then says where it leads.
pub(super) fn way_back(context: &Context, is_others_game: bool) -> Markup {
    let label = match context.here.carrier {
        Carrier::Cookie if is_others_game => "My own game",
        _ => "Back to the game",
    };
    html! {
        p.line {
            @if let Carrier::Link(reader) = context.here.carrier {
                span { (you_are(reader.side)) } " "
            }
            a href=(context.here.to_game()) { (label) }
        }
    }
}

/// The words before a link in the first line. A print has neither that link nor the dot.
pub(super) fn you_are(side: Player) -> Markup {
    html! { "You are " (mark(side)) span.dot { " ·" } }
}

/// What follows once a page's address has been sent.
#[derive(Clone, Copy)]
pub(super) enum Then {
    Nothing,
    FriendAnswers,
    SenderMoves,
    SenderRematches,
}

/// Sends this page's address. `send.js` turns the button on, and puts its own messages in place of
/// the words after it. It ends them with what follows.
///
/// Until then the button is `hidden`. The stylesheet takes that to mean "no script yet", and shows it
/// all the same, to keep its place. Where neither file loads, `hidden` keeps a dead button off the page.
pub(super) fn send(label: &str, then: Then, primary: bool) -> Markup {
    let words = match then {
        Then::Nothing => "",
        Then::FriendAnswers => "The answer will come as a new link.",
        Then::SenderMoves => "It is still your move, so send it again after you have moved.",
        Then::SenderRematches => "To play again, press Rematch and send that.",
    };
    html! {
        div.send {
            button class=[primary.then_some("primary")] data-send=(words) hidden disabled { (label) }
            p aria-live="polite" {
                "To send it, copy this page’s address from the address bar."
                @if matches!(then, Then::SenderMoves | Then::SenderRematches) { " " (words) }
            }
        }
    }
}

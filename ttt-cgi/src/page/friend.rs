//! What a game by link says to the one who is reading it.

use maud::{Markup, html};
use ttt_core::{Player, Status};

use super::{Context, words::mark};
use crate::address::Carrier;

/// Whether the game should now go to the friend.
pub(super) fn has_to_send(context: &Context) -> bool {
    matches!(context.here.carrier, Carrier::Link(reader) if reader.side != context.here.state.awaited())
}

pub(super) fn who_you_are(context: &Context, reader: Player) -> Markup {
    html! {
        p.you {
            "With a friend · You are " (mark(reader)) " · "
            a href=(context.here.as_side(reader.opponent()).to_game()) { "Not you?" }
        }
    }
}

pub(super) fn headline(context: &Context, reader: Player) -> Markup {
    let (game, people) = (context.here.state.game(), context.people());
    let to_send = has_to_send(context);
    html! {
        @match game.status() {
            Status::Underway if to_send => "Send it to your friend",
            Status::Underway => "Your move",
            Status::Won(winner) if winner == reader => "You win! Send the result",
            Status::Won(winner) => { (people.name_or_role(winner)) " wins" },
            Status::Tied if to_send => "It is a tie. Send the result",
            Status::Tied => "It is a tie",
        }
    }
}

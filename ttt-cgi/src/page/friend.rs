//! What a game by link says to the one who is reading it.

use maud::{Markup, html};
use ttt_core::{Player, Status};

use super::controls::{Then, you_are};
use super::{Context, words::Words};
use crate::address::Task;

pub(super) fn who_you_are(context: &Context, reader: Player) -> Markup {
    html! {
        p.line {
            span { "With a friend · " (you_are(reader)) } " "
            a href=(context.here.as_side(reader.opponent()).to_game()) { "Not you?" }
        }
    }
}

pub(super) fn headline(context: &Context) -> Words {
    match (context.here.state.game().status(), context.task) {
        (Status::Underway, Task::Play) => "Your move".into(),
        (Status::Underway, Task::Send) => "Send it to your friend".into(),
        (Status::Underway, Task::Wait) => "Waiting for your friend".into(),
        (Status::Won(winner), Task::Play) => context.people().name_or_role(winner) + " wins",
        (Status::Won(_), Task::Send) => "You win! Send the result".into(),
        (Status::Won(_), Task::Wait) => "You win!".into(),
        (Status::Tied, Task::Send) => "It is a tie. Send the result".into(),
        (Status::Tied, _) => "It is a tie".into(),
    }
}

pub(super) fn after_sending(context: &Context) -> Then {
    match (context.keeps_turn, context.here.state.game().status()) {
        (false, _) => Then::FriendAnswers,
        (true, Status::Underway) => Then::SenderMoves,
        (true, _) => Then::SenderRematches,
    }
}

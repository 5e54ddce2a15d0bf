//! What the page calls the two players.

use maud::{Markup, html};
use ttt_core::{Game, Player, Score, Status};

use crate::address::Carrier;
use crate::state::Names;

#[derive(Clone, Copy)]
pub(super) struct People<'a> {
    pub(super) names: &'a Names,
    pub(super) carrier: Carrier,
}

impl People<'_> {
    /// The name that a player has given, if any. `bdi` keeps a right-to-left one from turning the
    /// line around.
    pub(super) fn name(self, player: Player) -> Option<Markup> {
        Some(html! { bdi translate="no" { (self.names.of(player)?) } })
    }

    /// `Player 1`, or in a game by link `You` or `Your friend`.
    pub(super) fn role(self, player: Player) -> Markup {
        html! {
            @match self.carrier {
                Carrier::Cookie => (player),
                Carrier::Link(reader) if reader.side == player => "You",
                Carrier::Link(_) => "Your friend",
            }
        }
    }

    pub(super) fn name_or_role(self, player: Player) -> Markup {
        self.name(player).unwrap_or_else(|| self.role(player))
    }

    /// `Ann (O)`, or the role if there is no name: `You (O)`.
    pub(super) fn label(self, player: Player) -> Markup {
        html! { (self.name_or_role(player)) " (" (mark(player)) ")" }
    }

    /// As [`label`](Self::label), but the same for both friends, who see one preview in their chat.
    fn third_person(self, player: Player) -> Markup {
        if self.carrier != Carrier::Cookie && self.names.of(player).is_none() {
            return mark(player);
        }
        self.label(player)
    }

    /// `Ann (O) to move`, or the result.
    pub(super) fn standing(self, game: &Game) -> Markup {
        html! {
            @if let Some(next) = game.turn() {
                (self.third_person(next)) " to move"
            } @else if let Status::Won(winner) = game.status() {
                (self.third_person(winner)) " wins"
            } @else {
                "It is a tie"
            }
        }
    }

    /// `Score: Ann (O) 2, Bo (X) 0, ties 1.`
    pub(super) fn score_in_words(self, score: Score) -> Markup {
        html! {
            "Score: "
            @for player in Player::ALL { (self.third_person(player)) " " (score[player]) ", " }
            "ties " (score.ties) "."
        }
    }
}

/// A player's letter in running text, in that player's colour.
pub(super) fn mark(player: Player) -> Markup {
    html! { b class=(player.mark()) translate="no" { (player.mark()) } }
}

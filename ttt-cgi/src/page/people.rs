//! What the page calls the two players.

use ttt_core::{Game, Player, Score, Status};

use super::words::{self, Words, mark};
use crate::address::Carrier;
use crate::state::Names;

#[derive(Clone, Copy)]
pub(super) struct People<'a> {
    pub(super) names: &'a Names,
    pub(super) carrier: Carrier,
}

impl People<'_> {
    /// The name that a player has given, if any.
    pub(super) fn name(self, player: Player) -> Option<Words> {
        self.names.of(player).map(words::name)
    }

    /// `Player 1`, or in a game by link `You` or `Your friend`.
    pub(super) fn role(self, player: Player) -> Words {
        match self.carrier {
            Carrier::Cookie => player.to_string().into(),
            Carrier::Link(reader) if reader.side == player => "You".into(),
            Carrier::Link(_) => "Your friend".into(),
        }
    }

    pub(super) fn name_or_role(self, player: Player) -> Words {
        self.name(player).unwrap_or_else(|| self.role(player))
    }

    /// `Ann (O)`, or the role if there is no name: `You (O)`.
    pub(super) fn label(self, player: Player) -> Words {
        self.name_or_role(player) + " (" + mark(player) + ")"
    }

    /// As [`label`](Self::label), but the same for both friends, who see one preview in their chat.
    fn third_person(self, player: Player) -> Words {
        match (self.carrier, self.names.of(player)) {
            (Carrier::Link(_), None) => mark(player),
            _ => self.label(player),
        }
    }

    /// `Ann (O) to move`, or the result.
    pub(super) fn standing(self, game: &Game) -> Words {
        match (game.turn(), game.status()) {
            (Some(next), _) => self.third_person(next) + " to move",
            (None, Status::Won(winner)) => self.third_person(winner) + " wins",
            (None, _) => "It is a tie".into(),
        }
    }

    /// `Score: Ann (O) 2, Bo (X) 0, ties 1.`
    pub(super) fn score_in_words(self, score: Score) -> String {
        let [one, two] = Player::ALL
            .map(|player| format!("{} {}", self.third_person(player).text, score[player]));
        format!("Score: {one}, {two}, ties {}.", score.ties)
    }
}

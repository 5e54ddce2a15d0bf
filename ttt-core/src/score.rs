use core::ops::{Index, IndexMut};

use crate::{Player, Status};

/// A count of finished games. Each figure stops at `u32::MAX`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Score {
    /// Games that Player 1 won.
    pub player_one: u32,
    /// Games that Player 2 won.
    pub player_two: u32,
    /// Games that were tied.
    pub ties: u32,
}

impl Score {
    /// This score with one more result. A game underway counts for nobody.
    pub(crate) fn with(mut self, result: Status) -> Self {
        let count = match result {
            Status::Underway => return self,
            Status::Won(player) => &mut self[player],
            Status::Tied => &mut self.ties,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// A player's wins.
impl Index<Player> for Score {
    type Output = u32;

    fn index(&self, player: Player) -> &u32 {
        match player {
            Player::One => &self.player_one,
            Player::Two => &self.player_two,
        }
    }
}

impl IndexMut<Player> for Score {
    fn index_mut(&mut self, player: Player) -> &mut u32 {
        match player {
            Player::One => &mut self.player_one,
            Player::Two => &mut self.player_two,
        }
    }
}

use crate::Player;

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Status {
    /// There is a move to make.
    #[default]
    Underway,
    /// This player has a full row, column or diagonal.
    Won(Player),
    /// The board is full, and nobody has a line.
    Tied,
}

impl Status {
    /// Whether the game has ended, in a win or a tie.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Underway)
    }

    /// The player who has won, if one has.
    pub const fn winner(self) -> Option<Player> {
        match self {
            Self::Won(player) => Some(player),
            Self::Underway | Self::Tied => None,
        }
    }
}

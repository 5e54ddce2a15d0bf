use core::fmt;

/// One of the two players. It displays as `Player 1` or `Player 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Player {
    /// Plays O, and moves first.
    One,
    /// Plays X.
    Two,
}

impl Player {
    /// Both players, in the order in which they move.
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    /// The letter that this player puts on the board.
    pub const fn mark(self) -> char {
        match self {
            Self::One => 'O',
            Self::Two => 'X',
        }
    }

    /// The other player.
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::One => "Player 1",
            Self::Two => "Player 2",
        })
    }
}

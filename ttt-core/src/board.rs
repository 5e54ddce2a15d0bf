use core::{error::Error, fmt, ops::Index};

use crate::{Cell, Cells, Player, Status, lines};

/// A position that a legal game reaches: who has marked each cell, without the order of the moves.
///
/// It displays as three lines, in which an empty cell shows the number that plays it, and
/// [is read](#impl-FromStr-for-Board) from that or from a board as people write it. Boards have an
/// order, so that they can be sorted and be keys, but it says nothing about the game.
///
/// # Examples
///
/// ```
/// use ttt_core::{Board, Cell, Game, Player};
///
/// let board: Board = "x.. / .o. / ...".parse()?;
/// let board = board.after(Cell::BottomRight)?;
/// assert_eq!(board.to_string(), "X 1 2\n3 O 5\n6 7 O");
/// assert_eq!(board[Cell::TopLeft], Some(Player::Two));
/// assert_eq!(board.turn(), Some(Player::Two));
/// assert_eq!(board, "804".parse::<Game>()?.board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The cells of the player who moved last, one bit each. Play stops at a win, so only these can
    /// have a line. A move swaps the two fields, so it need not ask whose turn it is.
    pub(crate) last: u16,
    /// The other player's.
    pub(crate) next: u16,
}

impl Board {
    /// The empty board, with Player 1 to move.
    pub const fn new() -> Self {
        Self { last: 0, next: 0 }
    }

    /// The position after the player whose turn it is has marked `cell`.
    ///
    /// # Errors
    ///
    /// Fails if the game is over or the cell is taken.
    #[inline]
    pub const fn after(self, cell: Cell) -> Result<Self, PlayError> {
        if self.status().is_over() {
            Err(PlayError::GameOver)
        } else if self.empty_cells().contains(cell) {
            Ok(self.marked(cell))
        } else {
            Err(PlayError::Taken)
        }
    }

    /// How the game stands. A line made on the ninth move is a win, not a tie.
    #[inline]
    pub const fn status(self) -> Status {
        if !self.winning_cells().is_empty() {
            Status::Won(self.last_mover())
        } else if self.empty_cells().is_empty() {
            Status::Tied
        } else {
            Status::Underway
        }
    }

    /// The player to move, or `None` once the game is over.
    #[inline]
    pub fn turn(self) -> Option<Player> {
        (!self.status().is_over()).then_some(self.last_mover().opponent())
    }

    /// The cells that [`after`](Self::after) accepts: the empty ones, or none once the game is over.
    #[inline]
    pub const fn legal_moves(self) -> Cells {
        if self.winning_cells().is_empty() {
            self.empty_cells()
        } else {
            Cells(0)
        }
    }

    /// The cells of the winning line: three, five if the last move made two lines, or none.
    #[inline]
    pub const fn winning_cells(self) -> Cells {
        Cells(lines::filled_by(self.last))
    }

    /// Each winning line in words, such as `top row` or `rising diagonal`.
    pub fn winning_line_names(self) -> impl Iterator<Item = &'static str> {
        lines::names(self.last)
    }

    /// As [`after`](Self::after), for a cell that is known to be legal.
    #[inline]
    pub(crate) const fn marked(self, cell: Cell) -> Self {
        Self {
            last: self.next | cell.bit(),
            next: self.last,
        }
    }

    /// The position before the last mover marked `cell`.
    #[inline]
    pub(crate) const fn unmarked(self, cell: Cell) -> Self {
        Self {
            last: self.next,
            next: self.last & !cell.bit(),
        }
    }

    /// On an empty board this is Player 2, which makes Player 1 next.
    #[inline]
    pub(crate) const fn last_mover(self) -> Player {
        match (self.last | self.next).count_ones() % 2 {
            1 => Player::One,
            _ => Player::Two,
        }
    }

    #[inline]
    pub(crate) const fn empty_cells(self) -> Cells {
        Cells(lines::FULL_BOARD & !(self.last | self.next))
    }
}

impl Index<Cell> for Board {
    type Output = Option<Player>;

    fn index(&self, cell: Cell) -> &Option<Player> {
        let has = |marks| Cells(marks).contains(cell);
        match (has(self.last), has(self.next), self.last_mover()) {
            (false, false, _) => &None,
            (true, _, Player::One) | (_, true, Player::Two) => &Some(Player::One),
            _ => &Some(Player::Two),
        }
    }
}

/// Why the rules refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PlayError {
    /// The cell already has a mark.
    Taken,
    /// The game has been won or tied.
    GameOver,
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Taken => "that cell is taken",
            Self::GameOver => "the game is over",
        })
    }
}

impl Error for PlayError {}

use core::{error::Error, fmt};

use crate::{Board, Cell, Cells, Player, Status, lines};

/// One game: the moves so far, each of them legal.
///
/// It is read and displayed as its move list, such as `408`. Two games are equal when they have the
/// same moves in the same order; to compare positions, compare their [`board`](Self::board)s.
///
/// # Examples
///
/// Count every game that can be played:
///
/// ```
/// use ttt_core::{Game, PlayError};
///
/// fn endings(game: Game) -> Result<u32, PlayError> {
///     let mut count = u32::from(game.status().is_over());
///     for cell in game.legal_moves() {
///         let mut next = game;
///         next.play(cell)?;
///         count += endings(next)?;
///     }
///     Ok(count)
/// }
///
/// assert_eq!(endings(Game::new()), Ok(255_168));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Game {
    moves: [Cell; 9],
    len: u8,
    /// Each player's cells as bits. They follow from `moves`, and make the rules a few bit tests.
    marks: [u16; 2],
}

/// Fills the slots after the last move, so that the derived `Eq` and `Hash` see only the moves.
const UNPLAYED: Cell = Cell::TopLeft;

impl Game {
    /// An empty board, with Player 1 to move.
    pub const fn new() -> Self {
        Self {
            moves: [UNPLAYED; 9],
            len: 0,
            marks: [0; 2],
        }
    }

    /// Marks `cell` for the player whose turn it is, and tells how the game then stands.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the game is over or the cell is taken.
    #[inline]
    pub fn play(&mut self, cell: Cell) -> Result<Status, PlayError> {
        let player = self.turn().ok_or(PlayError::GameOver)?;
        if !self.empty_cells().contains(cell) {
            return Err(PlayError::Taken);
        }
        self.marks[player as usize] |= cell.bit();
        self.moves[usize::from(self.len)] = cell;
        self.len += 1;
        Ok(self.status())
    }

    /// Takes back the last move, also one that ended the game, and returns its cell.
    /// On an empty board it does nothing.
    #[inline]
    pub fn undo(&mut self) -> Option<Cell> {
        let (player, cell) = self.last_move()?;
        self.len -= 1;
        self.moves[usize::from(self.len)] = UNPLAYED;
        self.marks[player as usize] &= !cell.bit();
        Some(cell)
    }

    /// How the game stands. A line made on the ninth move is a win, not a tie.
    #[inline]
    pub fn status(&self) -> Status {
        if self.winning_cells().next().is_some() {
            Status::Won(self.last_mover())
        } else if self.len == 9 {
            Status::Tied
        } else {
            Status::Underway
        }
    }

    /// The player to move, or `None` once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Player> {
        (!self.status().is_over()).then_some(self.last_mover().opponent())
    }

    /// The cells that [`play`](Self::play) accepts: the empty ones, or none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> Cells {
        self.turn().map_or(Cells(0), |_| self.empty_cells())
    }

    /// The cells of the winning line: three, five if the last move made two lines, or none.
    #[inline]
    pub fn winning_cells(&self) -> Cells {
        // Play stops at a win, so only the last mover can have a line.
        Cells(lines::filled_by(self.marks[self.last_mover() as usize]))
    }

    /// The player who has marked `cell`, if one has.
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        [Player::One, Player::Two]
            .into_iter()
            .find(|&player| Cells(self.marks[player as usize]).contains(cell))
    }

    /// The position, which displays as three lines of text.
    pub fn board(&self) -> Board {
        Board(Cell::ALL.map(|cell| self.owner(cell)))
    }

    /// The moves so far, oldest first.
    #[inline]
    pub fn moves(&self) -> &[Cell] {
        &self.moves[..usize::from(self.len)]
    }

    /// Who made the last move, and where.
    #[inline]
    pub fn last_move(&self) -> Option<(Player, Cell)> {
        self.moves().last().map(|&cell| (self.last_mover(), cell))
    }

    /// The game as it stood after `count` moves, or `None` if it has fewer.
    ///
    /// # Examples
    ///
    /// ```
    /// let game: ttt_core::Game = "408".parse()?;
    /// assert_eq!(game.after(2), Some("40".parse()?));
    /// assert_eq!(game.after(4), None);
    /// # Ok::<(), ttt_core::ParseGameError>(())
    /// ```
    pub fn after(&self, count: usize) -> Option<Self> {
        let mut game = *self;
        for _ in self.moves().get(count..)? {
            game.undo();
        }
        Some(game)
    }

    /// On an empty board this is Player 2, which makes Player 1 next.
    const fn last_mover(&self) -> Player {
        match self.len % 2 {
            1 => Player::One,
            _ => Player::Two,
        }
    }

    const fn empty_cells(&self) -> Cells {
        Cells(lines::FULL_BOARD & !(self.marks[0] | self.marks[1]))
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&self.moves()).finish()
    }
}

/// Why the rules refused a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

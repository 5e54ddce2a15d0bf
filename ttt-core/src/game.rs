use core::fmt;

use crate::{Board, Cell, Cells, PlayError, Player, Status, lines};

/// One game: a [`Board`], and the moves that led to it.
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
    board: Board,
}

/// Fills the slots after the last move, so that the derived `Eq` and `Hash` see only the moves.
const UNPLAYED: Cell = Cell::TopLeft;

impl Game {
    /// An empty board, with Player 1 to move.
    pub const fn new() -> Self {
        Self {
            moves: [UNPLAYED; 9],
            len: 0,
            board: Board::new(),
        }
    }

    /// Marks `cell` for the player whose turn it is, and tells how the game then stands.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the game is over or the cell is taken.
    #[inline]
    pub fn play(&mut self, cell: Cell) -> Result<Status, PlayError> {
        self.push(cell, self.board.after(cell)?);
        Ok(self.status())
    }

    /// Takes back the last move, also one that ended the game, and returns its cell.
    /// On an empty board it does nothing.
    #[inline]
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = *self.moves().last()?;
        self.len -= 1;
        self.moves[usize::from(self.len)] = UNPLAYED;
        self.board = self.board.unmarked(cell);
        Some(cell)
    }

    /// How the game stands. A line made on the ninth move is a win, not a tie.
    #[inline]
    pub fn status(&self) -> Status {
        self.board.status()
    }

    /// The player to move, or `None` once the game is over.
    #[inline]
    pub fn turn(&self) -> Option<Player> {
        self.board.turn()
    }

    /// The cells that [`play`](Self::play) accepts: the empty ones, or none once the game is over.
    #[inline]
    pub fn legal_moves(&self) -> Cells {
        self.board.legal_moves()
    }

    /// The cells of the winning line: three, five if the last move made two lines, or none.
    #[inline]
    pub fn winning_cells(&self) -> Cells {
        self.board.winning_cells()
    }

    /// The player who has marked `cell`, if one has.
    pub fn owner(&self, cell: Cell) -> Option<Player> {
        self.board[cell]
    }

    /// The position, which displays as three lines of text.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The moves so far, oldest first.
    #[inline]
    pub fn moves(&self) -> &[Cell] {
        &self.moves[..usize::from(self.len)]
    }

    /// The moves so far, oldest first, each with the player who made it.
    pub fn moves_with_players(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Player, Cell)> + ExactSizeIterator {
        let moves = self.moves().iter().enumerate();
        moves.map(|(index, &cell)| (Player::ALL[index % 2], cell))
    }

    /// Who made the last move, and where.
    #[inline]
    pub fn last_move(&self) -> Option<(Player, Cell)> {
        self.moves()
            .last()
            .map(|&cell| (self.board.last_mover(), cell))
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

    #[inline]
    fn push(&mut self, cell: Cell, board: Board) {
        self.moves[usize::from(self.len)] = cell;
        self.len += 1;
        self.board = board;
    }
}

/// A game that reaches the board, by one of the legal orders of its moves.
///
/// # Examples
///
/// ```
/// use ttt_core::{Board, Game};
///
/// let board: Board = "OOO XX. ...".parse()?;
/// assert_eq!(Game::from(board).board(), board);
/// # Ok::<(), ttt_core::ParseBoardError>(())
/// ```
impl From<Board> for Game {
    fn from(board: Board) -> Self {
        // Take back one of the last mover's marks, and solve the smaller board. It must be a mark
        // that leaves no line, or the game would have ended before it.
        let can_be_last = |cell: &Cell| lines::filled_by(board.unmarked(*cell).next) == 0;
        let Some(cell) = Cells(board.last).find(can_be_last) else {
            return Self::new();
        };
        let mut game = Self::from(board.unmarked(cell));
        game.push(cell, board);
        game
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

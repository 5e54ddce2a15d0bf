//! Perfect play.

use core::cmp::Ordering;

use crate::{Board, Cell, Cells, Player, Status};

/// What a position is worth to the player whose turn it would be: above zero for a win, zero for a
/// tie, and below for a defeat. A win is worth 1, and 1 more for each cell that it leaves empty. To
/// the opponent the position is worth the negative of that.
type Worth = i8;
const UNKNOWN: Worth = Worth::MIN;

type Table = [Worth; 3_usize.pow(9)];

/// The worth of every position. It is worked out when compiling, because a CGI program starts afresh
/// for each request and could keep nothing that it had searched.
static WORTH: Table = {
    let mut table = [UNKNOWN; 3_usize.pow(9)];
    solve(Board::new(), 9, &mut table);
    table
};

/// A minimax search, which writes down each position that it meets. `empty` counts its empty cells.
const fn solve(board: Board, empty: Worth, table: &mut Table) -> Worth {
    let place = place(board);
    if table[place] == UNKNOWN {
        // A game that is won was won by the opponent, who moved last. Any move is better than that.
        let mut best = if matches!(board.status(), Status::Tied) {
            0
        } else {
            -1 - empty
        };
        let mut moves = board.legal_moves();
        while let Some(cell) = moves.take_first() {
            let worth = -solve(board.marked(cell), empty - 1, table);
            if worth > best {
                best = worth;
            }
        }
        table[place] = best;
    }
    table[place]
}

/// The board as a number in base 3, with a digit for each cell.
const fn place(board: Board) -> usize {
    let (mut place, mut cell) = (0, 0);
    while cell < 9 {
        place = place * 3 + (board.last >> cell & 1) + 2 * (board.next >> cell & 1);
        cell += 1;
    }
    place as usize
}

impl Board {
    /// Who wins if both now play perfectly. `None` is a tie.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Board, Player};
    ///
    /// assert_eq!(Board::new().outlook(), None);
    /// assert_eq!(".x. .o. ...".parse::<Board>()?.outlook(), Some(Player::One));
    /// # Ok::<(), ttt_core::ParseBoardError>(())
    /// ```
    pub fn outlook(self) -> Option<Player> {
        match WORTH[place(self)].cmp(&0) {
            Ordering::Greater => Some(self.last_mover().opponent()),
            Ordering::Less => Some(self.last_mover()),
            Ordering::Equal => None,
        }
    }

    /// How many more moves are made if the winner hurries and the loser holds out. A tie fills the
    /// board, and a finished game has 0.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::Game;
    ///
    /// for (moves, to_end) in [("", 9), ("41", 5), ("4130", 1), ("41305", 0)] {
    ///     assert_eq!(moves.parse::<Game>()?.board().moves_to_end(), to_end);
    /// }
    /// # Ok::<(), ttt_core::ParseGameError>(())
    /// ```
    pub fn moves_to_end(self) -> usize {
        let empty_at_end = WORTH[place(self)].unsigned_abs().saturating_sub(1);
        self.empty_cells().len() - usize::from(empty_at_end)
    }

    /// A perfect player's move: the quickest win, or else a tie, or else the slowest defeat, and the
    /// lowest cell among equals. There is none once the game is over.
    ///
    /// It looks each legal move up in a table, and searches nothing.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Cell, Game};
    ///
    /// let board = "4130".parse::<Game>()?.board();
    /// assert_eq!(board.best_move(), Some(Cell::MiddleRight)); // It wins at once,
    /// assert!(board.best_moves().contains(Cell::TopRight)); // and this only later.
    /// # Ok::<(), ttt_core::ParseGameError>(())
    /// ```
    pub fn best_move(self) -> Option<Cell> {
        // The best move leaves the opponent the least.
        self.legal_moves()
            .min_by_key(|&cell| WORTH[place(self.marked(cell))])
    }

    /// Every move that keeps the [`outlook`](Self::outlook): a slow win as well as a quick one, and
    /// in a lost position any move. There is none once the game is over.
    ///
    /// Use it to judge a move. A player that picks any of these passes up immediate wins, and stops
    /// blocking once it cannot hold the tie. To choose a move, use [`best_move`](Self::best_move), or
    /// narrow these down with [`moves_to_end`](Self::moves_to_end).
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Board, Cell};
    ///
    /// let corner = Board::new().after(Cell::TopLeft)?;
    /// assert!(corner.best_moves().eq([Cell::Centre]));
    /// # Ok::<(), ttt_core::PlayError>(())
    /// ```
    pub fn best_moves(self) -> Cells {
        let outlook = self.outlook();
        self.legal_moves()
            .only(|cell| self.marked(cell).outlook() == outlook)
    }
}

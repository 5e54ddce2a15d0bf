//! Perfect play.

use crate::{Board, Cells, Player, Status};

/// What a position is worth to the player whose turn it would be. To the opponent it is worth the
/// negative of that.
type Worth = i8;
const WIN: Worth = 1;
const TIE: Worth = 0;
const DEFEAT: Worth = -1;
const UNKNOWN: Worth = Worth::MIN;

type Table = [Worth; 3_usize.pow(9)];

/// The worth of every position. It is worked out when compiling, because a CGI program starts afresh
/// for each request and could keep nothing that it had searched.
static WORTH: Table = {
    let mut table = [UNKNOWN; 3_usize.pow(9)];
    solve(Board::new(), &mut table);
    table
};

/// A minimax search, which writes down each position that it meets.
const fn solve(board: Board, table: &mut Table) -> Worth {
    let place = place(board);
    if table[place] == UNKNOWN {
        let mut best = if matches!(board.status(), Status::Tied) {
            TIE
        } else {
            DEFEAT
        };
        let mut moves = board.legal_moves();
        while let Some(cell) = moves.take_first() {
            let worth = -solve(board.marked(cell), table);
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
        match WORTH[place(self)] {
            WIN => Some(self.last_mover().opponent()),
            DEFEAT => Some(self.last_mover()),
            _ => None,
        }
    }

    /// Every move that keeps the [`outlook`](Self::outlook): a slow win as well as a quick one, and
    /// in a lost position any move. There is none once the game is over.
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

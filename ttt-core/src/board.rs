use core::{fmt, ops::Index};

use crate::{Cell, Player};

/// A position: who has marked each cell, without the order of the moves.
///
/// It displays as three lines, in which an empty cell shows the number that plays it.
///
/// # Examples
///
/// ```
/// use ttt_core::{Cell, Game, Player};
///
/// let board = "408".parse::<Game>()?.board();
/// assert_eq!(board.to_string(), "X 1 2\n3 O 5\n6 7 O");
/// assert_eq!(board[Cell::TopLeft], Some(Player::Two));
/// assert_eq!(board, "804".parse::<Game>()?.board());
/// # Ok::<(), ttt_core::ParseGameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) [Option<Player>; 9]);

impl Index<Cell> for Board {
    type Output = Option<Player>;

    fn index(&self, cell: Cell) -> &Option<Player> {
        &self.0[cell.index()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::ALL {
            f.write_str(match cell.index() {
                0 => "",
                3 | 6 => "\n",
                _ => " ",
            })?;
            match self[cell] {
                Some(player) => write!(f, "{}", player.mark())?,
                None => write!(f, "{cell}")?,
            }
        }
        Ok(())
    }
}

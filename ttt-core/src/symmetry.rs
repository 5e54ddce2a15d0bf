//! The eight turns and mirrors of a position.

use crate::{Board, Cell, Cells};

impl Board {
    /// The same board for all eight turns and mirrors of a position: the one that sorts first.
    ///
    /// **A move does not carry over.** The canonical board may be turned, so a cell that you choose
    /// on it is another cell on the real board, and often a taken one. Make each move on the real
    /// board, and look up the canonical form of the result.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Board, Cell};
    ///
    /// let [left, right] = [Cell::TopLeft, Cell::BottomRight].map(|cell| Board::new().after(cell));
    /// assert_eq!(left?.canonical(), right?.canonical());
    /// # Ok::<(), ttt_core::PlayError>(())
    /// ```
    ///
    /// A table of what positions are worth, keyed on the canonical board after each move:
    ///
    /// ```
    /// use std::collections::HashMap;
    /// use ttt_core::{Board, Cell};
    ///
    /// // We have learnt that it is good to take the corner opposite X's.
    /// let learnt = HashMap::from([("x.. .o. ..o".parse::<Board>()?.canonical(), 1)]);
    ///
    /// // The same position comes up, turned by a quarter.
    /// let board: Board = "..x .o. ...".parse()?;
    /// let choice = board.legal_moves().max_by_key(|&cell| {
    ///     let next = board.after(cell).expect("a legal move");
    ///     learnt.get(&next.canonical()).copied().unwrap_or(0)
    /// });
    /// assert_eq!(choice, Some(Cell::BottomLeft));
    /// # Ok::<(), ttt_core::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn canonical(self) -> Self {
        let (mut board, mut least) = (self, self);
        // These two mirrors, one after the other, make a quarter turn. So to apply them
        // alternately visits all eight forms.
        for _ in 0..4 {
            for mirror in [across, diagonally] {
                let moved = |marks| Cells(marks).map(|cell| 1 << mirror(cell)).sum();
                board = Self {
                    last: moved(board.last),
                    next: moved(board.next),
                };
                least = least.min(board);
            }
        }
        least
    }
}

fn across(cell: Cell) -> usize {
    cell.row() * 3 + (2 - cell.column())
}

fn diagonally(cell: Cell) -> usize {
    cell.column() * 3 + cell.row()
}

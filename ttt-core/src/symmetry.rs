//! The eight turns and mirrors of a position.

use crate::{Board, Cell, Cells};

impl Board {
    /// The same board for all eight turns and mirrors of a position: the least of them.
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
    #[must_use]
    pub fn canonical(self) -> Self {
        let (mut board, mut least) = (self, self);
        // Two mirrors make a quarter turn, so taking turns with them visits all eight.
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

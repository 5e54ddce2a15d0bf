use core::{fmt, iter::FusedIterator};

use crate::Cell;

/// An iterator over a set of cells, lowest number first. It borrows nothing, so a game can change
/// while its cells are walked.
#[derive(Clone, PartialEq, Eq)]
#[must_use]
pub struct Cells(pub(crate) u16);

impl Cells {
    /// Whether `cell` is among the cells that are left.
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let cell = *Cell::ALL.get(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Cells {}

impl FusedIterator for Cells {}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.clone()).finish()
    }
}

use core::{fmt, iter::FusedIterator};

use crate::Cell;

/// An iterator over a set of cells, lowest number first. It borrows nothing, so a game can change
/// while its cells are walked.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Cells(pub(crate) u16);

impl Cells {
    /// Whether `cell` is among the cells that are left.
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0 & cell.bit() != 0
    }

    /// Whether no cell is left.
    pub const fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// [`next`](Self::next), for code that runs when compiling.
    #[inline]
    pub(crate) const fn take_first(&mut self) -> Option<Cell> {
        if self.0 == 0 {
            return None;
        }
        let first = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Cell::from_index(first as usize)
    }

    pub(crate) fn only(self, keep: impl Fn(Cell) -> bool) -> Self {
        Self(self.filter(|&cell| keep(cell)).map(Cell::bit).sum())
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.take_first()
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

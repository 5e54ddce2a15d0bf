use core::num::IntErrorKind::{NegOverflow, PosOverflow};
use core::{error::Error, fmt, str::FromStr};

/// One of the nine cells. It is read and displayed as its number, 0 to 8 row by row.
///
/// # Examples
///
/// ```
/// use ttt_core::{Cell, CellError};
///
/// assert_eq!(Cell::try_from(4), Ok(Cell::Centre));
/// assert_eq!(" 07 ".parse(), Ok(Cell::BottomCentre));
/// assert_eq!("9".parse::<Cell>(), Err(CellError::OffBoard));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Cell {
    /// Cell 0.
    TopLeft,
    /// Cell 1.
    TopCentre,
    /// Cell 2.
    TopRight,
    /// Cell 3.
    MiddleLeft,
    /// Cell 4.
    Centre,
    /// Cell 5.
    MiddleRight,
    /// Cell 6.
    BottomLeft,
    /// Cell 7.
    BottomCentre,
    /// Cell 8.
    BottomRight,
}

impl Cell {
    /// Every cell, in order. `Cell::ALL.chunks(3)` gives the rows.
    pub const ALL: [Self; 9] = [
        Self::TopLeft,
        Self::TopCentre,
        Self::TopRight,
        Self::MiddleLeft,
        Self::Centre,
        Self::MiddleRight,
        Self::BottomLeft,
        Self::BottomCentre,
        Self::BottomRight,
    ];

    /// The cell with this number, if it is one of 0 to 8.
    // This is not a second `TryFrom`: with two, Rust could not infer the type of the 9 in
    // `Cell::try_from(9).unwrap_err()`, and callers' code would stop compiling.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::ALL.len() {
            Some(Self::ALL[index])
        } else {
            None
        }
    }

    /// The cell in this [`row`](Self::row) and [`column`](Self::column), if both are one of 0 to 2.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::Cell;
    ///
    /// assert_eq!(Cell::from_row_and_column(2, 0), Some(Cell::BottomLeft));
    /// assert_eq!(Cell::from_row_and_column(0, 3), None);
    /// ```
    pub const fn from_row_and_column(row: usize, column: usize) -> Option<Self> {
        if row < 3 && column < 3 {
            Self::from_index(row * 3 + column)
        } else {
            None
        }
    }

    /// The cell's number, 0 to 8.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The cell's row, 0 to 2 from the top.
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// The cell's column, 0 to 2 from the left.
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    /// The cell's place in words, such as `top left`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::TopLeft => "top left",
            Self::TopCentre => "top centre",
            Self::TopRight => "top right",
            Self::MiddleLeft => "middle left",
            Self::Centre => "centre",
            Self::MiddleRight => "middle right",
            Self::BottomLeft => "bottom left",
            Self::BottomCentre => "bottom centre",
            Self::BottomRight => "bottom right",
        }
    }

    pub(crate) const fn digit(self) -> char {
        (b'0' + self as u8) as char
    }

    /// The cell's place in a set of cells that is kept as bits.
    pub(crate) const fn bit(self) -> u16 {
        1 << self as u16
    }
}

impl From<Cell> for usize {
    fn from(cell: Cell) -> Self {
        cell.index()
    }
}

impl TryFrom<i32> for Cell {
    type Error = CellError;

    fn try_from(number: i32) -> Result<Self, CellError> {
        let index = usize::try_from(number).map_err(|_| CellError::OffBoard)?;
        Self::from_index(index).ok_or(CellError::OffBoard)
    }
}

/// Reads a whole number. White space around it, a sign and leading zeros are allowed.
impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        match text.trim().parse::<i32>() {
            Ok(number) => Self::try_from(number),
            Err(error) => Err(match error.kind() {
                PosOverflow | NegOverflow => CellError::OffBoard,
                _ => CellError::NotANumber,
            }),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digit().fmt(f)
    }
}

/// Why a number or a text is not a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CellError {
    /// The text is not a whole number.
    NotANumber,
    /// The number is not one of 0 to 8.
    OffBoard,
}

impl fmt::Display for CellError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "that is not a number from 0 to 8",
            Self::OffBoard => "that is off the board, whose cells are 0 to 8",
        })
    }
}

impl Error for CellError {}

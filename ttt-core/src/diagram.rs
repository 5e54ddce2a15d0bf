//! A board as text.

use alloc::string::String;
use core::{error::Error, fmt, str::FromStr};

use crate::{Board, Cell, Player, lines};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in Cell::ALL {
            let gap = match (cell.row(), cell.column()) {
                (0, 0) => "",
                (_, 0) => "\n",
                _ => " ",
            };
            write!(f, "{gap}{}", self[cell].map_or(cell.digit(), Player::mark))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.on_one_line()).finish()
    }
}

impl Board {
    /// `X...O...O`.
    pub(crate) fn on_one_line(self) -> String {
        Cell::ALL
            .map(|cell| self[cell].map_or('.', Player::mark))
            .iter()
            .collect()
    }
}

/// Reads nine cells, row by row. A mark is `O` or `X` in either case, and an empty cell is `.`, `_`,
/// `-` or its own number. White space, `/`, `|` and commas between them are skipped.
///
/// # Examples
///
/// ```
/// use ttt_core::{Board, ParseBoardError};
///
/// assert_eq!("X__|_O_|__O".parse::<Board>(), "X 1 2\n3 O 5\n6 7 O".parse());
/// assert_eq!("x........".parse::<Board>(), Err(ParseBoardError::XStarted));
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let (mut o, mut x, mut count) = (0, 0, 0);
        for symbol in text
            .chars()
            .filter(|&c| !c.is_whitespace() && !"/|,".contains(c))
        {
            let cell = Cell::from_index(count);
            match symbol {
                'O' | 'o' => o |= cell.map_or(0, Cell::bit),
                'X' | 'x' => x |= cell.map_or(0, Cell::bit),
                '.' | '_' | '-' => {}
                // A digit is an empty cell only in its own place, so a zero typed for an O is an error.
                _ if Some(symbol) == cell.map(Cell::digit) => {}
                _ => return Err(ParseBoardError::Character(symbol)),
            }
            count += 1;
        }
        if count != Cell::ALL.len() {
            return Err(ParseBoardError::CellCount(count));
        }
        position(o, x)
    }
}

fn position(o: u16, x: u16) -> Result<Board, ParseBoardError> {
    let board = match i64::from(o.count_ones()) - i64::from(x.count_ones()) {
        0 => Board { last: x, next: o },
        1 => Board { last: o, next: x },
        -1 => return Err(ParseBoardError::XStarted),
        2.. => return Err(ParseBoardError::MovedTwice(Player::One)),
        ..-1 => return Err(ParseBoardError::MovedTwice(Player::Two)),
    };
    // Two lines of the last mover always share a cell, so one move can have made both.
    match lines::filled_by(board.next) {
        0 => Ok(board),
        _ => Err(ParseBoardError::PlayAfterWin),
    }
}

/// Why a text is not a board that a legal game reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ParseBoardError {
    /// It has this many cells, and not nine.
    CellCount(usize),
    /// This is no mark, empty cell or separator.
    Character(char),
    /// This player has too many marks for taking turns.
    MovedTwice(Player),
    /// X has one mark more than O.
    XStarted,
    /// A move was made after the other player had a line.
    PlayAfterWin,
}

impl fmt::Display for ParseBoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CellCount(count) => write!(f, "a board has 9 cells, and this has {count}"),
            Self::Character(symbol) => {
                write!(f, "the character {symbol:?} is not O, X or an empty cell")
            }
            Self::MovedTwice(player) => write!(f, "{} has moved twice in a row", player.mark()),
            Self::XStarted => f.write_str("X has started, but O moves first"),
            Self::PlayAfterWin => f.write_str("play has gone on after a win"),
        }
    }
}

impl Error for ParseBoardError {}

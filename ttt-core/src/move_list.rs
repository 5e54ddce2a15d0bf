//! A game as text: the numbers of its cells, in the order played.

use alloc::string::String;
use core::{error::Error, fmt, str::FromStr};

use crate::{Cell, CellError, Game, PlayError};

/// An error quotes no more than this many characters, however long the input is.
const QUOTE_LIMIT: usize = 12;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list: String = self.moves().iter().map(|cell| cell.digit()).collect();
        f.pad(&list)
    }
}

/// Plays a move list through the rules. `408`, `4,0,8`, `4-0-8` and `4 0 8` are the same game.
///
/// # Examples
///
/// ```
/// use ttt_core::Game;
///
/// assert_eq!("4, 0, 8".parse::<Game>(), "408".parse());
/// let error = "404".parse::<Game>().unwrap_err();
/// assert_eq!(error.to_string(), r#"move 3 ("4"): that cell is taken"#);
/// ```
impl FromStr for Game {
    type Err = ParseGameError;

    fn from_str(list: &str) -> Result<Self, ParseGameError> {
        let mut game = Self::new();
        let mut parts = parts(list);
        if !has_separated_numbers(list) {
            // In `408`, each character is a move. Any words after it are left for the loop below,
            // so that the error in `408 look` names the word.
            for digit in parts.next().unwrap_or_default().chars() {
                play_text(&mut game, digit.encode_utf8(&mut [0; 4]))?;
            }
        }
        for part in parts {
            play_text(&mut game, part)?;
        }
        Ok(game)
    }
}

/// Plays the move that `text` names, as the next one of `game`.
fn play_text(game: &mut Game, text: &str) -> Result<(), ParseGameError> {
    let number = game.moves().len() + 1;
    let error = |fault| ParseGameError {
        number,
        text: text.chars().take(QUOTE_LIMIT).collect(),
        fault,
    };
    let cell: Cell = text.parse().map_err(MoveFault::Cell).map_err(error)?;
    game.play(cell).map_err(MoveFault::Play).map_err(error)?;
    Ok(())
}

/// Whether the list is like `4,0,8` rather than `408`. Each part is then one move, so `4,10` is
/// never read as `410`.
fn has_separated_numbers(list: &str) -> bool {
    let second = parts(list).nth(1);
    second.is_some_and(|second| second.contains(char::is_numeric))
}

/// The pieces of text between white space, commas, semicolons and dashes.
fn parts(list: &str) -> impl Iterator<Item = &str> {
    let mut after_digit = false;
    let is_separator = move |c: char| {
        if c.is_whitespace() {
            return true;
        }
        // A dash that follows no number is a minus sign: `4,-1` is not `41`.
        let separates = matches!(c, ',' | ';') || (after_digit && matches!(c, '-' | '–' | '—'));
        after_digit = c.is_ascii_digit();
        separates
    };
    list.split(is_separator).filter(|part| !part.is_empty())
}

/// The first move of a list that could not be played, and why.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ParseGameError {
    number: usize,
    text: String,
    fault: MoveFault,
}

impl ParseGameError {
    /// The move's place in the list, counted from 1.
    pub const fn move_number(&self) -> usize {
        self.number
    }

    /// What is wrong with the move.
    pub const fn fault(&self) -> MoveFault {
        self.fault
    }
}

impl fmt::Display for ParseGameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "move {} ({:?}): {}", self.number, self.text, self.fault)
    }
}

impl Error for ParseGameError {}

/// What is wrong with one move of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MoveFault {
    /// It names no cell.
    Cell(CellError),
    /// The rules refuse it.
    Play(PlayError),
}

impl fmt::Display for MoveFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(error) => error.fmt(f),
            Self::Play(error) => error.fmt(f),
        }
    }
}

impl Error for MoveFault {}

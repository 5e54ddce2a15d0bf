//! Finds a value that white space may have split in two. Such a link is refused, because either
//! reading could be another game than the one that was sent.

use ttt_core::Game;

use super::pasted::{split_tail, tidy, without_closing_marks};

/// Whether a space has broken a longer list of moves: `40 1,8,7` reads as `40` and `4 08` as `48`,
/// but they may well have been `40187` and `408`.
pub(crate) fn is_split_list(list: &str, read_as: &Game) -> bool {
    let list = tidy(list);
    let (start, rest) = list.split_once(char::is_whitespace).unwrap_or_default();
    let more_digits: String = rest
        .chars()
        .take_while(|&c| c.is_ascii_digit() || c.is_whitespace() || matches!(c, ',' | ';' | '-'))
        .filter(char::is_ascii_digit)
        .collect();
    let joined = format!("{start}{more_digits}").parse::<Game>();
    joined.is_ok_and(|game| game.moves().len() > read_as.moves().len())
}

/// Whether a score ends in a line of one digit: `2.0.1`, and then `2`, may well be twelve ties.
pub(crate) fn is_split_score(score: &str) -> bool {
    let score = tidy(score);
    let (_, tail) = split_tail(&score);
    matches!(without_closing_marks(tail).as_bytes(), [b'\n', b'0'..=b'9'])
}

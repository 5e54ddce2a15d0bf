//! Finds damage that would make a link open another game. Such a link is refused, not repaired.

use std::iter;

use percent_encoding::percent_decode_str;
use ttt_core::Game;

use super::pasted::{tidy, without_closing_marks};
use crate::state::names::is_invisible;

/// Without a value, each of these stands for an empty board.
const KEYS_WITH_MOVES: [&str; 3] = ["friend", "game", "load"];

/// Room for the longest list of moves, and the key after it.
const LOOK_AHEAD: usize = 24;

/// Mail can take `=40` for the code of the character `@`, and so turn `friend=408` into `friend@8`.
pub(super) fn has_lost_moves(query: &str) -> bool {
    let from_each_key = iter::successors(Some(query), |rest| Some(rest.split_once('&')?.1));
    from_each_key
        .filter_map(|rest| {
            KEYS_WITH_MOVES
                .iter()
                .find_map(|key| rest.strip_prefix(key))
        })
        .any(|after_key| {
            let bytes: Vec<u8> = percent_decode_str(after_key).take(LOOK_AHEAD).collect();
            were_moves(&String::from_utf8_lossy(&bytes).replace(is_invisible, ""))
        })
}

/// Whether the text after a key is one character in place of the `=`, and then the rest of a link.
fn were_moves(after_key: &str) -> bool {
    let mut chars = after_key.chars();
    let Some(first) = chars.next().filter(|&first| first != '=') else {
        return false;
    };
    let rest = chars.as_str();
    let word = rest.split(['&', '?', ' ']).next().unwrap_or_default();
    let more_moves_follow = without_closing_marks(word).parse::<u32>().is_ok();
    let our_keys_follow = rest.starts_with("&score") || rest.starts_with("&at");
    // A link may well have a `!` after it, as in `?friend!`, but never one of these.
    let ends_no_sentence = first.is_ascii_digit()
        || "@$%\u{fffd}".contains(first)
        || (first.is_control() && !first.is_whitespace());
    more_moves_follow || our_keys_follow || (word.is_empty() && ends_no_sentence)
}

/// Whether a space has broken a longer list of moves: `40 1,8,7` reads as `40` and `4 08` as `48`,
/// but they may well have been `40187` and `408`.
pub(super) fn is_split(list: &str, read_as: &Game) -> bool {
    let list = tidy(list);
    let (start, rest) = list.split_once(char::is_whitespace).unwrap_or_default();
    let more = rest
        .chars()
        .take_while(|&c| c.is_ascii_digit() || c.is_whitespace() || ",;-".contains(c));
    let joined: String = start
        .chars()
        .chain(more.filter(char::is_ascii_digit))
        .collect();
    joined
        .parse()
        .is_ok_and(|game: Game| game.moves().len() > read_as.moves().len())
}

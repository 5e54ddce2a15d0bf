//! Finds a list of moves that mail has decoded.
//!
//! Mail can take `=40` for the code of the character `@`, and so turn `friend=408` into `friend@8`.
//! Read as some other program's key, that would open another game.

use ttt_core::Game;

use super::SentPair;
use super::pasted::{our_key, tidy_key, without_closing_marks};

/// The keys whose value is a list of moves.
const LIST_KEYS: [&str; 3] = ["friend", "game", "load"];

/// Keys that say nothing about whether a list of moves is missing. Our links come with and without
/// them, and other programs use some of them too. They are left out before `lacks_a_list` is asked.
const NEUTRAL_KEYS: [&str; 5] = ["back", "by", "guard", "invite", "sender"];

/// Whether a key may have been a list of moves, and the rest of the link lacks one.
pub(crate) fn has_lost_moves(pairs: &[SentPair]) -> bool {
    let mut has_suspect = false;
    let mut other_keys = Vec::new();
    // A pair is judged by what follows it, so the loop starts at the link's end.
    let mut next_pair = String::new();
    let mut link_goes_on = false;
    for (key, value) in pairs.iter().rev() {
        // A decoded list has lost its `=`, so a pair with a value is not one. Whatever the value is,
        // the letters of `=value` keep the pair from being read as moves.
        let pair = tidy_key(key) + if value.is_empty() { "" } else { "=value" };
        // Mail turns `friend=265` into `friend&5`, so the rest of the moves may be in the next pair.
        if were_moves(&format!("{pair}&{next_pair}"), link_goes_on) {
            has_suspect = true;
        } else if let Some(key) = our_key(key, value) {
            // A key of ours shows that the link goes on, but another program may add a `sender` or a
            // `by` after its end. Our own `by` need not count, because a `score` comes before it.
            link_goes_on |= !matches!(key, "sender" | "by");
            if !NEUTRAL_KEYS.contains(&key) {
                other_keys.push(key);
            }
        }
        next_pair = pair;
    }
    other_keys.reverse();
    has_suspect && lacks_a_list(&other_keys)
}

/// Whether these keys are what our pages write beside a list of moves, without that list.
fn lacks_a_list(keys: &[&str]) -> bool {
    match keys {
        // As in `friend@8`, `game@187&at=2` and `friend=4&score=0.0.0&game@187&at=2`.
        [] | ["at"] | [.., "friend" | "score", "at"] => true,
        // As in `friend@8&score=1.0.0`, but not in `move=4&game2`.
        _ => keys.contains(&"score") && !keys.contains(&"friend"),
    }
}

/// Whether `text` begins like `friend@8`, which is a legal game once `@` is written as `=40` again.
fn were_moves(text: &str, link_goes_on: bool) -> bool {
    let Some((decoded, word)) = split_after_key(text) else {
        return false;
    };
    if link_goes_on {
        return was_legal_game(decoded, word);
    }
    // At the link's end, punctuation may be the message's. With no moves after it, one character
    // counts only if it is odd: `friend!` may end a sentence, and `friends` be another program's key.
    let more_moves = without_closing_marks(word);
    (is_odd(decoded) || !more_moves.is_empty()) && was_legal_game(decoded, more_moves)
}

/// The character after the key of a list, and the rest of that word: `@` and `8` in `friend@8&x`.
fn split_after_key(text: &str) -> Option<(char, &str)> {
    let after_key = LIST_KEYS.iter().find_map(|key| text.strip_prefix(key))?;
    let mut chars = after_key.chars();
    let decoded = chars.next()?;
    let word = chars.as_str().split(['&', '?', ' ']).next()?;
    Some((decoded, word))
}

/// Whether neither a sentence nor a key is likely to end in this character, as `game2` and `friend@` do.
fn is_odd(c: char) -> bool {
    c.is_ascii_digit()
        || c.is_control()
        || matches!(c, '@' | '$' | '%' | char::REPLACEMENT_CHARACTER)
}

/// Whether a character's code, and the moves after it, make a legal game: `@` and `8` make `408`.
fn was_legal_game(decoded: char, more_moves: &str) -> bool {
    // The case of a letter is lost by now, and so is a code beyond ASCII, so each that fits is tried.
    let fits = |sent: &char| {
        sent.eq_ignore_ascii_case(&decoded) || (!sent.is_ascii() && !decoded.is_ascii())
    };
    // The highest code that two moves can make is hexadecimal 87, from the cells 8 and 7.
    ('\0'..='\u{87}').filter(fits).any(|sent| {
        let moves = format!("{:02x}{more_moves}", u32::from(sent));
        moves.parse::<Game>().is_ok()
    })
}

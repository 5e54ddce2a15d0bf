//! Removes what chat and mail programs add to a link.
//!
//! Most of it is a *tail*: the punctuation or words that followed the link in a message, and now
//! hang on its last key or value. As a rule, **a value ends with the last digit of its first
//! word**, because a link of ours that ends in a value ends in a digit. `by`, `sender` and a replay's
//! step have rules of their own, in `six_digits`, `letter` and `step`.

use percent_encoding::percent_decode_str;

use crate::state::names::is_invisible;

/// Any other key is some other program's.
const KEYS: [&str; 23] = [
    "at", "back", "by", "check", "fresh", "friend", "game", "guard", "invite", "load", "move",
    "name1", "name2", "new", "play", "players", "reset", "restore", "score", "sender", "swap",
    "swapped", "undo",
];

/// Which of our keys this is, if any. A key without a value may have the tail itself, as in `undo!`.
pub(crate) fn our_key(key: &str, value: &str) -> Option<&'static str> {
    let key = tidy_key(key);
    let find = |word: &str| KEYS.into_iter().find(|&ours| ours == word);
    match find(key.trim()) {
        None if value.is_empty() => find(leading_word(&key)),
        whole_key => whole_key,
    }
}

/// In lower case, and without what may have got in front of it: `?amp;Friend` becomes `friend`.
pub(super) fn tidy_key(key: &str) -> String {
    let key = key.replace(is_invisible, "").to_ascii_lowercase();
    let key = key.trim_start().trim_start_matches('?');
    // Mail writes `&` as `&amp;`, once more each time that it is forwarded.
    key.trim_start_matches("amp;").into()
}

pub(crate) fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into()
}

/// The word that `text` starts with: `undo` in `undo.Your turn`, but all of `undo_all`.
fn leading_word(text: &str) -> &str {
    let ends_word = |c: char| !c.is_alphanumeric() && !matches!(c, '_' | '-' | '%');
    without_closing_marks(text.split(ends_word).next().unwrap_or_default())
}

/// A number or a score, without its tail.
pub(crate) fn value(text: &str) -> String {
    split_tail(&tidy(text)).0.into()
}

/// The digits that a replay's step begins with, after any `+`. Whatever follows them is a tail, as in
/// `4look` and `4<3`: to show a step changes no game, so it does no harm if that was a mistake.
/// A value that begins otherwise stays whole.
pub(crate) fn step(text: &str) -> String {
    let text = tidy(text);
    let unsigned = text.trim_start_matches('+');
    let digits: String = unsigned.chars().take_while(char::is_ascii_digit).collect();
    if digits.is_empty() { text } else { digits }
}

/// The six digits that a `by` begins with. Whatever follows them is a tail, even more digits.
pub(crate) fn six_digits(text: &str) -> Option<String> {
    let digits: String = tidy(text)
        .chars()
        .take(6)
        .filter(char::is_ascii_digit)
        .collect();
    (digits.len() == 6).then_some(digits)
}

/// The `O` of `sender=O`, which has no digit to end with. If the rest of the link was encoded again,
/// the value is `O&friend=4`, so it ends at the `&`.
pub(crate) fn letter(text: &str) -> Option<char> {
    let text = tidy(text).to_ascii_uppercase();
    without_closing_marks(text.split('&').next()?).parse().ok()
}

/// A list of moves. It keeps a tail that may be more of the list, so that the core either plays
/// those moves or names the wrong one. To drop them would open another game without a word.
pub(crate) fn moves(text: &str) -> String {
    let text = tidy(text);
    match split_tail(&text) {
        (list, tail) if !may_be_moves(list, tail) => list.into(),
        _ => without_closing_marks(&text).into(),
    }
}

/// Whether the tail after a list may be more moves, as in `40x87`, `4 0 8` and `401 87`.
fn may_be_moves(list: &str, tail: &str) -> bool {
    let mut words = tail.split(char::is_whitespace).map(without_closing_marks);
    let touching = words.next().unwrap_or_default();
    if touching.starts_with(|c: char| c.is_alphanumeric() || matches!(c, ',' | ';' | '-')) {
        return true;
    }
    // `4 0 8` goes on after a space. `408` does not, unless a space has broken it in two.
    if list.len() > 1 && list.chars().all(char::is_numeric) {
        words.any(|word| word.parse::<u64>().is_ok())
    } else {
        tail.contains(char::is_numeric)
    }
}

/// Splits `2.0.1.Your turn` into `2.0.1` and `.Your turn`. A value with no digit, or one like `4x`,
/// is a mistake. It stays whole, so that it cannot pass for another.
pub(super) fn split_tail(text: &str) -> (&str, &str) {
    let first_word = text.split(char::is_whitespace).next().unwrap_or_default();
    let value = first_word.trim_end_matches(|c: char| !c.is_ascii_digit());
    let tail = text.strip_prefix(value).unwrap_or_default();
    if value.is_empty() || tail.starts_with(|c: char| c.is_ascii_alphabetic()) {
        return (text, "");
    }
    (value, tail)
}

/// Removes invisible characters, and a tracker's keys after a second `?`. It also restores the `_`
/// in a name, which Markdown turns into `\_`, and which is still `%5F` if an app encoded the `%` again.
pub(super) fn tidy(text: &str) -> String {
    let text = decode(text).replace(is_invisible, "").replace(r"\_", "_");
    match text.trim().split_once('?') {
        Some((value, _tracker)) if !value.is_empty() => value.into(),
        _ => text.trim().into(),
    }
}

/// `408).` becomes `408`.
pub(super) fn without_closing_marks(text: &str) -> &str {
    text.trim_end_matches(|c: char| !c.is_alphanumeric())
}

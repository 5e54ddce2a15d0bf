//! Line breaks in a link. Mail wraps a long link, and a message's next line may follow one.
//!
//! **A line break ends a link that is whole before it, as a space does. Any other is dropped.** A
//! link is not whole while one of our keys follows, in the middle of an escape, or while its last
//! value is empty or only a part of a score or of `by`.

use super::{SentPair, pasted};
use crate::state::text;

const LINE_BREAKS: [char; 2] = ['\r', '\n'];

/// How many lines of one key or value are tried. The longest score fills seven lines of a mail.
const MAX_LINES: usize = 16;

/// Drops the line breaks inside an escape, before the query is decoded: `friend%3%0AD408` becomes
/// `friend%3D408`. Each other `%0A` or `%0D` becomes a real line break.
pub(crate) fn join_escapes(query: &str) -> String {
    let mut joined = String::new();
    for c in query.replace("%0D", "\r").replace("%0A", "\n").chars() {
        let is_in_escape = joined.chars().rev().take(2).any(|c| c == '%');
        if !(is_in_escape && LINE_BREAKS.contains(&c)) {
            joined.push(c);
        }
    }
    joined
}

/// The pair with our last key ends the link. All the others lose their line breaks.
pub(crate) fn join_lines(mut pairs: Vec<SentPair>) -> Vec<SentPair> {
    let last = pairs
        .iter()
        .enumerate()
        .rev()
        .find_map(|(index, (key, value))| Some((index, join_last_key(key, value)?)));
    for (index, (key, value)) in pairs.iter_mut().enumerate() {
        match &last {
            Some((last_index, last_key)) if index == *last_index => {
                key.clone_from(last_key);
                *value = join_last_value(key, value);
            }
            _ => {
                *key = key.replace(LINE_BREAKS, "");
                *value = value.replace(LINE_BREAKS, "");
            }
        }
    }
    pairs
}

/// Joins as many lines as still make a key of ours, and leaves the others as words after it:
/// `play⏎ers⏎Ann` becomes `players Ann`. Gives `None` for another program's key.
fn join_last_key(key: &str, value: &str) -> Option<String> {
    joinings(key)
        .rev()
        .map(|key| key.replace('\n', " "))
        .find(|key| pasted::our_key(key, value).is_some())
}

/// Joins as few lines as make the value whole: the score `2.0.⏎1⏎555` becomes `2.0.1⏎555`. The
/// breaks that remain are read as white space.
fn join_last_value(key: &str, value: &str) -> String {
    let whole = match pasted::our_key(key, value) {
        Some("score" | "swapped") => {
            joinings(value).find(|score| text::is_readable(&pasted::value(score)))
        }
        Some("by") => joinings(value).find(|by| pasted::six_digits(by).is_some()),
        // Any other value may be whole after its first line.
        _ => None,
    };
    whole.unwrap_or_else(|| value.into())
}

/// `text` with more and more of its lines joined: `a⏎b⏎c` gives `a⏎b⏎c`, then `ab⏎c`, then `abc`.
/// Each `⏎` that is left is one `\n`.
fn joinings(text: &str) -> impl DoubleEndedIterator<Item = String> + use<> {
    let lines: Vec<&str> = text
        .split(LINE_BREAKS)
        .filter(|line| !line.is_empty())
        .collect();
    let unjoined = lines.join("\n");
    (0..lines.len().min(MAX_LINES)).map(move |breaks| unjoined.replacen('\n', "", breaks))
}

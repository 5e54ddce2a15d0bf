//! A query string as keys and values.

use super::{damage, pasted, write::Pair};
use crate::state::text;

/// How often a query is decoded, at most. Each program that passes a link on may encode it again.
const MAX_DECODINGS: usize = 4;

/// How many lines of one key or value are tried. The longest score fills seven lines of a mail.
const MAX_LINES: usize = 16;

const LINE_BREAKS: [char; 2] = ['\r', '\n'];

/// Our keys in the order written, with their values. Other programs' keys are left out.
pub(super) struct Query(pub(super) Vec<Pair>);

impl Query {
    /// Fails if the link is damaged.
    pub(super) fn read(text: &str) -> Option<Self> {
        let sent = decode(text, MAX_DECODINGS).map(join_lines);
        let mut query = Self(Vec::new());
        for (key, value) in sent.filter(|sent| !damage::has_lost_moves(sent))? {
            // As in JSP, a repeated key counts once, with its first value.
            let key = pasted::our_key(&key, &value).filter(|key| !query.has(key));
            query.0.extend(key.map(|key| (key, value)));
        }
        Some(query)
    }

    pub(super) fn get(&self, wanted: &str) -> Option<&str> {
        let pair = self.0.iter().find(|(key, _)| *key == wanted);
        pair.map(|(_, value)| value.as_str())
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }
}

/// Fails if the query needs more decodings than are left.
fn decode(query: &str, decodings_left: usize) -> Option<Vec<(String, String)>> {
    let decodings_left = decodings_left.checked_sub(1)?;
    // An empty key must not be skipped, because the `&` before it may be what mail made of `=26`.
    let query = join_escapes(query).replace("&&", "&=&");
    // Read into a struct, one bad or repeated value would fail the whole query. A list cannot fail.
    let sent: Vec<(String, String)> = serde_urlencoded::from_str(&query).unwrap_or_default();
    let mut pairs = Vec::new();
    for (key, value) in sent {
        // In `undo?utm_source=x`, the value belongs to the tracker's key.
        let is_trackers = key.trim_start_matches('?').contains('?');
        let value = if is_trackers { String::new() } else { value };
        // If a link is encoded again, `friend%3D408` comes out as the one key `friend=408`.
        let has_escape = || pasted::decode(&join_escapes(&key)) != key;
        if key.contains(['=', '&']) || (value.is_empty() && has_escape()) {
            pairs.extend(decode(&key, decodings_left)?);
        } else {
            pairs.push((key, value));
        }
    }
    Some(pairs)
}

/// **A line break ends a link that is whole before it, as a space does. Any other is dropped.** A link
/// is not whole while one of our keys follows, or while its last value is empty, or a part of a score
/// or of a `by`.
fn join_lines(mut pairs: Vec<(String, String)>) -> Vec<(String, String)> {
    let mut our_key_follows = false;
    for (key, value) in pairs.iter_mut().rev() {
        // The longest reading counts, because `play` may go on with `ers`.
        let mut readings = joinings(key).rev().map(|key| key.replace('\n', " "));
        let is_last = |key: &String| !our_key_follows && pasted::our_key(key, value).is_some();
        let Some(last_key) = readings.find(is_last) else {
            (*key, *value) = (key.replace(LINE_BREAKS, ""), value.replace(LINE_BREAKS, ""));
            continue;
        };
        (*key, our_key_follows) = (last_key, true);
        let is_whole: fn(&String) -> bool = match pasted::our_key(key, value) {
            Some("score" | "swapped") => |score| text::is_readable(&pasted::value(score)),
            Some("by") => |by| pasted::six_digits(by).is_some(),
            // Any other last value keeps its breaks, which are then read as white space.
            _ => continue,
        };
        *value = joinings(value).find(is_whole).unwrap_or(value.clone());
    }
    pairs
}

/// Nor is a link whole in the middle of an escape, such as `%3D`.
fn join_escapes(query: &str) -> String {
    let mut joined = String::new();
    for c in query.replace("%0D", "\r").replace("%0A", "\n").chars() {
        let is_in_escape = joined.chars().rev().take(2).any(|c| c == '%');
        joined.extend(Some(c).filter(|c| !(is_in_escape && LINE_BREAKS.contains(c))));
    }
    joined
}

/// `text` with one `\n` between its lines, then without the first of these, and so on.
fn joinings(text: &str) -> impl DoubleEndedIterator<Item = String> + use<> {
    let mut lines: Vec<String> = text.split(LINE_BREAKS).map(String::from).collect();
    lines.retain(|line| !line.is_empty());
    (0..lines.len().min(MAX_LINES)).map(move |count| lines.join("\n").replacen('\n', "", count))
}

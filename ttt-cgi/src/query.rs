//! A query string as keys and values, without what chat and mail programs add to a link.

use std::collections::BTreeSet;

/// The pairs in the order written, with keys in lower case. As in JSP, a repeated key counts once,
/// with its first value.
pub(crate) fn pairs(query: &[u8]) -> Vec<(String, String)> {
    let mut seen = BTreeSet::new();
    form_urlencoded::parse(query)
        .map(|(key, value)| clean(&key, &value))
        .filter(|(key, _)| seen.insert(key.clone()))
        .collect()
}

fn clean(key: &str, value: &str) -> (String, String) {
    let key = key.replace(is_invisible, "").to_ascii_lowercase();
    // Mail writes `&` as `&amp;`, once more each time that it is forwarded.
    let key = key.trim().trim_start_matches("amp;");
    if value.is_empty() || key.contains('?') {
        (without_tail(key).into(), String::new())
    } else {
        (
            key.into(),
            without_tail(&value.replace(is_invisible, "")).into(),
        )
    }
}

/// Cuts off what may follow a link's end: a second `?` with a tracker's keys, words, punctuation.
fn without_tail(text: &str) -> &str {
    let text = text.split_once('?').map_or(text, |(link, _)| link).trim();
    let text = match text.split_once(char::is_whitespace) {
        // With a digit in it, the rest may be more moves.
        Some((link, rest)) if !rest.contains(char::is_numeric) => link,
        _ => text,
    };
    text.trim_end_matches(|c: char| !c.is_alphanumeric())
}

/// The soft hyphen, and the characters of no width that break a line or set its direction.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

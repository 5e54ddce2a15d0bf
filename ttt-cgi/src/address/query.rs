//! A query string as keys and values, without what chat and mail programs add to a link.

use std::collections::BTreeSet;

/// The pairs in the order written, with keys in lower case.
pub(crate) struct Query(pub(crate) Vec<(String, String)>);

impl Query {
    /// As in JSP, a repeated key counts once, with its first value. The values of the keys in
    /// `verbatim` are a person's own words, and keep every character.
    pub(crate) fn read(query: &str, verbatim: &[&str]) -> Self {
        let (mut pairs, mut seen) = (Self(Vec::new()), BTreeSet::new());
        // Read into a struct, one bad or repeated value would fail the whole query. A list cannot fail.
        let sent: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
        for (key, typed) in sent {
            let (key, value) = clean(&key, &typed);
            if seen.insert(key.clone()) {
                let value = if verbatim.contains(&&*key) {
                    typed
                } else {
                    value
                };
                pairs.0.push((key, value));
            }
        }
        pairs
    }

    pub(crate) fn get(&self, wanted: &str) -> Option<&str> {
        let pair = self.0.iter().find(|(key, _)| key == wanted);
        pair.map(|(_, value)| &**value)
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }
}

fn clean(key: &str, value: &str) -> (String, String) {
    let key = key.replace(is_invisible, "").to_ascii_lowercase();
    // Mail writes `&` as `&amp;`, once more each time that it is forwarded.
    let key = key.trim().trim_start_matches("amp;");
    if value.is_empty() || key.contains('?') {
        return (without_tail(key).into(), String::new());
    }
    let value = value.replace(is_invisible, "");
    // A value that is all tail is a mistake, and must not pass for an empty one.
    let kept = Some(without_tail(&value)).filter(|kept| !kept.is_empty());
    (key.into(), kept.unwrap_or(value.trim()).into())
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

//! A query string as keys and values.

use std::collections::BTreeSet;

/// The pairs in the order written, with keys in lower case. As in JSP, a repeated key counts once,
/// with its first value.
pub(crate) fn pairs(query: &[u8]) -> Vec<(String, String)> {
    let mut seen = BTreeSet::new();
    form_urlencoded::parse(query)
        .map(|(key, value)| (key.trim().to_ascii_lowercase(), value.into_owned()))
        .filter(|(key, _)| seen.insert(key.clone()))
        .collect()
}

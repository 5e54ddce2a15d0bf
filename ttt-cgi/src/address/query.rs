//! A query string as keys and values.

use std::collections::BTreeSet;

use super::pasted;

/// The pairs in the order written. Keys are tidied, and values are as they came.
pub(super) struct Query(pub(super) Vec<(String, String)>);

impl Query {
    pub(super) fn read(query: &str) -> Self {
        let mut pairs = decode(query);
        // As in JSP, a repeated key counts once, with its first value.
        let mut seen = BTreeSet::new();
        pairs.retain(|(key, _)| seen.insert(key.clone()));
        Self(pairs)
    }

    pub(super) fn get(&self, wanted: &str) -> Option<&str> {
        let pair = self.0.iter().find(|(key, _)| key == wanted);
        pair.map(|(_, value)| value.as_str())
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }
}

fn decode(query: &str) -> Vec<(String, String)> {
    // Read into a struct, one bad or repeated value would fail the whole query. A list cannot fail.
    let sent: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
    let mut pairs = Vec::new();
    for (key, value) in sent {
        if key.contains(['=', '&']) || key.contains("%3D") {
            // The link was encoded once too often, so `friend%3D408` came out as one key.
            pairs.extend(decode(&key));
        } else {
            pairs.push(pasted::pair(&key, value));
        }
    }
    pairs
}

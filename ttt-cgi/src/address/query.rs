//! A query string as keys and values.

use super::damage::{SentPair, lines, mail, pasted};
use super::write::Pair;

/// How often a query is decoded, at most. Each program that passes a link on may encode it again.
const MAX_DECODINGS: usize = 4;

/// Our keys in the order written, with their values. Other programs' keys are left out.
pub(super) struct Query(pub(super) Vec<Pair>);

impl Query {
    /// Fails if the link is damaged.
    pub(super) fn read(text: &str) -> Option<Self> {
        let sent = decode(text, MAX_DECODINGS)?;
        let sent = lines::join_lines(sent);
        if mail::has_lost_moves(&sent) {
            return None;
        }
        let mut query = Self(Vec::new());
        for (key, value) in sent {
            let Some(key) = pasted::our_key(&key, &value) else {
                continue;
            };
            // As in JSP, a repeated key counts once, with its first value.
            if !query.has(key) {
                query.0.push((key, value));
            }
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
fn decode(query: &str, decodings_left: usize) -> Option<Vec<SentPair>> {
    if decodings_left == 0 {
        return None;
    }
    // An empty key must not be skipped, because the `&` before it may be what mail made of `=26`.
    let query = lines::join_escapes(query).replace("&&", "&=&");
    // Read into a struct, one bad or repeated value would fail the whole query. A list cannot fail.
    let sent: Vec<SentPair> = serde_urlencoded::from_str(&query).unwrap_or_default();
    let mut pairs = Vec::new();
    for (key, mut value) in sent {
        // In `undo?utm_source=x`, the value belongs to the tracker's key.
        if key.trim_start_matches('?').contains('?') {
            value.clear();
        }
        if was_encoded_again(&key, &value) {
            pairs.extend(decode(&key, decodings_left - 1)?);
        } else {
            pairs.push((key, value));
        }
    }
    Some(pairs)
}

/// Whether a key is a whole query. Encoded once more, `friend=408` comes out as a key with a `=` in
/// it. Encoded twice more, it comes out as the key `friend%3D408`, with no value.
fn was_encoded_again(key: &str, value: &str) -> bool {
    let has_escape = || pasted::decode(&lines::join_escapes(key)) != key;
    key.contains(['=', '&']) || (value.is_empty() && has_escape())
}

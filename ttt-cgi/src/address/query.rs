//! A query string as keys and values.

use std::collections::BTreeSet;

use super::{damage, pasted};
use crate::refusal::Refusal;

/// How often a query is decoded, at most. Each program that passes a link on may encode it again.
const MAX_DECODINGS: usize = 4;

/// The pairs in the order written. Keys are tidied, and values are as they came.
pub(super) struct Query(pub(super) Vec<(String, String)>);

impl Query {
    pub(super) fn read(query: &str) -> Result<Self, Refusal> {
        if damage::has_lost_moves(query) {
            return Err(Refusal::Damaged);
        }
        let mut pairs = decode(query, MAX_DECODINGS).ok_or(Refusal::Damaged)?;
        // As in JSP, a repeated key counts once, with its first value.
        let mut seen = BTreeSet::new();
        pairs.retain(|(key, _)| seen.insert(key.clone()));
        Ok(Self(pairs))
    }

    pub(super) fn get(&self, wanted: &str) -> Option<&str> {
        let pair = self.0.iter().find(|(key, _)| key == wanted);
        pair.map(|(_, value)| value.as_str())
    }

    pub(super) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }
}

/// Fails if the query needs more decodings than are left.
fn decode(query: &str, decodings_left: usize) -> Option<Vec<(String, String)>> {
    let decodings_left = decodings_left.checked_sub(1)?;
    // Read into a struct, one bad or repeated value would fail the whole query. A list cannot fail.
    let sent: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
    let mut pairs = Vec::new();
    for (key, value) in sent {
        // If a link is encoded again, `friend%3D408` comes out as the one key `friend=408`.
        let is_encoded = pasted::is_bare(&key, &value) && pasted::decode(&key) != key;
        if key.contains(['=', '&']) || is_encoded {
            pairs.extend(decode(&key, decodings_left)?);
        } else {
            pairs.push(pasted::pair(&key, value));
        }
    }
    Some(pairs)
}

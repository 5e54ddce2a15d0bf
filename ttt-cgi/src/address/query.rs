//! A query string as keys and values.

use super::{damage, pasted, write::Pair};
use crate::refusal::Refusal;

/// How often a query is decoded, at most. Each program that passes a link on may encode it again.
const MAX_DECODINGS: usize = 4;

/// Our keys in the order written, with their values. Other programs' keys are left out.
pub(super) struct Query(pub(super) Vec<Pair>);

impl Query {
    pub(super) fn read(text: &str) -> Result<Self, Refusal> {
        let sent = decode(text, MAX_DECODINGS).filter(|sent| !damage::has_lost_moves(sent));
        let mut query = Self(Vec::new());
        for (key, value) in sent.ok_or(Refusal::Damaged)? {
            // As in JSP, a repeated key counts once, with its first value.
            let key = pasted::our_key(&key, &value).filter(|key| !query.has(key));
            query.0.extend(key.map(|key| (key, value)));
        }
        Ok(query)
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
    let query = query.replace("&&", "&=&");
    // Read into a struct, one bad or repeated value would fail the whole query. A list cannot fail.
    let sent: Vec<(String, String)> = serde_urlencoded::from_str(&query).unwrap_or_default();
    let mut pairs = Vec::new();
    for (key, value) in sent {
        let (key, value) = pasted::pair(&key, &value);
        // If a link is encoded again, `friend%3D408` comes out as the one key `friend=408`.
        if key.contains(['=', '&']) || (value.is_empty() && pasted::decode(&key) != key) {
            pairs.extend(decode(&key, decodings_left)?);
        } else {
            pairs.push((key, value));
        }
    }
    Some(pairs)
}

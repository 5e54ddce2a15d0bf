//! The cookie's formats, which `docs/reference.md` spells out.
//!
//! Visitors keep it for a year, so a new format needs a new number, and the old ones stay readable.

use std::str;

use crate::{names::Names, saved::Saved, state::State, state_text};

/// The two cookies that can come before an address's own, and that one. With its predecessor in
/// its list, no value returns that another cookie may have listed.
pub(crate) const MAX_LISTED: usize = 3;

/// A value's 32-bit FNV-1a hash. It is part of format 2, and the standard hasher may change.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Fingerprint(u32);

impl Fingerprint {
    pub(crate) fn of(value: &[u8]) -> Self {
        let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(value.iter().fold(0x811c_9dc5, mix))
    }
}

pub(crate) fn encode(saved: &Saved, listed: &[Fingerprint]) -> String {
    let state = encode_state(&saved.state);
    if saved.state.names == Names::default() && saved.offer.is_none() && listed.is_empty() {
        return format!("1.{state}");
    }
    let offer = saved.offer.as_ref().map(encode_state).unwrap_or_default();
    let listed: Vec<String> = listed.iter().map(|print| print.0.to_string()).collect();
    format!("2.{state}:{offer}:{}", listed.join("."))
}

pub(crate) fn decode(value: &[u8]) -> Option<(Saved, Vec<Fingerprint>)> {
    let [state, offer, listed] = match str::from_utf8(value).ok()?.split_once('.')? {
        ("1", state) => [state, "", ""],
        ("2", parts) => parts.splitn(3, ':').collect::<Vec<_>>().try_into().ok()?,
        _ => return None,
    };
    let saved = Saved {
        state: decode_state(state)?,
        offer: match offer {
            "" => None,
            offer => Some(decode_state(offer)?),
        },
    };
    let listed = listed
        .splitn(MAX_LISTED, '.')
        .filter(|print| !print.is_empty())
        .map(|print| print.parse().ok().map(Fingerprint));
    Some((saved, listed.collect::<Option<_>>()?))
}

fn encode_state(state: &State) -> String {
    format!("{}.{}", state.game(), state_text::write(state))
}

fn decode_state(text: &str) -> Option<State> {
    let (moves, rest) = text.split_once('.')?;
    state_text::read(moves.parse().ok()?, rest)
}

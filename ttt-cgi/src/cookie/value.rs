//! The cookie's formats, which `docs/reference.md` spells out.
//!
//! Visitors keep it for a year, so a new format needs a new number, and the old ones stay readable.

use std::str;

use crate::state::{Saved, State, text};

/// How many older cookies a new one lists, which keeps it short. In the parent module's example, C
/// lists A, which is in its way, and B, which it replaces. Doubled slashes in an address can put one
/// more cookie in the way, and so three are enough.
///
/// B is listed although it is gone, so that C differs from every value before it. Otherwise a move
/// and its Undo could bring back a value that some other cookie still overrules.
pub(super) const MAX_OVERRULED: usize = 3;

/// Stands for a cookie's value: its 32-bit FNV-1a hash. The hash is part of format 2, so it cannot
/// be the standard library's, which may change. Equal values have one fingerprint, so an outer
/// install's cookie can by chance overrule that of an install in a subfolder.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fingerprint(u32);

impl Fingerprint {
    fn of(value: &[u8]) -> Self {
        let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        Self(value.iter().fold(0x811c_9dc5, mix))
    }
}

/// A cookie of ours that could be read.
pub(super) struct Cookie {
    pub(super) saved: Saved,
    pub(super) fingerprint: Fingerprint,
    /// The cookies that were there when this one was written, and so are older.
    pub(super) overrules: Vec<Fingerprint>,
}

pub(super) fn write(saved: &Saved, overrules: &[Fingerprint]) -> String {
    let state = write_state(&saved.state);
    if saved.state.names.is_empty() && saved.earlier.is_none() && overrules.is_empty() {
        return format!("1.{state}");
    }
    let offer = saved.earlier.as_ref().map(write_state).unwrap_or_default();
    let overrules: Vec<String> = overrules.iter().map(|hash| hash.0.to_string()).collect();
    format!("2.{state}:{offer}:{}", overrules.join("."))
}

pub(super) fn read(value: &[u8]) -> Option<Cookie> {
    let [state, offer, overrules] = match str::from_utf8(value).ok()?.split_once('.')? {
        ("1", state) => [state, "", ""],
        ("2", parts) => parts.splitn(3, ':').collect::<Vec<_>>().try_into().ok()?,
        _ => return None,
    };
    let saved = Saved {
        state: read_state(state)?,
        earlier: match offer {
            "" => None,
            offer => Some(read_state(offer)?),
        },
    };
    let overrules = overrules
        .splitn(MAX_OVERRULED, '.')
        .filter(|hash| !hash.is_empty())
        .map(|hash| hash.parse().ok().map(Fingerprint));
    Some(Cookie {
        saved,
        fingerprint: Fingerprint::of(value),
        overrules: overrules.collect::<Option<_>>()?,
    })
}

fn write_state(state: &State) -> String {
    format!("{}.{}", state.game(), text::write(state))
}

/// The moves are replayed through the rules, so no cookie gives an impossible board.
fn read_state(state: &str) -> Option<State> {
    let (moves, rest) = state.split_once('.')?;
    text::read(moves.parse().ok()?, rest)
}

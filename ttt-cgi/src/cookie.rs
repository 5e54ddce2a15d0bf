//! The cookie among the headers: which one counts, and how it is set.

use crate::cookie_value::{self, Fingerprint};
use crate::{Mount, request::Values, saved::Saved};

const YEAR_IN_SECONDS: u32 = 365 * 24 * 60 * 60;

/// How many readable cookies of our name are looked at. An address has at most two before its own,
/// and after it one for each install further out.
const MAX_COOKIES: usize = 16;

/// What a request brought with it.
pub(crate) struct Jar {
    pub(crate) found: Found,
    /// The cookies that the next one written overrules.
    overruled: Vec<Fingerprint>,
    mount: Mount,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Found {
    Readable,
    Unreadable,
    Missing,
}

impl Jar {
    /// Gives what the cookie holds, or else a fresh game.
    ///
    /// A browser may hold several cookies of our name, under different paths, and always send first
    /// one that this address cannot overwrite. So a cookie lists those that came when it was
    /// written, and the first that no other lists counts.
    pub(crate) fn read(headers: &Values<'_>, mount: Mount) -> (Self, Saved) {
        let name = name(mount);
        let mut ours = headers
            .iter()
            // Some servers join two Cookie headers with a comma.
            .flat_map(|header| header.split(|byte| matches!(byte, b';' | b',')))
            .filter_map(|pair| pair.trim_ascii().strip_prefix(name.as_bytes()))
            .filter_map(|rest| rest.trim_ascii().strip_prefix(b"="))
            .map(<[u8]>::trim_ascii)
            .peekable();
        let any_came = ours.peek().is_some();
        let readable: Vec<_> = ours
            .filter_map(|value| Some((Fingerprint::of(value), cookie_value::decode(value)?)))
            .take(MAX_COOKIES)
            .collect();

        let is_listed = |print| readable.iter().any(|(_, (_, list))| list.contains(print));
        let counting = readable.iter().find(|(print, _)| !is_listed(print));
        let (found, saved) = match counting.or(readable.first()) {
            Some((_, (saved, _))) => (Found::Readable, saved.clone()),
            None if any_came => (Found::Unreadable, Saved::default()),
            None => (Found::Missing, Saved::default()),
        };
        let several = readable.iter().filter(|_| readable.len() > 1);
        let jar = Self {
            found,
            overruled: several
                .map(|(print, _)| *print)
                .take(cookie_value::MAX_LISTED)
                .collect(),
            mount,
        };
        (jar, saved)
    }

    /// The value of a `Set-Cookie` header.
    ///
    /// It has no `Path`, so it belongs to the folder that the browser sees, behind a proxy too.
    /// With `SameSite=Strict`, arriving by a link from another site would lose the game.
    pub(crate) fn write(&self, saved: &Saved) -> String {
        let (name, value) = (
            name(self.mount),
            cookie_value::encode(saved, &self.overruled),
        );
        let secure = if self.mount.https { "; Secure" } else { "" };
        format!("{name}={value}; Max-Age={YEAR_IN_SECONDS}; HttpOnly; SameSite=Lax{secure}")
    }
}

/// An address with a path after the program has a game of its own.
fn name(mount: Mount) -> String {
    match mount.depth {
        0 => "ttt".into(),
        depth => format!("ttt{depth}"),
    }
}

//! The cookie, which carries the game of two people at one screen.
//!
//! A browser may hold several cookies of our name, one for each folder, and may always send first
//! one that the address in use cannot overwrite. The game would then never move. So a new cookie
//! lists the ones that it overrules. `docs/reference.md` works through an example.

mod value;

use value::{Cookie, Fingerprint, MAX_OVERRULED};

use crate::request::{Mount, Request};
use crate::state::Saved;

const YEAR_IN_SECONDS: u32 = 365 * 24 * 60 * 60;

/// How many readable cookies of our name are looked at. A real browser sends a few: one for each
/// folder on the way to the program in which a game was played.
const MAX_COOKIES: usize = 16;

/// The cookies of our name that a request brought.
pub(crate) struct Jar {
    pub(crate) found: Found,
    /// In the order in which they came.
    readable: Vec<Cookie>,
    mount: Mount,
}

/// What became of the search for a saved state.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Found {
    Readable,
    Unreadable,
    Missing,
}

impl Jar {
    pub(crate) fn read(request: &Request<'_>) -> Self {
        let values = values_named(&name(request.mount), &request.cookies);
        let readable = values.iter().copied().filter_map(value::read);
        let readable: Vec<Cookie> = readable.take(MAX_COOKIES).collect();
        let found = if values.is_empty() {
            Found::Missing
        } else if readable.is_empty() {
            Found::Unreadable
        } else {
            Found::Readable
        };
        Self {
            found,
            readable,
            mount: request.mount,
        }
    }

    /// What the first cookie that no other overrules holds, or else a fresh game.
    pub(crate) fn saved(&self) -> Saved {
        let is_overruled = |cookie: &Cookie| {
            let mut others = self.readable.iter();
            others.any(|other| other.overrules.contains(&cookie.fingerprint))
        };
        let newest = self.readable.iter().find(|cookie| !is_overruled(cookie));
        match newest.or(self.readable.first()) {
            Some(cookie) => cookie.saved.clone(),
            None => Saved::default(),
        }
    }

    /// The value of a `Set-Cookie` header.
    ///
    /// It has no `Path`, so it belongs to the folder that the browser sees, behind a proxy too.
    /// With `SameSite=Strict`, a visitor who came by a link from another site would lose the game.
    pub(crate) fn write(&self, saved: &Saved) -> String {
        let name = name(self.mount);
        let value = value::write(saved, &self.to_overrule());
        let secure = if self.mount.https { "; Secure" } else { "" };
        format!("{name}={value}; Max-Age={YEAR_IN_SECONDS}; HttpOnly; SameSite=Lax{secure}")
    }

    /// A cookie that came alone is nearly always the one that is about to be overwritten.
    fn to_overrule(&self) -> Vec<Fingerprint> {
        if self.readable.len() == 1 {
            return Vec::new();
        }
        let first = self.readable.iter().take(MAX_OVERRULED);
        first.map(|cookie| cookie.fingerprint).collect()
    }
}

/// See [`Mount::depth`].
fn name(mount: Mount) -> String {
    match mount.depth {
        0 => "ttt".into(),
        depth => format!("ttt{depth}"),
    }
}

/// The value of each `name=value` in these `Cookie` headers.
fn values_named<'a>(name: &str, headers: &[&'a [u8]]) -> Vec<&'a [u8]> {
    headers
        .iter()
        // Some servers join two headers with a comma.
        .flat_map(|header| header.split(|byte| matches!(byte, b';' | b',')))
        .filter_map(|pair| pair.trim_ascii().strip_prefix(name.as_bytes()))
        .filter_map(|rest| rest.trim_ascii().strip_prefix(b"="))
        .map(<[u8]>::trim_ascii)
        .collect()
}

//! The cookie, which carries the game of two people at one screen.
//!
//! A browser may hold several cookies of our name. It files each under the folder of the address
//! that set it, sends those of deeper folders first, and does not say which is which. So a new
//! cookie lists the older ones that it *overrules*. Suppose that one install has two addresses:
//!
//! | The visitor       | The browser sends | We set                                          |
//! |-------------------|-------------------|-------------------------------------------------|
//! | plays at `/ttt/`  | nothing           | A, which is filed under `/ttt`                  |
//! | clicks at `/ttt`  | A                 | B, which is filed under `/`, so A stays         |
//! | clicks once more  | A, then B         | C, which replaces B, and overrules A and B      |
//! | goes on playing   | A, then C         | a cookie based on C, because A is overruled     |
//!
//! The visitor loses one click, the one that made B, because A comes first and nothing overrules it
//! yet. Without the list, they would lose every later click too. A counter would not do: with a
//! higher count, an outer install's game would replace one in a subfolder.

mod browser;
mod header;
mod value;

use value::{Cookie, Fingerprint, MAX_OVERRULED};

use crate::request::{Mount, Request};
use crate::state::Saved;

pub(crate) use browser::{Browser, BrowserNumber};

/// How many readable cookies of our name are looked at. A real browser sends a few: one for each
/// folder on the way to the program in which a game was played.
const MAX_COOKIES: usize = 16;

/// The cookies of ours that a request brought.
pub(crate) struct Jar {
    pub(crate) found: Found,
    pub(crate) browser: Browser,
    /// The saved games, in the order in which they came.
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
        let values = header::values_named(&name(request.mount), &request.cookies);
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
            browser: Browser::read(request),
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
    pub(crate) fn write(&self, saved: &Saved) -> String {
        let value = value::write(saved, &self.to_overrule());
        header::set(&name(self.mount), &value, self.mount)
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

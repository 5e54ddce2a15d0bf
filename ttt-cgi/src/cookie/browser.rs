//! The random number by which a browser knows its own links in a game with a friend.
//!
//! A list of the links that the browser made would not do, because everybody's first link is the
//! same one.

use std::str;

use super::header;
use crate::request::{Mount, Request};

const NAME: &str = "ttt-by";

/// It has six digits, so two friends draw the same one once in 900,000 times.
pub(crate) type BrowserNumber = u64;

/// The browser that sent a request.
pub(crate) struct Browser {
    /// The numbers in its cookies. It may have one for each folder on the way to the program.
    kept: Vec<BrowserNumber>,
    /// The number that it is given if it has none.
    drawn: Option<BrowserNumber>,
    /// Whether any cookie came, of whatever name.
    pub(crate) keeps_cookies: bool,
}

impl Browser {
    pub(super) fn read(request: &Request<'_>) -> Self {
        let values = header::values_named(NAME, &request.cookies).into_iter();
        Self {
            kept: values
                .filter_map(|value| str::from_utf8(value).ok()?.parse().ok())
                .collect(),
            drawn: request
                .mount
                .random
                .map(|random| 100_000 + random % 900_000),
            keeps_cookies: request.cookies.iter().any(|header| !header.is_empty()),
        }
    }

    /// The number for its links.
    pub(crate) fn number(&self) -> Option<BrowserNumber> {
        self.kept.first().copied().or(self.drawn)
    }

    pub(crate) fn sent_a_number(&self) -> bool {
        !self.kept.is_empty()
    }

    pub(crate) fn has(&self, number: BrowserNumber) -> bool {
        self.kept.contains(&number) || self.number() == Some(number)
    }

    /// The value of a `Set-Cookie` header, if the browser has yet to get its number.
    pub(crate) fn write(&self, mount: Mount) -> Option<String> {
        let number = self.drawn.filter(|_| self.kept.is_empty())?;
        Some(header::set(NAME, &number.to_string(), mount))
    }
}

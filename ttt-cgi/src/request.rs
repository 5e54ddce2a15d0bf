//! All that the handler knows of a request.

use std::borrow::Cow;

use cgi::http::{HeaderValue, Method};
use ttt_core::LinkTarget;

const COOKIE: &str = "cookie";
const REFERER: &str = "referer";
const FETCH_SITE: &str = "sec-fetch-site";
const PREFETCH: [&str; 3] = ["sec-purpose", "purpose", "x-moz"];

/// Every header that is read here, so that the gateway can pass on these and no others.
pub(crate) const HEADERS: [&str; 6] = [
    COOKIE,
    REFERER,
    FETCH_SITE,
    PREFETCH[0],
    PREFETCH[1],
    PREFETCH[2],
];

/// The longest query, in bytes as the visitor sent it.
pub(crate) const MAX_QUERY_LENGTH: usize = 8 * 1024;

/// A longer `Referer` is not read. No page of ours has such an address.
const MAX_REFERER_LENGTH: usize = 8 * 1024;

/// The gateway has to percent-encode a query to put it in a `Uri`, which can make it three times as
/// long. It adds this to the request, so that the limit counts what the visitor sent.
#[derive(Clone, Copy)]
pub(crate) struct QueryLengthAsSent(pub(crate) usize);

pub(crate) struct Request<'a> {
    pub(crate) method: &'a Method,
    pub(crate) query: &'a str,
    /// In bytes, as the visitor sent it.
    pub(crate) query_length: usize,
    /// The `Cookie` headers. They are bytes, because other programs' cookies need not be text.
    pub(crate) cookies: Vec<&'a [u8]>,
    /// The address of the page that the visitor came from, or nothing.
    referer: Cow<'a, str>,
    /// Whether the browser is only fetching the page in advance, in case of a click.
    pub(crate) is_prefetch: bool,
    pub(crate) fetch_site: FetchSite,
    pub(crate) mount: Mount,
}

/// Whose page caused the request. Browsers say so only over HTTPS and to loopback.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FetchSite {
    Own,
    /// Another port or subdomain counts too.
    Other,
    Unknown,
}

impl<'a> Request<'a> {
    pub(crate) fn read(request: &'a cgi::Request, mount: Mount) -> Self {
        let query = request.uri().query().unwrap_or_default();
        let as_sent = request.extensions().get::<QueryLengthAsSent>();
        let values = |name: &str| {
            request
                .headers()
                .get_all(name)
                .iter()
                .map(HeaderValue::as_bytes)
        };
        let says = |name: &str, word: &str| {
            values(name).any(|value| {
                String::from_utf8_lossy(value)
                    .to_ascii_lowercase()
                    .contains(word)
            })
        };
        let referer = values(REFERER).find(|value| value.len() <= MAX_REFERER_LENGTH);
        let fetch_site = if says(FETCH_SITE, "cross-site") || says(FETCH_SITE, "same-site") {
            FetchSite::Other
        } else if says(FETCH_SITE, "same-origin") {
            FetchSite::Own
        } else {
            FetchSite::Unknown
        };
        Self {
            method: request.method(),
            query,
            query_length: as_sent.map_or(query.len(), |length| length.0),
            cookies: values(COOKIE).collect(),
            referer: String::from_utf8_lossy(referer.unwrap_or_default()),
            is_prefetch: PREFETCH.into_iter().any(|name| says(name, "prefetch")),
            fetch_site,
            mount,
        }
    }

    pub(crate) fn is_get_or_head(&self) -> bool {
        self.method == Method::GET || self.method == Method::HEAD
    }

    /// The query of the page that the visitor came from, or nothing.
    pub(crate) fn referer_query(&self) -> &str {
        self.referer.split_once('?').unwrap_or_default().1
    }

    /// Whether `Referer` is no more than `https://example.org/`.
    pub(crate) fn has_only_origin(&self) -> bool {
        self.referer.ends_with('/') && self.referer.matches('/').count() == 3
    }

    /// Whether the address was opened from a chat or the like.
    pub(crate) fn is_from_outside(&self) -> bool {
        match self.fetch_site {
            FetchSite::Own => false,
            FetchSite::Other => true,
            FetchSite::Unknown => self.referer.is_empty(),
        }
    }
}

/// What [`respond`](crate::respond) needs besides the request: how the program is reached, and a
/// random number. The default is `TicTacToe.jsp` over plain HTTP, and no number.
///
/// # Examples
///
/// ```
/// let mut mount = ttt_cgi::Mount::default();
/// mount.target = ttt_cgi::LinkTarget::SamePage;
/// mount.https = true;
///
/// let response = ttt_cgi::respond(&ttt_cgi::http::Request::default(), mount);
/// assert!(response.headers()["Set-Cookie"].as_bytes().ends_with(b"; Secure"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mount {
    /// Where the empty cells link to. `Jsp` is right only if the address ends in `/TicTacToe.jsp`.
    pub target: LinkTarget,
    /// How many folders below the program's plain address the visitor is: 0 at `/ttt.cgi`, 1 at
    /// `/ttt.cgi/` and 2 at `/ttt.cgi/a/b`. Leave it at 0 if the game has only one address.
    ///
    /// A browser keeps a separate cookie for each folder, and sends the deeper ones first. So that
    /// they cannot be mixed up, each depth has a cookie name of its own: `ttt`, `ttt1`, `ttt2`.
    pub depth: usize,
    /// Whether the visitor came over HTTPS, which makes the cookie `Secure`.
    pub https: bool,
    /// Any random number, drawn afresh for each request. A browser that plays with a friend keeps six
    /// digits made from it, and so knows its own links later. Without it, whoever opens a link that
    /// they have sent gets their friend's side.
    pub random: Option<u64>,
}

//! All that the handler reads of a request, whether the gateway or a caller of `respond` brings it.

use std::borrow::Cow;

use cgi::http::Method;

/// The values of one header. They are bytes: other programs' cookies need not be text.
pub(crate) type Values<'a> = Vec<Cow<'a, [u8]>>;

pub(crate) struct Request<'a> {
    pub(crate) method: Method,
    /// As the visitor sent it.
    pub(crate) query: Cow<'a, [u8]>,
    pub(crate) cookies: Values<'a>,
    pub(crate) prefetch: bool,
    /// Whether the browser says that a page of another origin caused the request.
    pub(crate) from_elsewhere: bool,
}

impl<'a> Request<'a> {
    /// `header` looks a header up by its name.
    pub(crate) fn new(
        method: Method,
        query: Cow<'a, [u8]>,
        header: &dyn Fn(&str) -> Values<'a>,
    ) -> Self {
        let has = |name: &str, word: &str| {
            header(name)
                .iter()
                .flat_map(|value| value.windows(word.len()))
                .any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
        };
        Self {
            method,
            query,
            cookies: header("cookie"),
            prefetch: ["sec-purpose", "purpose", "x-moz"]
                .into_iter()
                .any(|name| has(name, "prefetch")),
            // That is `cross-site` or `same-site`, and not `same-origin` or `none`.
            from_elsewhere: has("sec-fetch-site", "-site"),
        }
    }
}

impl<'a> From<&'a cgi::Request> for Request<'a> {
    fn from(request: &'a cgi::Request) -> Self {
        let query = request.uri().query().unwrap_or_default().as_bytes();
        Self::new(request.method().clone(), query.into(), &|name| {
            let values = request.headers().get_all(name).iter();
            values.map(|value| value.as_bytes().into()).collect()
        })
    }
}

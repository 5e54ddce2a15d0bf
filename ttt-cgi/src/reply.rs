//! A page and the headers around it, for the gateway or for a caller of `respond`.

use cgi::http::{HeaderValue, StatusCode};

use crate::page::Document;

const POLICY: &str = concat!(
    "default-src 'none'; style-src 'unsafe-hashes' ",
    env!("STYLE_HASHES"),
    "; img-src data:; form-action 'self'; base-uri 'none'"
);

/// Not a `cgi::Response`, whose map of headers and copy of the stylesheet the executable would pay
/// for in every process.
pub(crate) struct Reply {
    pub(crate) status: StatusCode,
    /// Every value is ASCII of our own making.
    pub(crate) headers: Vec<(&'static str, String)>,
    pub(crate) page: Document,
}

impl Reply {
    pub(crate) fn html(status: StatusCode, robots: &str, page: Document) -> Self {
        let headers = [
            ("content-type", "text/html; charset=utf-8"),
            // lynx shows stale boards unless it has both, in this order.
            ("cache-control", "no-store, no-cache"),
            ("content-security-policy", POLICY),
            ("x-content-type-options", "nosniff"),
            ("x-robots-tag", robots),
        ];
        let headers = headers.map(|(name, value)| (name, value.into())).into();
        Self {
            status,
            headers,
            page,
        }
    }

    /// Sends the browser on, so that reload and Back repeat nothing. The page goes along for
    /// clients that do not follow.
    ///
    /// RFC 3875 asks for an absolute `Location`, but only a relative one is right behind a proxy.
    pub(crate) fn redirect(mut self, location: String) -> Self {
        self.status = StatusCode::SEE_OTHER;
        // Python's server turns every status into 200. A browser then follows this header instead.
        let refresh = format!("0; url={location}");
        self.headers
            .extend([("location", location), ("refresh", refresh)]);
        self
    }
}

impl From<Reply> for cgi::Response {
    fn from(reply: Reply) -> Self {
        let mut response = cgi::html_response(reply.status, reply.page.parts().concat());
        for (name, value) in reply.headers {
            if let Ok(value) = HeaderValue::try_from(value) {
                response.headers_mut().insert(name, value);
            }
        }
        response
    }
}

//! The headers around a page.

use cgi::http::{HeaderName, HeaderValue, StatusCode, header};
use maud::Markup;

const POLICY: &str = concat!(
    "default-src 'none'; style-src 'unsafe-hashes' ",
    env!("STYLE_HASHES"),
    "; img-src data:; form-action 'self'; base-uri 'none'"
);

pub(crate) fn html(status: StatusCode, robots: &str, page: Markup) -> cgi::Response {
    let mut response = cgi::html_response(status, page);
    for (name, value) in [
        // lynx shows stale boards unless it has both, in this order.
        (header::CACHE_CONTROL, "no-store, no-cache"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (HeaderName::from_static("x-robots-tag"), robots),
    ] {
        set(&mut response, name, value);
    }
    response
}

/// Sends the browser on, so that reload and Back repeat nothing. The page goes along for clients
/// that do not follow.
///
/// RFC 3875 asks for an absolute `Location`, but only a relative one is right behind a proxy.
pub(crate) fn redirect(mut response: cgi::Response, location: &str) -> cgi::Response {
    *response.status_mut() = StatusCode::SEE_OTHER;
    set(&mut response, header::LOCATION, location);
    // Python's server turns every status into 200. A browser then follows this header instead.
    set(
        &mut response,
        header::REFRESH,
        &format!("0; url={location}"),
    );
    response
}

/// Every value is ASCII of our own making, which a header always takes.
pub(crate) fn set(response: &mut cgi::Response, name: HeaderName, value: &str) {
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(name, value);
    }
}

//! The headers around a page.

use cgi::http::header::{self, HeaderName};
use cgi::http::{HeaderValue, StatusCode};

use crate::{address::Address, page::Page, refusal::Refusal};

/// The page may load nothing, and use only its own styles. `build.rs` works out their hashes.
const POLICY: &str = concat!(
    "default-src 'none'; style-src 'unsafe-hashes' ",
    env!("STYLE_HASHES"),
    "; img-src data:; form-action 'self'; base-uri 'none'"
);

const SCRIPT_POLICY: &str = concat!("; script-src ", env!("SCRIPT_HASH"));

const X_ROBOTS_TAG: HeaderName = HeaderName::from_static("x-robots-tag");

pub(crate) fn ok(page: Page) -> cgi::Response {
    html(StatusCode::OK, page)
}

/// Sends the browser on, so that reload and Back repeat no action. The page goes along for clients
/// that do not follow.
///
/// RFC 3875 asks for an absolute `Location`, but only a relative one is right behind a proxy.
pub(crate) fn redirect(to: &Address, page: Page) -> cgi::Response {
    let mut response = html(StatusCode::SEE_OTHER, page);
    let to = to.to_string();
    set(&mut response, header::LOCATION, &to);
    // Python's server turns every status into 200. A browser then follows this header instead.
    set(&mut response, header::REFRESH, &format!("0; url={to}"));
    response
}

pub(crate) fn refused(refusal: &Refusal, page: Page) -> cgi::Response {
    let mut response = html(refusal.status(), page);
    if matches!(refusal, Refusal::Method) {
        set(&mut response, header::ALLOW, "GET, HEAD");
    }
    response
}

pub(crate) fn set_cookie(response: &mut cgi::Response, cookie: &str) {
    set(response, header::SET_COOKIE, cookie);
}

fn html(status: StatusCode, page: Page) -> cgi::Response {
    let mut response = cgi::html_response(status, page.html);
    // lynx shows stale boards unless it gets both words, in this order.
    set(&mut response, header::CACHE_CONTROL, "no-store, no-cache");
    let script_policy = if page.has_script { SCRIPT_POLICY } else { "" };
    set(
        &mut response,
        header::CONTENT_SECURITY_POLICY,
        &[POLICY, script_policy].concat(),
    );
    set(&mut response, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    set(&mut response, X_ROBOTS_TAG, page.robots);
    response
}

/// Every value is printable ASCII of our own making, so none is ever left out.
fn set(response: &mut cgi::Response, name: HeaderName, value: &str) {
    if let Ok(value) = HeaderValue::from_str(value) {
        response.headers_mut().insert(name, value);
    }
}

//! The headers around a page or a file.

use cgi::http::header::{self, HeaderName};
use cgi::http::{HeaderValue, StatusCode};

use crate::page::{Asset, Page, Release};
use crate::{address::Address, refusal::Refusal};

/// A page may load styles and its icon from its own site. Of inline styles, it may have only the
/// colours of the exam's two marks, whose hashes `build.rs` works out.
const POLICY: &str = concat!(
    "default-src 'none'; style-src 'unsafe-hashes' ",
    env!("COLOUR_HASHES"),
    " 'self'; img-src 'self'; form-action 'self'; base-uri 'none'"
);

const SCRIPT_POLICY: &str = "; script-src 'self'";

/// lynx shows stale boards unless it gets both words, in this order.
const NEVER_KEEP: &str = "no-store, no-cache";

/// For the browser alone: a shared cache that ignores queries would send the file in place of the game.
const KEEP_FOR_A_YEAR: &str = "private, max-age=31536000, immutable";

const X_ACCEL_EXPIRES: HeaderName = HeaderName::from_static("x-accel-expires");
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

pub(crate) fn file(asset: &Asset, release: Release) -> cgi::Response {
    let mut response = cgi::binary_response(StatusCode::OK, asset.content_type, asset.text.into());
    let caching = match release {
        Release::This => KEEP_FOR_A_YEAR,
        // Today's text is better than none, but it must not be kept under another text's address.
        Release::Other => NEVER_KEEP,
    };
    set(&mut response, header::CACHE_CONTROL, caching);
    // Without a name, Chromium saves a page's stylesheet with no `.css`, and then will not load it.
    let disposition = format!("inline; filename={}", asset.file_name);
    set(&mut response, header::CONTENT_DISPOSITION, &disposition);
    set(&mut response, header::X_CONTENT_TYPE_OPTIONS, "nosniff");
    response
}

pub(crate) fn set_cookie(response: &mut cgi::Response, cookie: &str) {
    set(response, header::SET_COOKIE, cookie);
}

fn html(status: StatusCode, page: Page) -> cgi::Response {
    let mut response = cgi::html_response(status, page.html);
    set(&mut response, header::CACHE_CONTROL, NEVER_KEEP);
    // A site may put its own `Cache-Control` in place of ours. This still forbids reusing the page.
    set(&mut response, header::VARY, "*");
    // nginx's cache overlooks that `*` once a server that compresses has added to it, but heeds this.
    set(&mut response, X_ACCEL_EXPIRES, "0");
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

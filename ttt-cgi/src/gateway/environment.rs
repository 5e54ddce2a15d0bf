//! From CGI's variables (RFC 3875) to a request. Only those that we need are read, and as bytes.

use std::hash::{BuildHasher, RandomState};
use std::{env, ffi::OsString};

use cgi::http::{HeaderValue, Method, Uri};
use percent_encoding::{AsciiSet, CONTROLS, percent_encode};
use ttt_core::LinkTarget;

use crate::request::{self, Mount, QueryLengthAsSent};

/// Servers pass these on in a query, but a `Uri` cannot hold them, nor bytes that are not text.
const NOT_IN_A_URI: &AsciiSet = &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>');

pub(super) fn is_under_server() -> bool {
    env::var_os("GATEWAY_INTERFACE").is_some() || env::var_os("REQUEST_METHOD").is_some()
}

pub(super) fn request() -> cgi::Request {
    let mut request = cgi::Request::default();
    if let Some(name) = variable("REQUEST_METHOD") {
        // A request cannot hold a method that is not even a word, so another refused one stands in.
        *request.method_mut() = Method::from_bytes(&name).unwrap_or(Method::POST);
    }

    // Not the query in REQUEST_URI, which is out of date after a rewrite.
    let query = variable("QUERY_STRING").unwrap_or_default();
    let uri = format!("/?{}", percent_encode(&query, NOT_IN_A_URI));
    // A query too long for a `Uri` is far over our own limit, and is refused for its length.
    *request.uri_mut() = Uri::try_from(uri).unwrap_or_default();
    request
        .extensions_mut()
        .insert(QueryLengthAsSent(query.len()));

    for name in request::HEADERS {
        if let Some(value) = header(name) {
            request.headers_mut().insert(name, value);
        }
    }
    request
}

/// The header `sec-purpose` is in the variable `HTTP_SEC_PURPOSE`.
fn header(name: &str) -> Option<HeaderValue> {
    let mut value = variable(&format!(
        "HTTP_{}",
        name.to_ascii_uppercase().replace('-', "_")
    ))?;
    // A header cannot hold control characters, and one in another program's cookie must not cost
    // the visitor ours.
    for byte in value.iter_mut().filter(|byte| byte.is_ascii_control()) {
        *byte = b' ';
    }
    HeaderValue::try_from(value).ok()
}

pub(super) fn mount() -> Mount {
    let path_info = variable("PATH_INFO").unwrap_or_default();
    let path = path_in_browser(&path_info);
    let target = if path.is_empty() || path.ends_with(b"/TicTacToe.jsp") {
        LinkTarget::Jsp
    } else {
        LinkTarget::SamePage
    };
    Mount {
        target,
        depth: depth(&path, &path_info),
        https: is("HTTPS", b"on") || is("HTTPS", b"1") || is("REQUEST_SCHEME", b"https"),
        // The standard library gives each `RandomState` random keys.
        random: Some(RandomState::new().hash_one(())),
    }
}

/// The path that the browser asked for. After a rewrite, only `REQUEST_URI` has it.
fn path_in_browser(path_info: &[u8]) -> Vec<u8> {
    match variable("REQUEST_URI") {
        Some(uri) => uri.into_iter().take_while(|&byte| byte != b'?').collect(),
        None => [&variable("SCRIPT_NAME").unwrap_or_default(), path_info].concat(),
    }
}

/// See [`Mount::depth`]. A server may merge the slashes of `/game//ttt.cgi` before it works out
/// `PATH_INFO`, but to a browser that is a deeper folder than `/game/`, so those count too.
fn depth(path: &[u8], path_info: &[u8]) -> usize {
    let after_program = path_info.iter().filter(|&&byte| byte == b'/');
    let merged = repeated_slashes(path).saturating_sub(repeated_slashes(path_info));
    after_program.count() + merged
}

/// How often the last slash is repeated: not at all in `/a/b`, and twice in `/a///b`.
fn repeated_slashes(path: &[u8]) -> usize {
    let from_last_slash = path.iter().rev().skip_while(|&&byte| byte != b'/');
    let slashes = from_last_slash.take_while(|&&byte| byte == b'/').count();
    slashes.saturating_sub(1)
}

/// RFC 3875 makes no difference between an empty variable and an unset one.
fn variable(name: &str) -> Option<Vec<u8>> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(OsString::into_encoded_bytes)
}

fn is(name: &str, value: &[u8]) -> bool {
    variable(name).is_some_and(|set| set.eq_ignore_ascii_case(value))
}

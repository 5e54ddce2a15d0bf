//! CGI (RFC 3875): from the environment to a request, and from a reply to its head.
//!
//! `cgi::handle` panics on ordinary input, such as a neighbour's cookie `city=Zürich`. This gateway
//! reads only the variables that it needs, as bytes, and cannot fail.

use std::{borrow::Cow, env, ffi::OsString};

use cgi::http::Method;
use ttt_core::LinkTarget;

use crate::{Mount, reply::Reply, request::Request};

pub(crate) fn is_under_server() -> bool {
    env::var_os("GATEWAY_INTERFACE").is_some() || env::var_os("REQUEST_METHOD").is_some()
}

pub(crate) fn request() -> Request<'static> {
    // What is not even a method's name is refused as any other method is.
    let method = variable("REQUEST_METHOD").map_or(Method::GET, |name| {
        Method::from_bytes(&name).unwrap_or(Method::POST)
    });
    // Not the query in REQUEST_URI, which is out of date after a rewrite.
    let query = variable("QUERY_STRING").unwrap_or_default();
    Request::new(method, query.into(), &|header| {
        let name = format!("HTTP_{}", header.to_ascii_uppercase().replace('-', "_"));
        variable(&name).into_iter().map(Cow::Owned).collect()
    })
}

pub(crate) fn mount() -> Mount {
    let path_info = variable("PATH_INFO").unwrap_or_default();
    let address = address(&path_info);
    let target = if address.is_empty() || address.ends_with(b"/TicTacToe.jsp") {
        LinkTarget::Jsp
    } else {
        LinkTarget::SamePage
    };
    Mount {
        target,
        depth: depth(&address, &path_info),
        https: is("HTTPS", b"on") || is("HTTPS", b"1") || is("REQUEST_SCHEME", b"https"),
    }
}

/// The path that the browser asked for. After a rewrite, only `REQUEST_URI` has it.
fn address(path_info: &[u8]) -> Vec<u8> {
    match variable("REQUEST_URI") {
        Some(uri) => uri.into_iter().take_while(|&byte| byte != b'?').collect(),
        None => [&variable("SCRIPT_NAME").unwrap_or_default(), path_info].concat(),
    }
}

/// The slashes after the program's name, and any doubled ones before the address's last part.
/// Servers merge those, but a browser gives `/game//ttt.cgi` a deeper cookie than `/game/ttt.cgi`.
fn depth(address: &[u8], path_info: &[u8]) -> usize {
    let doubled = |path: &[u8]| {
        let from_last_slash = path.iter().rev().skip_while(|&&byte| byte != b'/');
        from_last_slash
            .skip(1)
            .take_while(|&&byte| byte == b'/')
            .count()
    };
    let merged = doubled(address).saturating_sub(doubled(path_info));
    path_info.split(|&byte| byte == b'/').skip(1).count() + merged
}

/// All that comes before the body.
///
/// It has no `Content-Length`. `BusyBox` closes each connection without saying so, and a client that
/// was told the length would send its next request into the closed one.
pub(crate) fn head(reply: &Reply) -> String {
    // BusyBox sees the status only on the first line.
    let mut head = format!("Status: {}\r\n", reply.status);
    for (name, value) in &reply.headers {
        head.extend([name, ": ", value, "\r\n"]);
    }
    head + "\r\n"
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

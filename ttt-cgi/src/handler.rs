//! From a request to a response, with no I/O.

use cgi::http::{Method, StatusCode, header};

use crate::address::{Address, After};
use crate::cookie::{Found, Jar};
use crate::page::{self, Context, Notice};
use crate::{Mount, refusal::Refusal, reply, request::Request};

/// Answers one request. The response depends on the arguments alone.
///
/// It reads the method, the query, the `Cookie` headers, `Sec-Fetch-Site` and the headers that
/// mark a prefetch.
pub fn respond(request: &cgi::Request, mount: Mount) -> cgi::Response {
    handle(&request.into(), mount)
}

pub(crate) fn handle(request: &Request<'_>, mount: Mount) -> cgi::Response {
    let mut response = answer(request, mount).unwrap_or_else(|refusal| refuse(&refusal));
    if request.method == Method::HEAD {
        response.body_mut().clear();
    }
    response
}

fn answer(request: &Request<'_>, mount: Mount) -> Result<cgi::Response, Refusal> {
    if !matches!(request.method, Method::GET | Method::HEAD) {
        return Err(Refusal::Method);
    }
    let address = Address::read(&request.query)?;
    let mut jar = Jar::read(&request.cookies, mount);
    let found = jar.found;
    let notice = match (found, &address) {
        (Found::Missing, Address::Show(Some(_))) => Some(Notice::NeedsCookies),
        (Found::Unreadable, _) | (_, Address::Show(Some(After::UnreadableCookie))) => {
            Some(Notice::FreshStart)
        }
        (_, Address::Replay { game, at: Some(at) }) if game.after(*at).is_none() => {
            Some(Notice::NoSuchStep)
        }
        _ => None,
    };
    let context = |jar: &Jar| Context {
        saved: jar.saved.clone(),
        target: mount.target,
        notice,
    };

    // A view's slow reply would roll back the moves made meanwhile in another tab.
    let writes = matches!(address, Address::Act(_)) || found != Found::Readable;
    let mut response = match address {
        Address::Show(_) => reply::html(StatusCode::OK, page::play(&context(&jar))),
        Address::Replay { game, at } => {
            reply::html(StatusCode::OK, page::replay(&context(&jar), &game, at))
        }
        Address::Act(_) if request.prefetch => return Err(Refusal::Prefetch),
        Address::Act(actions) => {
            if jar.saved.act(&actions)? && request.from_elsewhere {
                return Err(Refusal::OtherSite(actions));
            }
            let after = match found {
                Found::Readable => None,
                Found::Unreadable => Some(After::UnreadableCookie),
                Found::Missing => Some(After::NoCookie),
            };
            reply::redirect(
                &Address::Show(after).to_string(),
                page::play(&context(&jar)),
            )
        }
    };
    if writes && request.method == Method::GET && !request.prefetch {
        reply::set(&mut response, header::SET_COOKIE, &jar.to_string());
    }
    Ok(response)
}

fn refuse(refusal: &Refusal) -> cgi::Response {
    let mut response = reply::html(
        refusal.status(),
        page::refusal(&Context::default(), refusal),
    );
    if matches!(refusal, Refusal::Method) {
        reply::set(&mut response, header::ALLOW, "GET, HEAD");
    }
    response
}

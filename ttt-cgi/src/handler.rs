//! From a request to a response, with no I/O.

use cgi::http::{Method, StatusCode, header};

use crate::cookie::{self, Saved};
use crate::page::{self, Context, Notice};
use crate::{Mount, address::Address, refusal::Refusal, reply, request::Request, state::State};

/// Answers one request. The response depends on the arguments alone.
///
/// It reads the method, the query, the `Cookie` headers and the headers that mark a prefetch.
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
    let saved = cookie::read(&request.cookies, mount);
    let mut context = Context {
        state: State {
            series: saved.series(),
        },
        target: mount.target,
        notice: match (saved, &address) {
            (Saved::Unreadable, _) => Some(Notice::FreshStart),
            (Saved::Missing, Address::Show { check: true }) => Some(Notice::NeedsCookies),
            (_, Address::Replay { game, at: Some(at) }) if game.after(*at).is_none() => {
                Some(Notice::NoSuchStep)
            }
            _ => None,
        },
    };

    let mut response = match address {
        Address::Show { .. } => reply::html(StatusCode::OK, page::play(&context)),
        Address::Replay { game, at } => {
            reply::html(StatusCode::OK, page::replay(&context, &game, at))
        }
        Address::Act(_) if request.prefetch => return Err(Refusal::Prefetch),
        Address::Act(actions) => {
            for action in &actions {
                context.state.apply(action)?;
            }
            // Only the next request can tell a newcomer from a browser that refuses cookies.
            let check = !matches!(saved, Saved::Readable(_));
            reply::redirect(&Address::Show { check }.to_string(), page::play(&context))
        }
    };
    if request.method == Method::GET && !request.prefetch {
        let cookie = cookie::write(context.state.series, mount);
        reply::set(&mut response, header::SET_COOKIE, &cookie);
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

//! From a request to a response, with no I/O.

use cgi::http::{Method, StatusCode};

use crate::address::{Address, Ask, News};
use crate::cookie::{Found, Jar};
use crate::page::{self, Carrier, Context};
use crate::{
    Mount, action::Action, refusal::Refusal, reply::Reply, request::Request, saved::Saved,
    state::State,
};

/// Answers one request. The response depends on the arguments alone.
///
/// It reads the method, the query, the `Cookie` headers, `Sec-Fetch-Site` and the headers that
/// mark a prefetch.
pub fn respond(request: &cgi::Request, mount: Mount) -> cgi::Response {
    let mut response = cgi::Response::from(handle(&request.into(), mount));
    if request.method() == Method::HEAD {
        response.body_mut().clear();
    }
    response
}

/// The reply to HEAD still has its page, which the caller leaves out.
pub(crate) fn handle(request: &Request<'_>, mount: Mount) -> Reply {
    let address = match request.method {
        Method::GET | Method::HEAD => Address::read(&request.query),
        _ => Err(Refusal::Method),
    };
    match address {
        Ok(Address {
            friend: Some(state),
            ask,
        }) => by_link(state, &ask),
        Ok(Address { friend: None, ask }) => by_cookie(request, mount, &ask),
        Err(refusal) => refuse(&Context::default(), &refusal, &[]),
    }
}

/// Nothing is a loss here, because Back restores it, and a prefetch does no harm.
fn by_link(state: State, ask: &Ask) -> Reply {
    let context = |state, swapped: bool| Context {
        carrier: Carrier::Link,
        saved: Saved { state, offer: None },
        news: swapped.then_some(News::Swapped),
    };
    let before = context(state, *ask == Ask::Play(Some(News::Swapped)));
    let Ask::Act(actions) = ask else {
        return show(&before, ask);
    };
    match before.state().after(actions) {
        Ok((state, effect)) => redirect(&context(state, effect.swapped), None),
        Err(refusal) => refuse(&before, &refusal, actions),
    }
}

fn by_cookie(request: &Request<'_>, mount: Mount, ask: &Ask) -> Reply {
    let (jar, saved) = Jar::read(&request.cookies, mount);
    let mut context = Context {
        carrier: Carrier::Cookie(mount.target),
        saved,
        news: news(jar.found, ask),
    };
    let mut reply = match ask {
        Ask::Act(actions) => match act(request, &mut context, actions) {
            // Only the next request can tell a newcomer from a browser that keeps no cookies.
            Ok(()) => redirect(
                &context,
                (jar.found == Found::Missing).then_some(News::NoCookie),
            ),
            Err(refusal) => return refuse(&context, &refusal, actions),
        },
        // Written back, a slow reply's cookie would undo the moves made meanwhile in another tab.
        _ if jar.found == Found::Readable => return show(&context, ask),
        _ => show(&context, ask),
    };
    if request.method == Method::GET && !request.prefetch {
        reply
            .headers
            .push(("set-cookie", jar.write(&context.saved)));
    }
    reply
}

fn news(found: Found, ask: &Ask) -> Option<News> {
    match (found, ask) {
        (Found::Unreadable, _) => Some(News::UnreadableCookie),
        (Found::Missing, Ask::Play(Some(_))) => Some(News::NoCookie),
        (Found::Readable, Ask::Play(news)) => news.filter(|&news| news != News::NoCookie),
        _ => None,
    }
}

fn act(request: &Request<'_>, context: &mut Context, actions: &[Action]) -> Result<(), Refusal> {
    if request.prefetch {
        return Err(Refusal::Prefetch);
    }
    let (saved, effect) = context.saved.after(actions)?;
    if effect.loss && request.from_elsewhere {
        return Err(Refusal::OtherSite);
    }
    context.saved = saved;
    context.news = context.news.or(effect.swapped.then_some(News::Swapped));
    Ok(())
}

fn show(context: &Context, ask: &Ask) -> Reply {
    let page = match ask {
        Ask::Play(_) | Ask::Act(_) => page::play(context),
        Ask::Players => page::players(context, None, &[]),
        Ask::Replay { game, at } => page::replay(context, game, *at),
    };
    Reply::html(StatusCode::OK, context.carrier.robots(), page)
}

/// Sends the browser on to the game, with this news or else the context's own.
fn redirect(context: &Context, news: Option<News>) -> Reply {
    let ask = Ask::Play(news.or(context.news));
    show(context, &ask).redirect(context.address(ask).to_string())
}

fn refuse(context: &Context, refusal: &Refusal, actions: &[Action]) -> Reply {
    let page = match refusal {
        Refusal::Name(_) => page::players(context, Some(refusal), actions),
        _ => page::refusal(context, refusal, actions),
    };
    let mut reply = Reply::html(refusal.status(), context.carrier.robots(), page);
    if matches!(refusal, Refusal::Method) {
        reply.headers.push(("allow", "GET, HEAD".into()));
    }
    reply
}

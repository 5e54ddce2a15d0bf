//! From a request to a response, with no I/O.

use cgi::http::{HeaderMap, Method, StatusCode, header};
use ttt_core::{LoadError, Series};

use crate::cookie::{self, Saved};
use crate::page::{self, Notice};
use crate::query::{Action, Query};
use crate::{Mount, refusal::Refusal, reply};

/// Answers one request. The response depends on the arguments alone.
///
/// It reads the method, the query, the `Cookie` headers and the headers that mark a prefetch.
pub fn respond(request: &cgi::Request, mount: Mount) -> cgi::Response {
    let mut response = answer(request, mount).unwrap_or_else(|refusal| refuse(&refusal));
    if request.method() == Method::HEAD {
        response.body_mut().clear();
    }
    response
}

fn answer(request: &cgi::Request, mount: Mount) -> Result<cgi::Response, Refusal> {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return Err(Refusal::Method);
    }
    let prefetch = is_prefetch(request.headers());
    let query = Query::of(request)?;
    let saved = cookie::read(request.headers(), mount);
    let notice = match (saved, &query) {
        (Saved::Unreadable, _) => Some(Notice::FreshStart),
        (Saved::Missing, Query::Show { check: true }) => Some(Notice::NeedsCookies),
        _ => None,
    };

    let mut series = saved.series();
    let mut response = match query {
        Query::Show { .. } => {
            reply::html(StatusCode::OK, page::play(&series, mount.target, notice))
        }
        Query::Replay { game, step } => {
            reply::html(StatusCode::OK, page::replay(&game, &step, notice))
        }
        Query::Act(_) if prefetch => return Err(Refusal::Prefetch),
        Query::Act(actions) => {
            for action in actions {
                apply(action, &mut series)?;
            }
            // Only the next request can tell a newcomer from a browser that refuses cookies.
            let next = if matches!(saved, Saved::Readable(_)) {
                "?play"
            } else {
                "?check"
            };
            reply::redirect(next, page::play(&series, mount.target, notice))
        }
    };
    if request.method() == Method::GET && !prefetch {
        reply::set(
            &mut response,
            header::SET_COOKIE,
            &cookie::write(series, mount),
        );
    }
    Ok(response)
}

fn apply(action: Action, series: &mut Series) -> Result<(), LoadError> {
    match action {
        // The exam has an illegal move ignored.
        Action::Move(cell) => _ = cell.map(|cell| series.play(cell)),
        Action::New => series.new_game(),
        Action::Undo => _ = series.undo(),
        Action::Reset => series.reset_score(),
        Action::Load(game) => series.load(game)?,
    }
    Ok(())
}

fn refuse(refusal: &Refusal) -> cgi::Response {
    let mut response = reply::html(refusal.status(), page::refusal(refusal));
    if matches!(refusal, Refusal::Method) {
        reply::set(&mut response, header::ALLOW, "GET, HEAD");
    }
    response
}

fn is_prefetch(headers: &HeaderMap) -> bool {
    ["sec-purpose", "purpose", "x-moz"]
        .into_iter()
        .flat_map(|name| headers.get_all(name))
        .flat_map(|value| value.as_bytes().windows("prefetch".len()))
        .any(|word| word.eq_ignore_ascii_case(b"prefetch"))
}

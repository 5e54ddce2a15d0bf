//! From a request to a response in five steps, with no I/O.

mod notice;
mod visit;

use cgi::http::Method;
use ttt_core::LinkTarget;
use visit::{Outcome, Visit};

use crate::address::{Address, Carrier, Flag, Friend, Intent, Place, Task, View};
use crate::cookie::{Found, Jar};
use crate::page::{self, Context};
use crate::refusal::Refusal;
use crate::request::{FetchSite, Mount, Request};
use crate::response;
use crate::state::{Action, ActionError, Effects, Replay, Saved};

/// The longest query, in bytes as the visitor sent it.
const MAX_QUERY_LENGTH: usize = 8 * 1024;

/// Answers one request. The response depends on the arguments alone.
///
/// It reads the method, the query, the `Cookie` headers, `Referer`, `Sec-Fetch-Site` and the
/// headers that mark a prefetch.
pub fn respond(request: &cgi::Request, mount: Mount) -> cgi::Response {
    let request = Request::read(request, mount);
    let mut response = answer(&request).unwrap_or_else(|refusal| refuse(&refusal));
    if request.method == Method::HEAD {
        response.body_mut().clear();
    }
    response
}

fn answer(request: &Request<'_>) -> Result<cgi::Response, Refusal> {
    let address = read_address(request)?;
    let jar = Jar::read(request);
    let mut visit = load(&address, &jar);
    let outcome = apply(request, &jar, &mut visit, address.intent);
    let mut response = render(request, &jar, &visit, &outcome);
    save(request, &jar, &visit, &outcome, &mut response);
    Ok(response)
}

/// The response to a request that did not get as far as a state.
pub(crate) fn refuse(refusal: &Refusal) -> cgi::Response {
    let saved = Saved::default();
    let context = Context::new(
        Place::own_game(),
        Task::Play,
        LinkTarget::default(),
        &saved,
        None,
    );
    response::refused(refusal, page::refusal(&context, refusal, &[]))
}

/// Step 1: what does the request ask for?
fn read_address(request: &Request<'_>) -> Result<Address, Refusal> {
    if request.method != Method::GET && request.method != Method::HEAD {
        return Err(Refusal::Method);
    }
    if request.query_length > MAX_QUERY_LENGTH {
        return Err(Refusal::QueryTooLong {
            limit: MAX_QUERY_LENGTH,
        });
    }
    Address::read(request.query)
}

/// Step 2: takes the state from the address if it has one, and otherwise from the cookie.
fn load(Address { place, intent }: &Address, jar: &Jar) -> Visit {
    let (mut saved, found) = match place.carrier {
        Carrier::Cookie => (jar.saved(), jar.found),
        Carrier::Link(_) => (place.state.clone().into(), Found::Readable),
    };
    if let (Found::Missing, Intent::Show(View::Game(Some(Flag::CheckCookie { loaded, .. })))) =
        (found, intent)
    {
        // The browser did not keep the cookie that had these moves.
        let _finished_game_is_ignored = saved.state.series.load(*loaded);
    }
    Visit {
        carrier: place.carrier,
        saved,
        found,
    }
}

/// Step 3: applies all of the actions, or none of them.
fn apply(request: &Request<'_>, jar: &Jar, visit: &mut Visit, intent: Intent) -> Outcome {
    let actions = match intent {
        Intent::Show(view) => return Outcome::Viewed(view),
        Intent::Apply(actions) => actions,
    };
    match try_actions(request, visit, &actions) {
        Ok((saved, effects)) => {
            let mut next = visit
                .place()
                .after(saved.state.clone(), effects, visit.found);
            if actions.contains(&Action::Invite) {
                next.place.carrier = Carrier::Link(Friend::inviter(&saved.state, &jar.browser));
            }
            (visit.carrier, visit.saved) = (next.place.carrier, saved);
            Outcome::Applied(next, effects)
        }
        Err(refusal) => Outcome::Refused(refusal, actions),
    }
}

fn try_actions(
    request: &Request<'_>,
    visit: &Visit,
    actions: &[Action],
) -> Result<(Saved, Effects), Refusal> {
    let sets_cookie = visit.carrier == Carrier::Cookie || actions.contains(&Action::Invite);
    if request.is_prefetch && sets_cookie {
        return Err(Refusal::Prefetch);
    }
    if let Carrier::Link(_) = visit.carrier {
        // The old state stays in the browser's history, so a link needs no offer.
        let (state, effects) = visit.saved.state.apply(actions)?;
        return Ok((state.into(), effects));
    }
    let (saved, effects) = visit.saved.apply(actions)?;
    if effects.lost_something && request.fetch_site == FetchSite::Other {
        return Err(Refusal::OtherSite);
    }
    Ok((saved, effects))
}

/// Step 4: the page, with its status and headers.
fn render(request: &Request<'_>, jar: &Jar, visit: &Visit, outcome: &Outcome) -> cgi::Response {
    let (mut here, mut task) = (visit.place(), Task::Play);
    if let Carrier::Link(friend) = &mut here.carrier {
        (*friend, task) = friend.reader(&here.state, request, &jar.browser);
    }
    let notice = notice::notice(visit, outcome);
    let context = Context::new(here, task, request.mount.target, &visit.saved, notice);
    match outcome {
        Outcome::Viewed(View::Game(_)) => response::ok(page::play(&context)),
        Outcome::Viewed(View::Players) => response::ok(page::players(&context, &[])),
        Outcome::Viewed(View::Replay {
            game,
            step,
            backwards,
        }) => {
            let mut replay = Replay::new(*game, *step, *backwards);
            if visit.carrier == Carrier::Cookie {
                replay.compare_with_own(&visit.saved.state);
            }
            response::ok(page::replay(&context, &replay))
        }
        Outcome::Applied(next, _) => response::redirect(next, page::play(&context)),
        Outcome::Refused(refusal @ Refusal::Action(ActionError::Name(_)), actions) => {
            response::refused(refusal, page::players(&context, actions))
        }
        Outcome::Refused(refusal, actions) => {
            response::refused(refusal, page::refusal(&context, refusal, actions))
        }
    }
}

/// Step 5: sets the game's cookie, or in a game by link gives the browser its number.
fn save(
    request: &Request<'_>,
    jar: &Jar,
    visit: &Visit,
    outcome: &Outcome,
    response: &mut cgi::Response,
) {
    if request.method != Method::GET || request.is_prefetch {
        return;
    }
    let cookie = match (visit.carrier, outcome) {
        (_, Outcome::Refused(..)) => None,
        // If a view wrote a readable cookie back, its slow reply could undo the moves made
        // meanwhile in another tab.
        (Carrier::Cookie, Outcome::Viewed(_)) if visit.found == Found::Readable => None,
        (Carrier::Cookie, _) => Some(jar.write(&visit.saved)),
        (Carrier::Link(friend), _) => friend.by.and(jar.browser.write(request.mount)),
    };
    if let Some(cookie) = cookie {
        response::set_cookie(response, &cookie);
    }
}

//! From a request to a response in five steps, with no I/O.

use cgi::http::Method;
use ttt_core::LinkTarget;

use crate::address::{Address, Carrier, Flag, Intent, View};
use crate::cookie::{Found, Jar};
use crate::page::{self, Context, Notice};
use crate::refusal::Refusal;
use crate::request::{Mount, Request};
use crate::response;
use crate::state::{Action, ActionError, Effects, Replay, Saved, State};

/// The longest query, in bytes as the visitor sent it.
const MAX_QUERY_LENGTH: usize = 8 * 1024;

/// Answers one request. The response depends on the arguments alone.
///
/// It reads the method, the query, the `Cookie` headers, `Sec-Fetch-Site` and the headers that
/// mark a prefetch.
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
    let mut visit = load(request, address.friend);
    let outcome = apply(request, &mut visit, address.intent);
    let mut response = render(&visit, &outcome);
    save(request, &visit, &outcome, &mut response);
    Ok(response)
}

/// The response to a request that did not get as far as a state.
pub(crate) fn refuse(refusal: &Refusal) -> cgi::Response {
    let saved = Saved::default();
    let context = Context::new(Carrier::Cookie(LinkTarget::default()), &saved, None);
    response::refused(refusal, page::refusal(&context, refusal, &[]))
}

/// The state that a request is about, and where it came from.
struct Visit {
    saved: Saved,
    carrier: Carrier,
    /// A game by link has none: it neither reads nor writes the cookie.
    jar: Option<Jar>,
}

impl Visit {
    fn cookie(&self) -> Option<Found> {
        self.jar.as_ref().map(|jar| jar.found)
    }
}

/// What has become of a request, once its actions have been tried.
enum Outcome {
    Viewed(View),
    Applied(Effects),
    Refused(Refusal, Vec<Action>),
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
fn load(request: &Request<'_>, friend: Option<State>) -> Visit {
    if let Some(state) = friend {
        return Visit {
            saved: state.into(),
            carrier: Carrier::Link,
            jar: None,
        };
    }
    let jar = Jar::read(request);
    Visit {
        saved: jar.saved(),
        carrier: Carrier::Cookie(request.mount.target),
        jar: Some(jar),
    }
}

/// Step 3: applies all of the actions, or none of them.
fn apply(request: &Request<'_>, visit: &mut Visit, intent: Intent) -> Outcome {
    let actions = match intent {
        Intent::Show(view) => return Outcome::Viewed(view),
        Intent::Apply(actions) => actions,
    };
    match try_actions(request, visit, &actions) {
        Ok((saved, effects)) => {
            visit.saved = saved;
            Outcome::Applied(effects)
        }
        Err(refusal) => Outcome::Refused(refusal, actions),
    }
}

fn try_actions(
    request: &Request<'_>,
    visit: &Visit,
    actions: &[Action],
) -> Result<(Saved, Effects), Refusal> {
    if visit.carrier == Carrier::Link {
        // The old state stays in the browser's history, so a link needs no offer and no guards.
        let (state, effects) = visit.saved.state.apply(actions)?;
        return Ok((state.into(), effects));
    }
    if request.is_prefetch {
        return Err(Refusal::Prefetch);
    }
    let (saved, effects) = visit.saved.apply(actions)?;
    if effects.lost_something && request.is_from_other_site {
        return Err(Refusal::OtherSite);
    }
    Ok((saved, effects))
}

/// Step 4: the page, with its status and headers.
fn render(visit: &Visit, outcome: &Outcome) -> cgi::Response {
    let context = Context::new(visit.carrier, &visit.saved, notice(visit, outcome));
    match outcome {
        Outcome::Viewed(View::Game(_)) => response::ok(page::play(&context)),
        Outcome::Viewed(View::Players) => response::ok(page::players(&context, None, &[])),
        Outcome::Viewed(View::Replay(game, step)) => {
            let replay = Replay::new(*game, *step);
            let replaces_game =
                [replay.retry(), replay.onward()]
                    .into_iter()
                    .flatten()
                    .any(|game| {
                        let applied = visit.saved.state.apply(&[Action::Load(game)]);
                        visit.jar.is_some()
                            && applied.is_ok_and(|(_, effects)| effects.lost_something)
                    });
            response::ok(page::replay(&context, &replay, replaces_game))
        }
        Outcome::Applied(effects) => {
            let next = context.links().to_game(flag(visit, *effects));
            response::redirect(&next, page::play(&context))
        }
        Outcome::Refused(refusal @ Refusal::Action(ActionError::NameTooLong(_)), actions) => {
            response::refused(refusal, page::players(&context, Some(refusal), actions))
        }
        Outcome::Refused(refusal, actions) => {
            response::refused(refusal, page::refusal(&context, refusal, actions))
        }
    }
}

/// What a redirect passes on to the next request's [`notice`].
fn flag(visit: &Visit, effects: Effects) -> Option<Flag> {
    match visit.cookie() {
        Some(Found::Missing) => Some(Flag::CheckCookie),
        Some(Found::Unreadable) => Some(Flag::FreshGame),
        Some(Found::Readable) | None => effects.swapped_sides.then_some(Flag::SidesSwapped),
    }
}

/// What the page tells the visitor has just happened. This is the only place that decides it.
fn notice(visit: &Visit, outcome: &Outcome) -> Option<Notice> {
    let flag = match outcome {
        Outcome::Viewed(View::Game(flag)) => *flag,
        _ => None,
    };
    let has_swapped = matches!(outcome, Outcome::Applied(effects) if effects.swapped_sides);
    match (visit.cookie(), flag) {
        (Some(Found::Unreadable), _) | (Some(Found::Readable), Some(Flag::FreshGame)) => {
            Some(Notice::FreshGame)
        }
        (Some(Found::Missing), Some(_)) => Some(Notice::NeedsCookies),
        (_, Some(Flag::SidesSwapped)) => Some(Notice::SidesSwapped),
        _ => has_swapped.then_some(Notice::SidesSwapped),
    }
}

/// Step 5: sets the cookie, if the state is to be kept in one.
fn save(request: &Request<'_>, visit: &Visit, outcome: &Outcome, response: &mut cgi::Response) {
    let Some(jar) = &visit.jar else { return };
    let needs_saving = match outcome {
        Outcome::Applied(_) => true,
        // If a view wrote a readable cookie back, its slow reply could undo the moves made
        // meanwhile in another tab.
        Outcome::Viewed(_) => jar.found != Found::Readable,
        Outcome::Refused(..) => false,
    };
    if needs_saving && request.method == Method::GET && !request.is_prefetch {
        response::set_cookie(response, &jar.write(&visit.saved));
    }
}

//! From a request to a response in five steps, with no I/O.

use cgi::http::Method;

use crate::address::{self, Arrival, Carrier, Friend, Intent, Place, Task, View};
use crate::cookie::{Found, Jar};
use crate::page::{self, Asset, Context};
use crate::refusal::Refusal;
use crate::request::{FetchSite, MAX_QUERY_LENGTH, Mount, Request};
use crate::response;
use crate::state::{Action, Notice, Replay, Saved, State};

/// Answers one request, for a page or for one of the files that a page loads, such as its
/// stylesheet. The response depends on the arguments alone.
///
/// It reads the method, the query, the `Cookie` headers, `Referer`, `Sec-Fetch-Site` and the
/// headers that mark a prefetch.
pub fn respond(request: &cgi::Request, mount: Mount) -> cgi::Response {
    let request = Request::read(request, mount);
    // Admitted first, so that a query that is too long is not searched for a file's key.
    let mut response = match admit(&request).map(|()| Asset::asked_for(request.query)) {
        Ok(Some((asset, release))) => response::file(&asset, release),
        _ => respond_with_page(&request),
    };
    if request.method == Method::HEAD {
        response.body_mut().clear();
    }
    response
}

/// Refuses a request for its method or its length, whatever it asks for.
fn admit(request: &Request<'_>) -> Result<(), Refusal> {
    if !request.is_get_or_head() {
        Err(Refusal::Method)
    } else if request.query_length > MAX_QUERY_LENGTH {
        Err(Refusal::QueryTooLong)
    } else {
        Ok(())
    }
}

/// The five steps.
fn respond_with_page(request: &Request<'_>) -> cgi::Response {
    let (place, intent) = read_address(request);
    let mut visit = Visit::load(request, place, intent.as_ref().ok());
    let view = intent.and_then(|intent| match intent {
        Intent::Show(view) => Ok(view),
        Intent::Apply(actions) => visit.apply(actions),
    });
    let mut response = visit.render(view.as_ref().copied());
    if view.is_ok() && request.method == Method::GET && !request.is_prefetch {
        visit.save(&mut response);
    }
    response
}

/// Step 1: which game is the request about, and what does it ask for? A refused request has its
/// game too, so that the page can lead back there.
fn read_address(request: &Request<'_>) -> (Place, Result<Intent, Refusal>) {
    let (place, intent) = address::read(request.query);
    (place, admit(request).and(intent))
}

/// What the other four steps work on.
struct Visit<'a> {
    request: &'a Request<'a>,
    jar: Jar,
    carrier: Carrier,
    saved: Saved,
    found: Found,
    has_acted: bool,
}

impl<'a> Visit<'a> {
    /// Step 2: takes the state from the address if it has one, and otherwise from the cookie.
    fn load(request: &'a Request<'a>, place: Place, intent: Option<&Intent>) -> Self {
        let jar = Jar::read(request);
        let (mut saved, found) = match place.carrier {
            Carrier::Cookie => (jar.saved(), jar.found),
            Carrier::Link(_) => (place.state.into(), Found::Readable),
        };
        // A browser that keeps no cookies has forgotten the game that it has just loaded. The address
        // still has those moves, so the page can show them, and offer to play on without cookies.
        if let Some(Intent::Show(View::Game(Arrival::CheckCookie { loaded, .. }))) = intent {
            if found == Found::Missing {
                saved.state = State::starting_with(*loaded);
            }
        }
        Self {
            request,
            jar,
            carrier: place.carrier,
            saved,
            found,
            has_acted: false,
        }
    }

    /// Step 3: applies all of the actions or none of them, and gives the view to redirect to.
    fn apply(&mut self, actions: Vec<Action>) -> Result<View, Refusal> {
        let invites = actions.contains(&Action::Invite);
        if self.request.is_prefetch && (self.carrier == Carrier::Cookie || invites) {
            return Err(Refusal::Prefetch);
        }
        let (mut saved, effects) = self.saved.apply(&actions);
        if let Carrier::Link(_) = self.carrier {
            // The old state stays in the browser's history, so a link needs no offer and no guard.
            saved.earlier = None;
        } else if effects.lost_something && self.request.fetch_site == FetchSite::Other {
            return Err(Refusal::OtherSite(actions));
        }
        let place = Place {
            carrier: self.carrier.after(effects),
            state: saved.state.clone(),
        };
        let arrival = Arrival::after(&actions, effects, &place, self.found);
        self.carrier = if invites {
            Carrier::Link(Friend::inviter(&place.state, &self.jar.browser))
        } else {
            place.carrier
        };
        // From here on, all is as the request that follows the redirect will find it.
        (self.saved, self.found, self.has_acted) = (saved, Found::Readable, true);
        Ok(View::Game(arrival))
    }

    /// Step 4: the page, with its status and headers.
    fn render(&self, view: Result<View, &Refusal>) -> cgi::Response {
        let place = Place {
            carrier: self.carrier,
            state: self.saved.state.clone(),
        };
        let mut context = Context {
            here: place.clone(),
            task: Task::Play,
            keeps_turn: false,
            target: self.request.mount.target,
            notice: view.ok().and_then(|view| self.notice(&place, view)),
            quick: matches!(view, Ok(View::Game(arrival)) if arrival.is_by_own_controls(self.found)),
        };
        if let Carrier::Link(sender) = self.carrier {
            let (reader, task) = sender.reader(&place.state, self.request, &self.jar.browser);
            (context.here.carrier, context.task) = (Carrier::Link(reader), task);
            // A link that names no sender gives the turn to whoever opens it.
            context.keeps_turn = task == Task::Play && sender.is_named;
        }
        match view {
            Ok(view) if self.has_acted => {
                response::redirect(&place.to(Intent::Show(view)), page::play(&context))
            }
            Ok(View::Game(_)) => response::ok(page::play(&context)),
            Ok(View::Players) => response::ok(page::players(&context, &[None, None])),
            Ok(View::Replay {
                game,
                step,
                backwards,
            }) => {
                let own = (self.carrier == Carrier::Cookie).then_some(&place.state);
                response::ok(page::replay(
                    &context,
                    &Replay::new(game, step, backwards, own),
                ))
            }
            Err(refusal @ Refusal::LongName(typed)) => {
                response::refused(refusal, page::players(&context, typed))
            }
            Err(refusal) => response::refused(refusal, page::refusal(&context, refusal)),
        }
    }

    /// Picks what the page says has just happened. An arrival judges whether its own news is
    /// still true, and a replay without a notice comments on its step instead.
    fn notice(&self, place: &Place, view: View) -> Option<Notice> {
        match view {
            _ if self.found == Found::Unreadable => Some(Notice::FreshGame),
            View::Game(arrival) => match self.saved.offer() {
                Some(offer) => Some(Notice::Lost(offer.losses)),
                None => arrival.notice(place, self.found),
            },
            _ => None,
        }
    }

    /// Step 5: sets the game's cookie, or in a game by link gives the browser its number.
    fn save(&self, response: &mut cgi::Response) {
        let cookie = match self.carrier {
            // If a view wrote a readable cookie back, its slow reply could undo the moves made
            // meanwhile in another tab.
            Carrier::Cookie if !self.has_acted && self.found == Found::Readable => None,
            Carrier::Cookie => Some(self.jar.write(&self.saved)),
            Carrier::Link(friend) => friend.by.and(self.jar.browser.write(self.request.mount)),
        };
        if let Some(cookie) = cookie {
            response::set_cookie(response, &cookie);
        }
    }
}

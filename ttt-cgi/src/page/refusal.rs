use maud::html;

use super::Context;
use super::frame::{Content, Page, back, button, frame};
use crate::{address::Intent, refusal::Refusal, state::Action};

/// Why a request, with these `actions`, was not carried out, and the way back.
pub(crate) fn refusal(context: &Context<'_>, refusal: &Refusal, actions: &[Action]) -> Page {
    let title = "That did not work";
    let body = html! {
        h1 { (title) }
        p.summary {}
        p.card { (refusal) }
        p.aside { "Your own game is as you left it." }
        p.buttons {
            (back(context))
            @if matches!(refusal, Refusal::OtherSite) {
                (button("Do it anyway", &context.links().to(Intent::Apply(actions.into())), false))
            }
        }
    };
    let page = Content {
        title: title.into(),
        notices: [None, None],
        body,
        links: html! {},
    };
    frame(context, &page)
}

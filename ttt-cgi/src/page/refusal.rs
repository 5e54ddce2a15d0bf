use maud::html;

use super::Context;
use super::frame::{Document, Page, back, button, frame};
use crate::{action::Action, address::Ask, refusal::Refusal};

/// Why a request, with these `actions`, was not carried out, and the way back.
pub(crate) fn refusal(context: &Context, refusal: &Refusal, actions: &[Action]) -> Document {
    let title = "That did not work";
    let body = html! {
        h1 { (title) }
        p.summary {}
        p.card { (refusal) }
        p.aside { "Your own game is as you left it." }
        p.buttons {
            (back(context))
            @if matches!(refusal, Refusal::OtherSite) {
                (button("Do it anyway", &context.address(Ask::Act(actions.into())), false))
            }
        }
    };
    let page = Page {
        title: title.into(),
        notices: [None, None],
        body,
        links: html! {},
    };
    frame(context, &page)
}

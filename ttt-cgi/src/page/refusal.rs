//! Why a request was not carried out.

use maud::html;

use super::controls::{Button, way_out};
use super::frame::{Page, Parts, frame};
use super::{Context, notice};
use crate::{address::Intent, refusal::Refusal};

pub(crate) fn refusal(context: &Context, refusal: &Refusal) -> Page {
    let title = "That did not work";
    let body = html! {
        div.panel {
            div.card { h1.large { (title) } p { (refusal) } }
            p.advice { "Your game is as you left it." }
            p.buttons {
                (way_out(context))
                @if let Refusal::OtherSite(actions) = refusal {
                    (Button::new("Do it anyway", context.here.to(Intent::Apply(actions.clone()))))
                }
            }
        }
    };
    let parts = Parts {
        header: notice::first_line(None),
        title: title.into(),
        preview: None,
        message: None,
        body,
        links: html! {},
    };
    frame(context, &parts)
}

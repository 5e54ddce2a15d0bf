//! Why a request was not carried out.

use maud::html;

use super::Context;
use super::controls::{Button, way_back};
use super::frame::{Page, Parts, frame};
use crate::{address::Intent, refusal::Refusal};

pub(crate) fn refusal(context: &Context, refusal: &Refusal) -> Page {
    let panel = html! {
        p { (refusal) }
        p.line.aside { "Your game is as you left it." }
        @if let Refusal::OtherSite(actions) = refusal {
            p.buttons { (Button::new("Do it anyway", context.here.to(Intent::Apply(actions.clone())))) }
        }
    };
    let first_line = way_back(context, refusal.is_damaged_link());
    let parts = Parts::without_board(first_line, "That did not work", None, panel);
    frame(context, &parts)
}

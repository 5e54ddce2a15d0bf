//! Why a request was not carried out.

use maud::html;

use super::frame::{Page, Parts, frame};
use super::{Context, controls::Button};
use crate::{address::Intent, refusal::Refusal};

pub(crate) fn refusal(context: &Context, refusal: &Refusal) -> Page {
    let panel = html! {
        p { (refusal) }
        p.line.aside { "Your game is as you left it." }
        @if let Refusal::OtherSite(actions) = refusal {
            p.buttons { (Button::new("Do it anyway", context.here.to(Intent::Apply(actions.clone())))) }
        }
    };
    frame(
        context,
        &Parts::without_board(context, "That did not work", None, panel),
    )
}

use maud::{Markup, html};

use super::context::{Context, HOME};
use super::frame::frame;
use crate::{address::Address, refusal::Refusal};

/// Why a request was not carried out, and the way back.
pub(crate) fn refusal(context: &Context, refusal: &Refusal) -> Markup {
    let content = html! {
        h1 { "That did not work" }
        p.reason { (refusal) }
        p.reason { "Your own game is as you left it." }
        p.buttons { a.primary href=(HOME) { "Back to my game" }
            @if let Refusal::OtherSite(actions) = refusal {
                " " a href=(Address::Act(actions.clone())) { "Do it anyway" }
            }
        }
    };
    frame(context, None, &content)
}

use maud::html;
use ttt_core::Player;

use super::frame::{Content, Page, back, frame};
use super::{Context, notice, words};
use crate::address::{Intent, name_key};
use crate::refusal::Refusal;
use crate::state::{Action, Names, names};

/// The form for the names, and the score's reset. After a `refusal`, the fields keep what was typed
/// for its `actions`.
pub(crate) fn players(
    context: &Context<'_>,
    refusal: Option<&Refusal>,
    actions: &[Action],
) -> Page {
    let name = |player| {
        let typed = actions.iter().find_map(|action| match action {
            Action::Name(named, typed) if *named == player => Some(&**typed),
            _ => None,
        });
        typed.or(context.state.names.of(player))
    };
    let body = html! {
        h1 { "Players" }
        p.summary { "Names are optional." }
        form {
            // A form's fields replace the whole query, so they must carry the rest of it.
            @for (key, value) in context.links().to(Intent::Apply(Vec::new())).pairs() {
                input type="hidden" name=(key) value=(value);
            }
            div.card {
                @for player in Player::ALL {
                    p {
                        label {
                            (words::player(&Names::default(), player)) " "
                            // No `maxlength`: it counts an emoji as two.
                            input name=(name_key(player)) value=[name(player)] dir="auto";
                        }
                    }
                }
            }
            p.aside { "Each name may have up to " (names::MAX_LENGTH) " characters." }
            p.buttons { button.primary { "Save names" } " " (back(context)) }
        }
        p.advice {
            a href=(context.links().to_do(Action::ResetScore)) { "Reset score" }
            " sets it to zero, and also clears a finished board."
        }
    };
    let page = Content {
        title: "Players".into(),
        notices: [
            notice::notice(context),
            refusal.map(|refusal| html! { strong { (refusal) } }),
        ],
        body,
        links: html! {},
    };
    frame(context, &page)
}

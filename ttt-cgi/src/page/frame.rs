//! What every page has around its content.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Context, words};
use crate::address::Address;
use crate::address::Carrier;

const STYLE: &str = include_str!("style.css");
const SOURCE_URL: Option<&str> = option_env!("TTT_SOURCE_URL");

/// Without an icon in the page, each visit costs a second request.
const ICON: &str = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'\
    %20viewBox='0%200%2016%2016'%20fill='none'%20stroke-width='2'%3E\
    %3Ccircle%20cx='5'%20cy='5'%20r='3.5'%20stroke='red'/%3E\
    %3Cpath%20d='M9,9l6,6m0-6l-6,6'%20stroke='%2346f'/%3E%3C/svg%3E";

/// A finished page.
pub(crate) struct Page {
    pub(crate) html: Markup,
    /// What robots may not do with it. The headers repeat this.
    pub(crate) robots: &'static str,
}

pub(super) struct Content {
    /// For the tab, the history and a chat's preview.
    pub(super) title: String,
    pub(super) notices: [Option<Markup>; 2],
    pub(super) body: Markup,
    /// The quiet links at the end.
    pub(super) links: Markup,
}

pub(super) fn frame(context: &Context<'_>, page: &Content) -> Page {
    // A robot that followed links would play, and a friend's link has names in it.
    let robots = match context.carrier {
        Carrier::Cookie(_) => "nofollow",
        Carrier::Link => "noindex, nofollow",
    };
    let html = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content=(robots);
                title { (page.title) " · Tic-tac-toe" }
                @if context.carrier == Carrier::Link {
                    meta name="description" content=(words::description(context.state));
                }
                link rel="icon" href=(PreEscaped(ICON));
                style { (PreEscaped(STYLE)) }
            }
            body {
                main {
                    header {
                        @for notice in page.notices.iter().flatten() { p role="status" { (notice) } }
                        @if page.notices.iter().all(Option::is_none) { p.name { "Tic-tac-toe" } }
                    }
                    (page.body)
                    footer {
                        @if let Some(url) = SOURCE_URL.filter(|url| !url.is_empty()) {
                            a href=(url) { "Source code" } " "
                        }
                        (page.links)
                    }
                }
            }
        }
        // Standard output is buffered by line, so this lets the reply leave in one write.
        "\n"
    };
    Page { html, robots }
}

/// A link drawn as a button. An idle one stays a link, so that the others keep their places for the
/// Tab key.
pub(super) fn button(label: &str, to: &Address, idle: bool) -> Markup {
    html! { a href=(to) aria-disabled=[idle.then_some("true")] { (label) } " " }
}

/// The way from any other page to the game that the context has.
pub(super) fn back(context: &Context<'_>) -> Markup {
    let label = match context.carrier {
        Carrier::Cookie(_) => "Back to my game",
        Carrier::Link => "Back to our game",
    };
    button(label, &context.links().to_game(None), false)
}

/// What to send. The program cannot know its absolute address, so it prints none.
pub(super) fn what_to_send(link: &Address) -> Markup {
    html! { "this page’s address or " a href=(link) { "this link" } "." }
}

//! What every page has around its content.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Context;

const STYLE: &str = include_str!("style.css");
const SOURCE_URL: Option<&str> = option_env!("TTT_SOURCE_URL");

/// Without an icon in the page, each visit costs a second request.
const ICON: &str = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'\
    %20viewBox='0%200%2016%2016'%20fill='none'%20stroke-width='2'%3E\
    %3Ccircle%20cx='5'%20cy='5'%20r='3.5'%20stroke='red'/%3E\
    %3Cpath%20d='M9,9l6,6m0-6l-6,6'%20stroke='%2346f'/%3E%3C/svg%3E";

/// Something that the visitor should know about their saved game.
#[derive(Clone, Copy)]
pub(crate) enum Notice {
    FreshStart,
    NeedsCookies,
    NoSuchStep,
}

pub(super) fn frame(context: &Context, offer: Option<Markup>, content: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="robots" content="nofollow";
                title { "Tic-tac-toe" }
                link rel="icon" href=(PreEscaped(ICON));
                style { (PreEscaped(STYLE)) }
            }
            body {
                (banner(context.notice, offer))
                main { (content) }
                @if let Some(url) = SOURCE_URL.filter(|url| !url.is_empty()) {
                    footer { a href=(url) { "Source code" } }
                }
            }
        }
        // Standard output is buffered by line, so this lets the reply leave in one write.
        "\n"
    }
}

/// A notice takes the name's place, so that the board does not move.
fn banner(notice: Option<Notice>, offer: Option<Markup>) -> Markup {
    html! {
        header {
            @if let Some(offer) = offer { p role="status" { (offer) } } @else { @match notice {
                None => p.name { "Tic-tac-toe" },
                Some(Notice::FreshStart) => p.notice role="status" {
                    "Your saved game could not be read, so a fresh game has started."
                },
                Some(Notice::NoSuchStep) => p.notice role="status" {
                    "There is no such step in this game, so this is its end."
                },
                Some(Notice::NeedsCookies) => p.notice role="status" {
                    "This game needs cookies to keep your moves. Please allow them."
                },
            } }
        }
    }
}

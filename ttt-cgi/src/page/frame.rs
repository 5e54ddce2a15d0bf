//! What every page has around its content.

use maud::{DOCTYPE, Markup, html};

use super::asset::{ICON, SCRIPT, STYLE};
use super::{Context, notice::Message};
use crate::address::Carrier;

const SOURCE_URL: Option<&str> = option_env!("TTT_SOURCE_URL");

/// A finished page, and what its headers must know of it.
pub(crate) struct Page {
    pub(crate) html: Markup,
    /// What robots may not do with it.
    pub(crate) robots: &'static str,
    pub(crate) has_script: bool,
}

/// What differs from page to page.
pub(super) struct Parts {
    /// For the tab and the history.
    pub(super) title: String,
    /// Only the pages with a Send button have one, so it also brings the script.
    pub(super) preview: Option<Preview>,
    /// What has just happened. The title repeats it, because that is what a screen reader says
    /// when a page loads.
    pub(super) message: Option<Message>,
    /// A line for what has happened, or for the way back.
    pub(super) first_line: Markup,
    pub(super) headings: Markup,
    pub(super) board: Option<Markup>,
    /// All that follows the board, or stands beside it.
    pub(super) panel: Markup,
    /// The quiet links at the end.
    pub(super) links: Markup,
}

impl Parts {
    pub(super) fn without_board(
        first_line: Markup,
        title: &str,
        message: Option<Message>,
        panel: Markup,
    ) -> Self {
        Self {
            title: title.into(),
            preview: None,
            message,
            first_line,
            headings: html! { h1.large { (title) } },
            board: None,
            panel,
            links: html! {},
        }
    }
}

/// What a chat shows for a link to the page.
pub(super) struct Preview {
    pub(super) title: String,
    pub(super) description: String,
}

pub(super) fn frame(context: &Context, parts: &Parts) -> Page {
    // A robot that followed links would play, and a friend's link has names in it.
    let (robots, you) = match context.here.carrier {
        Carrier::Cookie => ("nofollow", None),
        Carrier::Link(reader) => ("noindex, nofollow", Some(reader.side.mark())),
    };
    let has_script = parts.preview.is_some();
    let html = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                (metadata(context, parts, robots))
                link rel="stylesheet" href=(STYLE);
                @if has_script { script src=(SCRIPT) defer {} }
                link rel="icon" href=(ICON);
            }
            body {
                main class=[parts.board.is_some().then_some("with-board")] data-you=[you] {
                    header { (parts.first_line) hgroup { (parts.headings) } }
                    @if let Some(board) = &parts.board { (board) }
                    div.panel {
                        (parts.panel)
                        footer {
                            (parts.links)
                            @if let Some(url) = SOURCE_URL.filter(|url| !url.is_empty()) {
                                " " a href=(url) { "Source code" }
                            }
                        }
                    }
                }
            }
        }
        "\n"
    };
    Page {
        html,
        robots,
        has_script,
    }
}

fn metadata(context: &Context, parts: &Parts, robots: &str) -> Markup {
    html! {
        meta charset="utf-8";
        meta name="viewport" content="width=device-width, initial-scale=1";
        // Otherwise a dark theme would be white until the stylesheet has come.
        meta name="color-scheme" content="light dark";
        meta name="robots" content=(robots);
        // `Referer` tells us who is reading, so a server's own policy must not turn it off.
        @if context.here.carrier != Carrier::Cookie { meta name="referrer" content="same-origin"; }
        title {
            @if let Some(message) = &parts.message { (message.words.text) " " }
            (parts.title) " · Tic-tac-toe"
        }
        @if let Some(preview) = &parts.preview {
            meta property="og:title" content={ (preview.title) " · Tic-tac-toe" };
            meta name="description" property="og:description" content=(preview.description);
        }
    }
}

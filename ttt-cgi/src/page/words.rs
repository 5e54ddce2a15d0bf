//! Words that are needed twice: as markup in the page, and as plain text in a title or a preview.

use std::ops::Add;

use maud::{Markup, Render, html};
use ttt_core::Player;

/// Join them with `+`, as in `mark(player) + " wins"`.
#[derive(Clone)]
pub(super) struct Words {
    pub(super) text: String,
    html: Markup,
}

/// A player's letter in running text, in that player's colour.
pub(super) fn mark(player: Player) -> Words {
    Words {
        text: player.mark().into(),
        html: html! { b class=(player.mark()) translate="no" { (player.mark()) } },
    }
}

/// A right-to-left name would turn the words and figures beside it around. `bdi` prevents that in
/// markup, and a pair of Unicode's isolates does in text.
pub(super) fn name(name: &str) -> Words {
    let text = if name.contains(is_right_to_left) {
        format!("\u{2068}{name}\u{2069}")
    } else {
        name.into()
    };
    let html = html! { bdi translate="no" { (name) } };
    Words { text, html }
}

/// The right-to-left mark, and the ranges that Unicode keeps for such scripts.
fn is_right_to_left(c: char) -> bool {
    matches!(
        c,
        '\u{200f}' | '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
    )
}

/// Words for those who cannot see what the page shows in another way.
pub(super) fn unseen(text: String) -> Words {
    let html = html! { span.unseen { (text) } };
    Words { text, html }
}

impl<T: Into<String>> From<T> for Words {
    fn from(text: T) -> Self {
        let text = text.into();
        let html = text.render();
        Self { text, html }
    }
}

impl<T: Into<Words>> Add<T> for Words {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        let more = more.into();
        self.text.push_str(&more.text);
        self.html.0.push_str(&more.html.0);
        self
    }
}

impl Render for Words {
    fn render_to(&self, page: &mut String) {
        self.html.render_to(page);
    }
}

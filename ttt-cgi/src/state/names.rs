//! The names that the players give themselves.

use std::{mem, str::FromStr};

use ttt_core::Player;
use unicode_segmentation::UnicodeSegmentation;

/// The longest name, in characters as people count them: `é` and `👩‍👩‍👧` are one each.
pub(crate) const MAX_CHARACTERS: usize = 20;

/// One such character can have any number of accents, and four names must fit in a cookie.
const MAX_BYTES: usize = 160;

/// How many `char`s of a refused name are kept, for the visitor to shorten.
const MAX_KEPT: usize = 100;

/// A name that is tidy and short enough. It is empty if the player has none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Name(String);

impl Name {
    /// A name from a cookie or a link. Only its bytes are limited: a newer Unicode may count its
    /// characters differently, and it must still open then.
    pub(super) fn stored(text: &str) -> Option<Self> {
        Some(Self::tidy(text)).filter(|name| name.0.len() <= MAX_BYTES)
    }

    fn tidy(text: &str) -> Self {
        let text = text.replace(is_control, "");
        let is_blank = text.chars().all(|c| c.is_whitespace() || is_invisible(c));
        Self(if is_blank { "" } else { text.trim() }.into())
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Name {
    type Err = LongName;

    fn from_str(typed: &str) -> Result<Self, LongName> {
        let Self(name) = Self::tidy(typed);
        let limit = if name.graphemes(true).count() > MAX_CHARACTERS {
            format!("{MAX_CHARACTERS} characters")
        } else if name.len() > MAX_BYTES {
            format!("{MAX_BYTES} bytes")
        } else {
            return Ok(Self(name));
        };
        let beginning = name.chars().take(MAX_KEPT).collect();
        Err(LongName { beginning, limit })
    }
}

/// What was typed into each of the form's two fields, if it was sent.
pub(crate) type TypedNames = [Option<Result<Name, LongName>>; 2];

#[derive(Debug)]
pub(crate) struct LongName {
    pub(crate) beginning: String,
    /// The limit that it is over, such as `20 characters`.
    pub(crate) limit: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Names {
    pub(super) one: Name,
    pub(super) two: Name,
}

impl Names {
    pub(crate) fn get(&self, player: Player) -> &Name {
        match player {
            Player::One => &self.one,
            Player::Two => &self.two,
        }
    }

    /// The name as text, if the player has one.
    pub(crate) fn of(&self, player: Player) -> Option<&str> {
        Some(self.get(player).as_str()).filter(|name| !name.is_empty())
    }

    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(super) fn set(&mut self, player: Player, name: Name) {
        match player {
            Player::One => self.one = name,
            Player::Two => self.two = name,
        }
    }

    pub(super) fn swap_sides(&mut self) {
        mem::swap(&mut self.one, &mut self.two);
    }
}

/// Besides the usual control characters, those that break a line or would reverse the text after
/// the name. The zero-width joiners are not among them: emoji and several scripts need those.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode's "default ignorable" characters, which draw nothing by themselves, and the blank
/// Braille pattern.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
    )
}

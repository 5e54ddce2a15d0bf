//! The names that the players give themselves.

use std::mem;

use ttt_core::Player;

use super::ActionError;

/// The longest name, in Unicode scalar values.
pub(crate) const MAX_LENGTH: usize = 20;

/// The two players' names. Each is tidy and short enough, and an empty one is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Names {
    one: String,
    two: String,
}

impl Names {
    pub(crate) fn of(&self, player: Player) -> Option<&str> {
        let name = match player {
            Player::One => &self.one,
            Player::Two => &self.two,
        };
        (!name.is_empty()).then_some(name)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.one.is_empty() && self.two.is_empty()
    }

    pub(super) fn set(&mut self, player: Player, typed: &str) -> Result<(), ActionError> {
        let typed = typed.replace(is_control, "");
        let name = typed.trim();
        if name.chars().count() > MAX_LENGTH {
            return Err(ActionError::NameTooLong(player));
        }
        match player {
            Player::One => self.one = name.into(),
            Player::Two => self.two = name.into(),
        }
        Ok(())
    }

    pub(super) fn swap_sides(&mut self) {
        mem::swap(&mut self.one, &mut self.two);
    }
}

/// Also the controls that break a line, or turn the text after the name around. The joiners stay:
/// emoji and several scripts need them.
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

use ttt_core::Player;

/// The longest name, in Unicode scalar values.
pub(crate) const MAX_LENGTH: usize = 20;

/// The two players' names. Each is tidy and short enough, and an empty one is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Names {
    one: String,
    two: String,
}

/// A name of more than [`MAX_LENGTH`] characters.
#[derive(Debug)]
pub(crate) struct LongName(pub(crate) Player);

impl Names {
    pub(crate) fn of(&self, player: Player) -> Option<&str> {
        let name = match player {
            Player::One => &self.one,
            Player::Two => &self.two,
        };
        (!name.is_empty()).then_some(name)
    }

    pub(crate) fn set(&mut self, player: Player, typed: &str) -> Result<(), LongName> {
        let typed = typed.replace(is_control, "");
        let name = typed.trim();
        if name.chars().count() > MAX_LENGTH {
            return Err(LongName(player));
        }
        match player {
            Player::One => self.one = name.into(),
            Player::Two => self.two = name.into(),
        }
        Ok(())
    }

    pub(crate) fn swapped(&self) -> Self {
        Self {
            one: self.two.clone(),
            two: self.one.clone(),
        }
    }

    /// Whether a player who had a name `before` has another now, or none.
    pub(crate) fn lack(&self, before: &Self) -> bool {
        let is_gone = |player| {
            before
                .of(player)
                .is_some_and(|name| self.of(player) != Some(name))
        };
        Player::ALL.into_iter().any(is_gone)
    }
}

/// Also the controls that break a line, or turn the text after the name around. The joiners stay:
/// emoji and several scripts need them.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

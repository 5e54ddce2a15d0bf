//! Addresses: what a query asks for, and the links that lead to the next one.
//!
//! `read` and `write` are the two directions. `damage` helps to read a link that a chat or mail
//! program has changed, and you can follow the rest without it.

mod arrival;
mod carrier;
mod damage;
mod place;
mod query;
mod read;
mod write;

use ttt_core::{Game, Player};

use crate::state::{Action, Step};

pub(crate) use arrival::Arrival;
pub(crate) use carrier::{Carrier, Friend, Task};
pub(crate) use place::Place;
pub(crate) use read::{has_game_key, read};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    pub(crate) place: Place,
    pub(crate) intent: Intent,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    /// Show a page, and change nothing.
    Show(View),
    /// Change the state, and redirect to the game.
    Apply(Vec<Action>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum View {
    Game(Arrival),
    Players,
    Replay {
        game: Game,
        step: Step,
        /// The visitor came by the button for the previous step, so Enter should go further back.
        backwards: bool,
    },
}

/// The key of [`Action::Name`], which a form's field needs too.
pub(crate) fn name_key(player: Player) -> &'static str {
    match player {
        Player::One => "name1",
        Player::Two => "name2",
    }
}

/// A link without a `sender` leaves this `score` out.
const NO_SCORE: &str = "0.0.0";

#[cfg(test)]
mod tests {
    #[test]
    fn what_is_read_is_written_back_the_same() {
        for query in [
            "?play",
            "?play&guard",
            "?play&swapped",
            "?check",
            "?play&swapped=0.1.0",
            "?check=40",
            "?check&fresh",
            "?game=408&at=1&back",
            "?sender=O&friend&score=0.0.0",
            "?sender=X&friend=4&score=Wm%5FDqw..0.0.0&players",
            "?sender=O&friend=408&score=0.0.0&by=481516",
            "?friend=4&invite",
            "?players",
            "?game",
            "?game=408&at=2",
            "?move&new&undo&reset&load=40&restore&swap",
            "?name2=a%3Bb%3Dc+%C3%A9.&name1&move=4",
            "?friend",
            "?friend&score=1.2.3&swapped",
            "?friend=40&score=.Qm8.0.0.0&players",
            "?friend=40&score=QW5u.Qm8.0.0.1&move=8",
            "?friend=40187&game=40187&at=0",
        ] {
            let (place, intent) = super::read(query.trim_start_matches('?'));
            let written = intent.map(|intent| place.to(intent).to_string());
            assert_eq!(written.ok().as_deref(), Some(query));
        }
    }
}

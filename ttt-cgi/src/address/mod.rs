//! Addresses: what a query asks for, and the links that lead to the next one.

mod friend;
mod links;
mod pasted;
mod query;
mod read;
mod write;

use ttt_core::{Game, Player, Score};

use crate::state::{Action, Step};

pub(crate) use friend::{Arrival, Friend};
pub(crate) use links::{Carrier, Links};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Address {
    /// In a game by link, the address carries the state. Otherwise the cookie does.
    pub(crate) friend: Option<Friend>,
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
    Game(Option<Flag>),
    Players,
    Replay {
        game: Game,
        step: Step,
        /// The visitor came by the button for the previous step, so Enter should go further back.
        backwards: bool,
    },
}

/// What an action puts in its redirect, so that the next page can tell the visitor. The address
/// may be opened again much later, so each flag says enough to tell whether it is still true.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flag {
    /// No readable cookie came, and one was set. Only the next request can tell a newcomer from a
    /// browser that keeps no cookies.
    CheckCookie {
        was_unreadable: bool,
        /// The moves that the action loaded, which such a browser would otherwise forget.
        loaded: Game,
    },
    /// With the cookie, it has the score after the swap. A link has its score already.
    SidesSwapped(Option<Score>),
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
    use super::Address;

    #[test]
    fn what_is_read_is_written_back_the_same() {
        for query in [
            "?play",
            "?play&swapped",
            "?check",
            "?play&swapped=0.1.0",
            "?check=40",
            "?check&fresh",
            "?game=408&at=1&back",
            "?sender=O&friend&score=0.0.0",
            "?sender=X&friend=4&score=Wm%5FDqw..0.0.0&players",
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
            let address = Address::read(query.trim_start_matches('?'));
            assert_eq!(
                address.map(|address| address.to_string()).ok().as_deref(),
                Some(query)
            );
        }
    }
}

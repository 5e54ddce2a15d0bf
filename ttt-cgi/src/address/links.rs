//! The links on a page. They are made here, so that a template need not put the state in them.

use ttt_core::{Game, LinkTarget, Player};

use super::{Address, Flag, Friend, Intent, View};
use crate::state::{Action, State, Step};

const GAME: Intent = Intent::Show(View::Game(None));

/// The *carrier* is what takes the state from one request to the next.
#[derive(Clone, Copy)]
pub(crate) enum Carrier {
    /// For two people at one screen.
    Cookie(LinkTarget),
    /// For two people apart, of whom one is reading the page.
    Link { reader: Player },
}

/// Makes the links of a page that shows this state.
#[derive(Clone, Copy)]
pub(crate) struct Links<'a> {
    pub(crate) carrier: Carrier,
    pub(crate) state: &'a State,
}

impl Links<'_> {
    pub(crate) fn to(self, intent: Intent) -> Address {
        let friend = match self.carrier {
            Carrier::Cookie(_) => None,
            Carrier::Link { reader } => Some(Friend {
                sender: Some(reader),
                state: self.state.clone(),
            }),
        };
        Address { friend, intent }
    }

    pub(crate) fn to_game(self) -> Address {
        self.to(GAME)
    }

    pub(crate) fn to_players(self) -> Address {
        self.to(Intent::Show(View::Players))
    }

    /// The replay of `game` after `at` of its moves.
    pub(crate) fn to_step(self, game: &Game, at: usize) -> Address {
        self.to_replay(game, at, false)
    }

    /// The step before that one.
    pub(crate) fn to_step_before(self, game: &Game, at: usize) -> Address {
        self.to_replay(game, at.saturating_sub(1), true)
    }

    fn to_replay(self, game: &Game, at: usize, backwards: bool) -> Address {
        self.to(Intent::Show(View::Replay {
            game: *game,
            step: Step::After(at),
            backwards,
        }))
    }

    /// With the cookie, the link asks for the action. A game by link stores nothing, so there it
    /// leads straight to the next state, which spares the click a redirect.
    pub(crate) fn to_do(self, action: Action) -> Address {
        let actions = vec![action];
        let Carrier::Link { reader } = self.carrier else {
            return self.to(Intent::Apply(actions));
        };
        match self.state.apply(&actions) {
            Ok((state, effects)) => {
                let sender = Some(effects.side_afterwards(reader));
                let flag = effects.swapped_sides.then_some(Flag::SidesSwapped(None));
                Address {
                    friend: Some(Friend { sender, state }),
                    intent: Intent::Show(View::Game(flag)),
                }
            }
            // The click will then say what is wrong.
            Err(_) => self.to(Intent::Apply(actions)),
        }
    }

    /// The same game by link, as `reader` sees it.
    pub(crate) fn to_game_as(self, reader: Player) -> Address {
        let carrier = Carrier::Link { reader };
        Self { carrier, ..self }.to_game()
    }

    /// The start of a game by link. It takes along a game underway, but no names or score. It has
    /// no `sender`, because the click comes from a page that is not yet a game by link.
    pub(crate) fn to_new_friend(self) -> Address {
        let mut state = State::default();
        let _finished_game_stays_behind = state.series.load(*self.state.game());
        Address {
            friend: Some(Friend {
                sender: None,
                state,
            }),
            intent: GAME,
        }
    }

    /// The game in the visitor's cookie.
    pub(crate) fn to_own_game() -> Address {
        Address {
            friend: None,
            intent: GAME,
        }
    }
}

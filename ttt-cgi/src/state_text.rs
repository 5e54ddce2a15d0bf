//! A state as text: its moves, and the rest. Released cookies and links hold these forms.

use std::{fmt::Write, str};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use ttt_core::{Game, Player, Score, Series};

use crate::names::{self, Names};
use crate::state::State;

/// All but the moves: `2.0.1` for the banked wins and ties, or `QW5u.Qm8.2.0.1` with names.
///
/// Neither a cookie nor a chat program takes base64 apart. The figures come last, so that a link
/// ends in a digit, and one that was cut short in a name cannot pass for a whole one.
pub(crate) fn write(State { series, names }: &State) -> String {
    let mut text = String::with_capacity(96);
    if *names != Names::default() {
        for player in Player::ALL {
            BASE64.encode_string(names.of(player).unwrap_or_default(), &mut text);
            text.push('.');
        }
    }
    let bank = series.bank();
    let _infallible = write!(
        text,
        "{}.{}.{}",
        bank.player_one, bank.player_two, bank.ties
    );
    text
}

pub(crate) fn read(game: Game, text: &str) -> Option<State> {
    let (codes, bank) = match *text.splitn(5, '.').collect::<Vec<_>>() {
        [one, two, ties] => (["", ""], [one, two, ties]),
        [name_one, name_two, one, two, ties] => ([name_one, name_two], [one, two, ties]),
        _ => return None,
    };
    let [one, two, ties] = bank.map(|count| count.parse().ok());
    let bank = Score {
        player_one: one?,
        player_two: two?,
        ties: ties?,
    };

    let mut names = Names::default();
    let mut buffer = [0; names::MAX_LENGTH * size_of::<char>()];
    for (player, code) in Player::ALL.into_iter().zip(codes) {
        let length = BASE64.decode_slice(code, &mut buffer).ok()?;
        names
            .set(player, str::from_utf8(buffer.get(..length)?).ok()?)
            .ok()?;
    }
    Some(State {
        series: Series::from_parts(game, bank),
        names,
    })
}

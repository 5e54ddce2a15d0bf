//! The names and the score as text. Released cookies and links hold this form.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use ttt_core::{Game, Player, Score, Series};

use super::{Names, State};

/// All of a state but its moves: `2.0.1` for the banked wins and ties, or `QW5u.Qm8.2.0.1` with
/// names.
///
/// Names are in base64, which neither a cookie nor a chat program takes apart. The figures come
/// last, so that a link that was cut short in a name cannot pass for a whole one.
pub(crate) fn write(State { series, names }: &State) -> String {
    let bank = series.bank();
    let figures = format!("{}.{}.{}", bank.player_one, bank.player_two, bank.ties);
    if names.is_empty() {
        return figures;
    }
    let [one, two] = Player::ALL.map(|player| BASE64.encode(names.of(player).unwrap_or_default()));
    format!("{one}.{two}.{figures}")
}

/// The state that has this game, and the rest from a text that [`write()`] made.
pub(crate) fn read(game: Game, text: &str) -> Option<State> {
    let parts: Vec<&str> = text.splitn(5, '.').collect();
    let (names, bank) = match parts[..] {
        [one, two, ties] => (Names::default(), read_bank(one, two, ties)?),
        [name_one, name_two, one, two, ties] => (
            read_names([name_one, name_two])?,
            read_bank(one, two, ties)?,
        ),
        _ => return None,
    };
    Some(State {
        series: Series::from_parts(game, bank),
        names,
    })
}

fn read_bank(one: &str, two: &str, ties: &str) -> Option<Score> {
    Some(Score {
        player_one: one.parse().ok()?,
        player_two: two.parse().ok()?,
        ties: ties.parse().ok()?,
    })
}

fn read_names(codes: [&str; 2]) -> Option<Names> {
    let mut names = Names::default();
    for (player, code) in Player::ALL.into_iter().zip(codes) {
        let name = String::from_utf8(BASE64.decode(code).ok()?).ok()?;
        names.set(player, &name).ok()?;
    }
    Some(names)
}

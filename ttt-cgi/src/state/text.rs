//! The names and the score as text. Released cookies and links hold this form.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use ttt_core::{Game, Player, Score, Series};

use super::{Names, State, names::Name};

/// All of a state but its moves: `2.0.1` for the banked wins and ties, or `QW5u.Qm8.2.0.1` with
/// names.
///
/// Names are in base64, which neither a cookie nor a chat program takes apart. The figures come
/// last, so that a link that was cut short in a name cannot pass for a whole one.
pub(crate) fn write(State { series, names }: &State) -> String {
    let figures = write_score(series.bank());
    if names.is_empty() {
        return figures;
    }
    let [one, two] = Player::ALL.map(|player| BASE64.encode(names.of(player).unwrap_or_default()));
    format!("{one}.{two}.{figures}")
}

/// The state that has this game, and the rest from a text that [`write()`] made.
pub(crate) fn read(game: Game, text: &str) -> Option<State> {
    let (names, bank) = match read_score(text) {
        Some(bank) => (Names::default(), bank),
        None => read_with_names(text)?,
    };
    Some(State {
        series: Series::from_parts(game, bank),
        names,
    })
}

/// Whether [`read()`] can read this text.
pub(crate) fn is_readable(text: &str) -> bool {
    read(Game::new(), text).is_some()
}

pub(crate) fn write_score(score: Score) -> String {
    format!("{}.{}.{}", score.player_one, score.player_two, score.ties)
}

pub(crate) fn read_score(text: &str) -> Option<Score> {
    let [one, two, ties] = three_parts(text)?;
    Some(Score {
        player_one: one.parse().ok()?,
        player_two: two.parse().ok()?,
        ties: ties.parse().ok()?,
    })
}

fn read_with_names(text: &str) -> Option<(Names, Score)> {
    let [one, two, figures] = three_parts(text)?;
    let names = Names {
        one: read_name(one)?,
        two: read_name(two)?,
    };
    Some((names, read_score(figures)?))
}

fn read_name(code: &str) -> Option<Name> {
    Name::stored(&String::from_utf8(BASE64.decode(code).ok()?).ok()?)
}

/// What stands before the first dot, between the first two, and after them.
fn three_parts(text: &str) -> Option<[&str; 3]> {
    let (first, rest) = text.split_once('.')?;
    let (second, third) = rest.split_once('.')?;
    Some([first, second, third])
}

//! The parts of a state as text. Released cookies and links hold these forms.

use ttt_core::Score;

/// `2.0.1`: Player 1's wins, Player 2's wins and the ties.
pub(crate) fn write_bank(bank: Score) -> String {
    format!("{}.{}.{}", bank.player_one, bank.player_two, bank.ties)
}

pub(crate) fn read_bank(text: &str) -> Option<Score> {
    let [player_one, player_two, ties] = fields(text, '.')?.map(|count| count.parse().ok());
    Some(Score {
        player_one: player_one?,
        player_two: player_two?,
        ties: ties?,
    })
}

/// The parts of a text that has exactly `N`.
pub(crate) fn fields<const N: usize>(text: &str, separator: char) -> Option<[&str; N]> {
    text.split(separator)
        .take(N + 1)
        .collect::<Vec<_>>()
        .try_into()
        .ok()
}

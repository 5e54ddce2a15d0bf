//! A *loss* is a change that takes something from the visitor: a move of an unfinished game, a
//! point or a name. It has nothing to do with who wins.

use ttt_core::{Player, Score};

use super::State;

/// Whether `now` lacks something that `before` had.
pub(super) fn is_loss(before: &State, now: &State, swapped_sides: bool) -> bool {
    let (old_score, new_score) = (before.series.score(), now.series.score());
    let lost_wins_or_name = |old_side: Player| {
        // Wins and names follow the person to the other side.
        let new_side = if swapped_sides {
            old_side.opponent()
        } else {
            old_side
        };
        new_score[new_side] < old_score[old_side]
            || lost_name(before.names.of(old_side), now.names.of(new_side))
    };
    let lost_moves =
        !before.game().status().is_over() && !now.game().moves().starts_with(before.game().moves());
    lost_moves || new_score.ties < old_score.ties || Player::ALL.into_iter().any(lost_wins_or_name)
}

fn lost_name(before: Option<&str>, now: Option<&str>) -> bool {
    before.is_some() && now != before
}

/// One of the things that the page reports while an earlier state is on offer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Loss {
    OneMove,
    SeveralMoves,
    AllMoves,
    /// Another game has taken this one's place.
    Game,
    /// The result of the current game.
    Point,
    Score,
    Name,
}

impl Loss {
    pub(super) fn between(before: &State, now: &State) -> Vec<Self> {
        let is_renamed = |side| lost_name(before.names.of(side), now.names.of(side));
        let name = Player::ALL
            .into_iter()
            .any(is_renamed)
            .then_some(Self::Name);
        let losses = [
            Self::of_moves(before, now),
            Self::of_points(before, now),
            name,
        ];
        losses.into_iter().flatten().collect()
    }

    fn of_moves(before: &State, now: &State) -> Option<Self> {
        let (old, new) = (before.game().moves(), now.game().moves());
        match old.strip_prefix(new) {
            Some([]) => None,
            Some([_]) => Some(Self::OneMove),
            Some(_) if new.is_empty() => Some(Self::AllMoves),
            Some(_) => Some(Self::SeveralMoves),
            None => Some(Self::Game),
        }
    }

    fn of_points(before: &State, now: &State) -> Option<Self> {
        let (old, new) = (before.series, now.series);
        let is_blank = new.game().moves().is_empty() && new.score() == Score::default();
        if !is_short_of(new.score(), old.score()) {
            None
        } else if is_blank || is_short_of(new.bank(), old.bank()) {
            Some(Self::Score)
        } else {
            Some(Self::Point)
        }
    }
}

fn is_short_of(score: Score, other: Score) -> bool {
    score.player_one < other.player_one
        || score.player_two < other.player_two
        || score.ties < other.ties
}

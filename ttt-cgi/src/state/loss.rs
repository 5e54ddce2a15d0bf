//! A *loss* is a change that takes something from the visitor: a move of an unfinished game, a
//! point or a name. It has nothing to do with who wins.

use ttt_core::{Player, Score};

use super::{Effects, State};

/// Whether `now` lacks something that `before` had.
pub(super) fn is_loss(before: &State, now: &State, effects: Effects) -> bool {
    let (old_score, new_score) = (before.series.score(), now.series.score());
    let lost_wins_or_name = |old_side: Player| {
        // Wins and names follow the person to the other side.
        let new_side = effects.side_afterwards(old_side);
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

    /// It counts games whoever won them, because the sides may have been swapped since the loss.
    fn of_points(before: &State, now: &State) -> Option<Self> {
        let (old, new) = (before.series, now.series);
        if games_in(new.bank()) < games_in(old.bank()) {
            Some(Self::Score)
        } else if games_in(new.score()) < games_in(old.score()) {
            Some(Self::Point)
        } else {
            None
        }
    }
}

fn games_in(score: Score) -> u64 {
    u64::from(score.player_one) + u64::from(score.player_two) + u64::from(score.ties)
}

//! A *loss* is a change that takes something from the visitor: a move of an unfinished game, a
//! point or a name. It has nothing to do with who wins. The *offer* is the way back from it.

use ttt_core::{Player, Score, Series};

use super::{Names, State};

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

pub(crate) struct Offer {
    /// Never empty.
    pub(crate) losses: Vec<Loss>,
    /// The present state with those things put back. What has been gained meanwhile stays.
    pub(super) state: State,
}

impl Offer {
    /// The one definition of a loss: what `before` had, and `now` lacks.
    pub(super) fn between(before: &State, now: &State) -> Option<Self> {
        let (series, mut losses) = put_back(before.series, now.series);
        let mut state = State {
            series,
            names: put_names_back(&before.names, &now.names),
        };
        if state.names != now.names {
            losses.push(Loss::Name);
        }

        // A point has gone to the other side, as when `undo&load=03148&move=5` turns O's win into
        // X's. Two such states cannot be mixed, so the earlier one comes back whole.
        if has_more(before.series.score(), state.series.score()) {
            state = before.clone();
            if losses.is_empty() {
                losses.push(Loss::Point);
            }
        }
        (!losses.is_empty()).then_some(Self { losses, state })
    }
}

/// `new`, with the moves and the points that only `old` has. The list says which those are.
fn put_back(old: Series, new: Series) -> (Series, Vec<Loss>) {
    let (old_moves, new_moves) = (old.game().moves(), new.game().moves());
    let lost_bank = games_in(new.bank()) < games_in(old.bank());
    let lost_points = lost_bank || games_in(new.score()) < games_in(old.score());
    let lost_game = if old.game().status().is_over() {
        // Only its point counts. The board comes back with that, unless another game is on it.
        lost_points && old_moves.starts_with(new_moves)
    } else {
        !new_moves.starts_with(old_moves)
    };
    let series = match (lost_game, lost_points) {
        (true, true) => old,
        (true, false) => Series::from_parts(*old.game(), new.score()),
        (false, true) => Series::from_parts(*new.game(), old.score()),
        (false, false) => new,
    };

    let mut losses = Vec::new();
    if lost_game && old_moves != new_moves {
        losses.push(match old_moves.strip_prefix(new_moves) {
            Some([_]) => Loss::OneMove,
            Some(_) if new_moves.is_empty() => Loss::AllMoves,
            Some(_) => Loss::SeveralMoves,
            None => Loss::Game,
        });
    }
    if lost_points {
        losses.push(if lost_bank { Loss::Score } else { Loss::Point });
    }
    (series, losses)
}

/// The `old` names, and a `new` one where there was none.
fn put_names_back(old: &Names, new: &Names) -> Names {
    let mut names = new.clone();
    for player in Player::ALL {
        if old.of(player).is_some() {
            names.set(player, old.get(player).clone());
        }
    }
    // A name that had only moved to the other side goes back, or Ann would play Ann.
    let is_doubled = names.one == names.two && names != *new;
    if is_doubled { old.clone() } else { names }
}

fn games_in(score: Score) -> u64 {
    u64::from(score.player_one) + u64::from(score.player_two) + u64::from(score.ties)
}

/// Whether any figure of `score` is higher than in `other`.
fn has_more(score: Score, other: Score) -> bool {
    score.ties > other.ties
        || Player::ALL
            .into_iter()
            .any(|side| score[side] > other[side])
}

use alloc::vec::Vec;

use crate::{Board, Cell, Cells, Game, Player};

/// A move that changed the [outlook](Board::outlook), always to the cost of the player who made it.
///
/// It missed a win, or gave the game away, or both.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Mistake {
    /// The move's place in the game, counted from 1.
    pub number: usize,
    /// Who made it.
    pub player: Player,
    /// Where.
    pub cell: Cell,
    /// The moves that would have kept the outlook.
    pub better: Cells,
    /// Whether the player could force a win before it. If not, `better` would have held the tie.
    pub missed_win: bool,
    /// Whether the opponent can force a win after it.
    pub gave_game_away: bool,
}

impl Game {
    /// The mistakes so far, oldest first. In a finished game the last one decided it.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Cell, Game};
    ///
    /// let mistake = "40187".parse::<Game>()?.review().pop().expect("X lost");
    /// assert_eq!((mistake.number, mistake.cell), (4, Cell::BottomRight));
    /// assert!(mistake.gave_game_away && mistake.better.eq([Cell::BottomCentre]));
    /// # Ok::<(), ttt_core::ParseGameError>(())
    /// ```
    pub fn review(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        let mut board = Board::new();
        for (number, (player, cell)) in (1..).zip(self.moves_with_players()) {
            let next = board.marked(cell);
            let (outlook, next_outlook) = (board.outlook(), next.outlook());
            if next_outlook != outlook {
                mistakes.push(Mistake {
                    number,
                    player,
                    cell,
                    better: board.best_moves(),
                    missed_win: outlook.is_some(),
                    gave_game_away: next_outlook.is_some(),
                });
            }
            board = next;
        }
        mistakes
    }
}

use core::{error::Error, fmt, mem};

use crate::{Cell, Game, PlayError, Score, Status};

/// Game after game between two people, with a score.
///
/// It holds the current game and the *bank*, which counts the results of the earlier games. The
/// score is the bank plus the current game's result, so no result can count twice.
///
/// # Examples
///
/// ```
/// use ttt_core::{Cell, Series};
///
/// let mut series = Series::new();
/// series.load("0314".parse()?)?;
/// series.play(Cell::TopRight)?;
/// assert_eq!(series.score().player_one, 1);
///
/// series.undo();
/// assert_eq!(series.score().player_one, 0);
///
/// series.play(Cell::TopRight)?;
/// series.new_game();
/// assert_eq!(series.score().player_one, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Series {
    game: Game,
    bank: Score,
}

impl Series {
    /// An empty board, and no score yet.
    pub const fn new() -> Self {
        let bank = Score {
            player_one: 0,
            player_two: 0,
            ties: 0,
        };
        Self::from_parts(Game::new(), bank)
    }

    /// Puts a series together again from its [`game`](Self::game) and its [`bank`](Self::bank).
    pub const fn from_parts(game: Game, bank: Score) -> Self {
        Self { game, bank }
    }

    /// The current game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The results of the earlier games. Store this, and show [`score`](Self::score).
    pub const fn bank(&self) -> Score {
        self.bank
    }

    /// The results of all games, the current one included.
    pub fn score(&self) -> Score {
        self.bank.with(self.game.status())
    }

    /// Plays a move in the current game.
    ///
    /// # Errors
    ///
    /// As [`Game::play`].
    pub fn play(&mut self, cell: Cell) -> Result<Status, PlayError> {
        self.game.play(cell)
    }

    /// Takes back the current game's last move, and with it any result. The bank stays as it is.
    pub fn undo(&mut self) -> Option<Cell> {
        self.game.undo()
    }

    /// Banks the current game's result, if it has one, and clears the board. The score counts by
    /// mark, so if the other person is to start, call [`rematch`](Self::rematch) instead.
    pub fn new_game(&mut self) {
        *self = Self::from_parts(Game::new(), self.score());
    }

    /// After a finished game, starts the next one with the two people on opposite sides, so that
    /// they take turns at going first. Each takes their wins along.
    ///
    /// Returns `false`, and changes nothing, while a game is underway.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Score, Series};
    ///
    /// let mut series = Series::from_parts("03142".parse()?, Score::default());
    /// assert_eq!(series.score().player_one, 1);
    ///
    /// assert!(series.rematch());
    /// assert_eq!(series.score().player_two, 1); // The winner now plays X.
    /// # Ok::<(), ttt_core::ParseGameError>(())
    /// ```
    pub fn rematch(&mut self) -> bool {
        if !self.game.status().is_over() {
            return false;
        }
        self.new_game();
        mem::swap(&mut self.bank.player_one, &mut self.bank.player_two);
        true
    }

    /// Banks the current game's result, if it has one, and goes on with `game`.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if `game` is over: it would score without being played.
    pub fn load(&mut self, game: Game) -> Result<(), LoadError> {
        if game.status().is_over() {
            return Err(LoadError { game });
        }
        *self = Self::from_parts(game, self.score());
        Ok(())
    }

    /// Sets the score to zero. A game underway stays. A finished one would still count, so it is
    /// cleared.
    pub fn reset_score(&mut self) {
        if self.game.status().is_over() {
            self.game = Game::new();
        }
        self.bank = Score::default();
    }
}

/// The game given to [`Series::load`] is already over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LoadError {
    game: Game,
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let last = self.game.moves().len();
        write!(
            f,
            "the game is over at move {last}, and a finished game cannot be played on"
        )
    }
}

impl Error for LoadError {}

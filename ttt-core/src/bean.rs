use alloc::string::String;

use crate::{Cell, Game, LinkTarget, Player, Status, cell_html, html::link_html};

/// The exam's Java bean, `TTTBean`, with its four properties: `move`, `new`, `status` and `board`.
/// It leaves the rules to [`Game`].
///
/// # Examples
///
/// ```
/// let mut bean = ttt_core::TttBean::default();
/// bean.set_move(4);
/// bean.set_move(-1); // Ignored: Player 2 is still next.
/// bean.set_move(0);
/// assert_eq!(bean.status(), 0);
/// assert_eq!(bean.board()[0], "<span style='color:blue'>X</span>");
/// assert_eq!(bean.board()[1], "<a href=TicTacToe.jsp?move=1>_</a>");
/// ```
#[doc(alias = "TTTBean")]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TttBean {
    game: Game,
}

impl TttBean {
    /// Marks the cell for the player whose turn it is. A move off the board, on a taken cell or
    /// after the end is ignored, and the turn stays.
    pub fn set_move(&mut self, cell: i32) {
        if let Ok(cell) = Cell::try_from(cell) {
            let _ignored = self.game.play(cell);
        }
    }

    /// Clears the board. Player 1 is next.
    pub fn set_new(&mut self) {
        self.game = Game::new();
    }

    /// The game so far. Store it as text between requests, and make a bean from it again.
    ///
    /// # Examples
    ///
    /// ```
    /// use ttt_core::{Game, TttBean};
    ///
    /// let mut bean = TttBean::from("40".parse::<Game>()?);
    /// bean.set_move(8);
    /// assert_eq!(bean.game().to_string(), "408");
    /// # Ok::<(), ttt_core::ParseGameError>(())
    /// ```
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// 0 while the game is underway, 1 if Player 1 won, 2 if Player 2 won, and 3 for a tie.
    pub fn status(&self) -> u8 {
        match self.game.status() {
            Status::Underway => 0,
            Status::Won(Player::One) => 1,
            Status::Won(Player::Two) => 2,
            Status::Tied => 3,
        }
    }

    /// The exam's message for the [`status`](Self::status), such as `Next move please:`.
    pub fn message(&self) -> &'static str {
        match self.game.status() {
            Status::Underway => "Next move please:",
            Status::Won(Player::One) => "Player 1 won!! A new game?",
            Status::Won(Player::Two) => "Player 2 won!! A new game?",
            Status::Tied => "Tied! A new game?",
        }
    }

    /// The HTML of each cell, row by row. See [`cell_html`].
    pub fn board(&self) -> [String; 9] {
        self.board_at(LinkTarget::Jsp)
    }

    /// As [`board`](Self::board), for a page that need not be called `TicTacToe.jsp`.
    pub fn board_at(&self, target: LinkTarget) -> [String; 9] {
        Cell::ALL.map(|cell| cell_html(&self.game, cell, Some(target)))
    }

    /// As [`board`](Self::board), with each empty cell linking to the address that `href` gives for
    /// it. The address is quoted and escaped.
    ///
    /// # Examples
    ///
    /// ```
    /// let board = ttt_core::TttBean::default().board_linking(|cell| format!("?id=7&move={cell}"));
    /// assert_eq!(board[4], r#"<a href="?id=7&amp;move=4">_</a>"#);
    /// ```
    pub fn board_linking(&self, href: impl Fn(Cell) -> String) -> [String; 9] {
        Cell::ALL.map(|cell| match self.game.owner(cell) {
            Some(_) => cell_html(&self.game, cell, None),
            None => link_html(&href(cell)),
        })
    }
}

impl From<Game> for TttBean {
    fn from(game: Game) -> Self {
        Self { game }
    }
}

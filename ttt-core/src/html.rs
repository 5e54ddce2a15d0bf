use alloc::{format, string::String};

use crate::{Cell, Game, Player};

/// What an empty cell's link has before its `?move=`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LinkTarget {
    /// `TicTacToe.jsp`, as in the exam.
    #[default]
    Jsp,
    /// Nothing, so that the link leads to the page that it is on.
    SamePage,
}

/// The HTML of one cell, byte for byte as the exam has it.
///
/// An empty cell is a link to `target`, even after the end of the game. With no target it is a
/// bare `_`.
///
/// # Examples
///
/// ```
/// use ttt_core::{Cell, Game, LinkTarget, cell_html};
///
/// let game: Game = "4".parse()?;
/// let link = Some(LinkTarget::SamePage);
/// assert_eq!(cell_html(&game, Cell::Centre, link), "<span style='color:red'>O</span>");
/// assert_eq!(cell_html(&game, Cell::TopLeft, link), "<a href=?move=0>_</a>");
/// assert_eq!(cell_html(&game, Cell::TopLeft, None), "_");
/// # Ok::<(), ttt_core::ParseGameError>(())
/// ```
pub fn cell_html(game: &Game, cell: Cell, target: Option<LinkTarget>) -> String {
    match (game.owner(cell), target) {
        (Some(Player::One), _) => "<span style='color:red'>O</span>".into(),
        (Some(Player::Two), _) => "<span style='color:blue'>X</span>".into(),
        (None, Some(LinkTarget::Jsp)) => format!("<a href=TicTacToe.jsp?move={cell}>_</a>"),
        (None, Some(LinkTarget::SamePage)) => format!("<a href=?move={cell}>_</a>"),
        (None, None) => "_".into(),
    }
}

/// An empty cell that links to any address.
pub(crate) fn link_html(href: &str) -> String {
    let href = href.replace('&', "&amp;").replace('"', "&quot;");
    format!("<a href=\"{href}\">_</a>")
}

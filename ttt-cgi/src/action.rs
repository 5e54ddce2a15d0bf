use ttt_core::{Cell, Game, Player};

/// One change that a visitor asks for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    /// `None` is a value that names no cell.
    Move(Option<Cell>),
    New,
    Undo,
    Reset,
    Load(Game),
    Restore,
    /// The name as it was typed.
    Name(Player, String),
    Swap,
}

// The README links to a source file. A link's first definition wins, so here it leads to the method.
//! [canonical]: Board::canonical
//!
#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bean;
mod board;
mod cell;
mod cells;
mod diagram;
mod game;
mod html;
mod lines;
mod move_list;
mod outlook;
mod player;
mod review;
mod score;
#[cfg(feature = "serde")]
mod serde;
mod series;
mod status;
mod symmetry;

pub use bean::TttBean;
pub use board::{Board, PlayError};
pub use cell::{Cell, CellError};
pub use cells::Cells;
pub use diagram::ParseBoardError;
pub use game::Game;
pub use html::{LinkTarget, cell_html};
pub use move_list::{MoveFault, ParseGameError};
pub use player::Player;
pub use review::Mistake;
pub use score::Score;
pub use series::{LoadError, Series};
pub use status::Status;

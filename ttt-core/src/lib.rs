#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bean;
mod board;
mod cell;
mod cells;
mod game;
mod html;
mod lines;
mod move_list;
mod player;
mod score;
#[cfg(feature = "serde")]
mod serde;
mod series;
mod status;

pub use bean::TttBean;
pub use board::Board;
pub use cell::{Cell, CellError};
pub use cells::Cells;
pub use game::{Game, PlayError};
pub use html::{LinkTarget, cell_html};
pub use move_list::{MoveFault, ParseGameError};
pub use player::Player;
pub use score::Score;
pub use series::{LoadError, Series};
pub use status::Status;

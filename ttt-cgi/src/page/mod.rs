//! The templates. They show values that are already decided, and take their links from a `Place`.

mod asset;
mod board;
mod context;
mod controls;
mod frame;
mod friend;
mod moves;
mod notice;
mod people;
mod play;
mod players;
mod refusal;
mod replay;
mod review;
mod words;

pub(crate) use asset::{Asset, Release};
pub(crate) use context::Context;
pub(crate) use frame::Page;
pub(crate) use play::play;
pub(crate) use players::players;
pub(crate) use refusal::refusal;
pub(crate) use replay::replay;

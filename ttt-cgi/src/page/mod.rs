//! The templates. They show values from the core, and decide no rule. Every link is relative.

mod board;
mod context;
mod frame;
mod moves;
mod notice;
mod play;
mod players;
mod refusal;
mod replay;
mod review;
mod words;

pub(crate) use context::{Context, Notice};
pub(crate) use frame::Page;
pub(crate) use play::play;
pub(crate) use players::players;
pub(crate) use refusal::refusal;
pub(crate) use replay::replay;

//! The templates. They show values from the core, and decide no rule. Every link is relative.

mod board;
mod context;
mod frame;
mod moves;
mod offer;
mod play;
mod refusal;
mod replay;

pub(crate) use context::Context;
pub(crate) use frame::Notice;
pub(crate) use play::play;
pub(crate) use refusal::refusal;
pub(crate) use replay::replay;

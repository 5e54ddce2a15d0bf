//! What the tests and the benchmarks share: ways to build, run, serve and visit the real program.
#![allow(
    clippy::missing_panics_doc,
    reason = "a panic is how a helper fails its test"
)]

pub mod build;
mod call;
mod daemon;
#[cfg(unix)]
mod debian;
mod page;
mod reply;
#[cfg(unix)]
mod servers;
#[cfg(unix)]
mod site;
mod tools;
mod visitor;

pub use call::{Call, Session};
pub use daemon::{Daemon, wait_until};
pub use page::Page;
pub use reply::Reply;
#[cfg(unix)]
pub use site::Site;
pub use tools::{os_string, output_of, repository, tool};
pub use visitor::Visitor;

/// Runs the README's Rust snippet as a doc test.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct Readme;

/// A game that Player 1 wins, with the top row.
pub const O_WINS: &str = "03142";
/// A game that Player 2 wins, with the middle row.
pub const X_WINS: &str = "031485";
/// A tied game.
pub const TIE: &str = "012435768";
/// The board of a fresh game, as [`Page::board`] gives it.
pub const EMPTY: &str = "___ ___ ___";

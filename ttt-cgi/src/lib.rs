#![doc = include_str!("../README.md")]
// No request may cause a panic.
#![deny(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

mod action;
mod address;
mod cookie;
mod cookie_value;
mod gateway;
mod handler;
mod mount;
mod names;
mod page;
mod process;
mod query;
mod refusal;
mod reply;
mod request;
mod saved;
mod state;
mod state_text;

pub use cgi::http;
pub use handler::respond;
pub use mount::Mount;
pub use process::run;
pub use ttt_core::LinkTarget;

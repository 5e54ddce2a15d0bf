#![doc = include_str!("../README.md")]
// No request may cause a panic.
#![deny(
    clippy::expect_used,
    clippy::indexing_slicing,
    clippy::panic,
    clippy::unwrap_used
)]

// Each module imports only those that come after it in this order:
// gateway, handler, response, page, address, cookie, refusal, request, state.
mod address;
mod cookie;
mod gateway;
mod handler;
mod page;
mod refusal;
mod request;
mod response;
mod state;

pub use cgi::http;
pub use gateway::run;
pub use handler::respond;
pub use request::Mount;
pub use ttt_core::LinkTarget;

//! The built executables, from the outside. These tests need only Rust.

mod addresses;
mod command_line;
mod cookies;
mod exam;
mod examples;
mod gateway;
mod model;
mod pasted;
mod play;
mod properties;
mod replay;
mod safety;

//! The built executables, from the outside. These tests need only Rust.

mod addresses;
mod command_line;
mod cookies;
mod damaged;
mod exam;
mod examples;
mod files;
mod friend;
mod gateway;
mod losses;
mod model;
mod names;
mod notices;
mod own_links;
mod pasted;
mod play;
mod properties;
mod reader;
mod replay;
mod review;
mod runs;
mod safety;
mod shadows;
mod tails;

use proptest::test_runner::{Config, RngSeed};

/// A length far beyond every limit of ours. Windows allows a variable only 32,767 characters.
const VERY_LONG: usize = if cfg!(windows) { 32_000 } else { 100_000 };

/// With a fixed seed, every run of a property tries the same cases.
fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2004),
        failure_persistence: None,
        ..Config::default()
    }
}

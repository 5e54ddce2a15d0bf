//! The floor again, in Rust: what the language's runtime costs before any work.

use std::io::{self, Write};

fn main() -> io::Result<()> {
    io::stdout().write_all(include_bytes!(env!("REPLY")))
}

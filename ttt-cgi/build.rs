//! Shrinks the stylesheet and writes the Content-Security-Policy that allows it, so that no request
//! pays for a hash and the two can never disagree.

use std::{env, error::Error, fs, path::PathBuf};

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

const STYLESHEET: &str = "src/page/style.css";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={STYLESHEET}");
    let style = shrink(&fs::read_to_string(STYLESHEET)?);
    // The colours are the `style` attributes of the exam's two marks.
    let hashes = [&style, "color:red", "color:blue"].map(hash).join(" ");
    let policy = format!("default-src 'none'; style-src 'unsafe-hashes' {hashes}; img-src data:");

    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    fs::write(out.join("style.css"), style)?;
    fs::write(out.join("policy.txt"), policy)?;
    Ok(())
}

/// Drops indentation, line ends and comments. A comment must have one line to itself.
fn shrink(css: &str) -> String {
    let lines = css
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("/*"));
    lines
        .collect::<String>()
        .replace(": ", ":")
        .replace(" {", "{")
        .replace(";}", "}")
}

fn hash(style: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(style)))
}

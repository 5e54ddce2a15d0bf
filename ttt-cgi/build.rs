//! Hashes the styles for the Content-Security-Policy, so that no request pays for it.

use std::{fs, io};

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

const STYLESHEET: &str = "src/page/style.css";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={STYLESHEET}");
    // A checkout on Windows may have CRLF, which a browser turns into LF before it hashes.
    let style = fs::read_to_string(STYLESHEET)?.replace("\r\n", "\n");
    // The colours are the `style` attributes of the exam's two marks.
    let hashes = [&style, "color:red", "color:blue"].map(hash).join(" ");
    println!("cargo::rustc-env=STYLE_HASHES={hashes}");
    Ok(())
}

fn hash(style: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(style)))
}

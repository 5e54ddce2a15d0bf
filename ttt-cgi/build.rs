//! Hashes the styles and the script for the Content-Security-Policy, so that no request pays for it.

use std::{fs, io};

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

fn main() -> io::Result<()> {
    // The colours are the `style` attributes of the exam's two marks.
    let styles = [&read("src/page/style.css")?, "color:red", "color:blue"];
    println!(
        "cargo::rustc-env=STYLE_HASHES={}",
        styles.map(hash).join(" ")
    );
    println!(
        "cargo::rustc-env=SCRIPT_HASH={}",
        hash(&read("src/page/send.js")?)
    );
    Ok(())
}

fn read(path: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={path}");
    fs::read_to_string(path)
}

fn hash(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

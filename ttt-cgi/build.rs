//! Works out the hashes that the program needs, so that no request pays for them.

use std::{fs, io};

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};

fn main() -> io::Result<()> {
    for (variable, path) in [
        ("STYLE_TAG", "src/page/style.css"),
        ("SCRIPT_TAG", "src/page/send.js"),
        ("ICON_TAG", "src/page/icon.svg"),
    ] {
        println!("cargo::rerun-if-changed={path}");
        println!("cargo::rustc-env={variable}={}", tag(&fs::read(path)?));
    }

    // The `style` attributes of the exam's two marks.
    let [red, blue] = ["color:red", "color:blue"].map(policy_hash);
    println!("cargo::rustc-env=COLOUR_HASHES={red} {blue}");
    Ok(())
}

/// Eight hexadecimal digits that change when the content does.
fn tag(content: &[u8]) -> String {
    format!("{:.8x}", Sha256::digest(content))
}

/// How a Content-Security-Policy names a text that it allows.
fn policy_hash(text: &str) -> String {
    format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

//! The HTML, against the Nu validator.

use std::process::Command;

use serde_json::Value;
use ttt_tests::{Site, output_of, tool};

use crate::npm_file;
use crate::states;

/// Warnings that we accept: `WebKit` does need the roles, and an idle link keeps its address so that
/// the others keep their places for the Tab key and their numbers in lynx.
const ON_PURPOSE: [&str; 2] = ["role is unnecessary", "“aria-disabled” attribute"];

#[test]
fn the_html_is_valid_but_for_the_exams_unquoted_href() {
    let site = Site::with(&[]);
    let mut java = Command::new(tool("java", "default-jre-headless"));
    java.arg("-jar")
        .arg(npm_file("vnu-jar", "build/dist/vnu.jar"));
    java.args(["--format", "json", "--stdout", "--exit-zero-always"]);

    let mut cell_links = 0;
    for state @ (name, ..) in states::all() {
        let page = states::page_as_sent(state);
        cell_links += page.texts("td a[href^=TicTacToe]").len();
        java.arg(site.write(&format!("{name}.html"), &page.0));
    }

    let report: Value = serde_json::from_str(&output_of(&mut java)).unwrap();
    let (unquoted, others): (Vec<_>, Vec<_>) = report["messages"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|finding| {
            let message = finding["message"].as_str().unwrap();
            finding["subType"] != "warning"
                || !ON_PURPOSE.iter().any(|words| message.contains(words))
        })
        .partition(|finding| {
            finding["message"]
                .as_str()
                .unwrap()
                .contains("in an unquoted attribute value")
        });
    assert!(others.is_empty(), "{others:#?}");
    assert_eq!(unquoted.len(), cell_links);
}

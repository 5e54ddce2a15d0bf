//! The HTML, against the Nu validator.

use std::process::Command;

use serde_json::Value;
use ttt_tests::{Call, Site, output_of, tool};

use crate::npm_file;
use crate::states::{self, FROM_ELSEWHERE, with_names};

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
    for (name, query, cookie) in states::all() {
        let site_of_link = if name == FROM_ELSEWHERE {
            "cross-site"
        } else {
            "none"
        };
        let cookie = if cookie.is_empty() {
            String::new()
        } else {
            format!("ttt={}", with_names(cookie))
        };
        let call = Call::new(with_names(query)).cookies(cookie);
        let page = call.var("HTTP_SEC_FETCH_SITE", site_of_link).run().page;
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

//! The HTML, against the Nu validator.

use std::process::Command;

use serde_json::Value;
use ttt_tests::{Call, Site, output_of, tool};

use crate::{npm_file, states::STATES};

#[test]
fn the_html_is_valid_but_for_the_exams_unquoted_href() {
    let site = Site::with(&[]);
    let mut java = Command::new(tool("java", "default-jre-headless"));
    java.arg("-jar")
        .arg(npm_file("vnu-jar", "build/dist/vnu.jar"));
    java.args(["--format", "json", "--stdout", "--exit-zero-always"]);

    let mut cell_links = 0;
    for (name, query, cookie) in STATES.into_iter().chain([("refusal", "game=4,%00<", None)]) {
        let cookie = cookie
            .map(|value| format!("ttt={value}"))
            .unwrap_or_default();
        let page = Call::new(query).cookies(cookie).run().page;
        cell_links += page.texts("td a").len();
        java.arg(site.write(&format!("{name}.html"), &page.0));
    }

    let report: Value = serde_json::from_str(&output_of(&mut java)).unwrap();
    let (unquoted, others): (Vec<_>, Vec<_>) = report["messages"]
        .as_array()
        .unwrap()
        .iter()
        .partition(|finding| {
            finding["message"]
                .as_str()
                .unwrap()
                .contains("in an unquoted attribute value")
        });
    assert!(others.is_empty(), "{others:#?}");
    assert_eq!(unquoted.len(), cell_links);
}

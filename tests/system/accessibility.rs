//! The page for a keyboard, a screen reader and axe-core.

use std::fs;

use serde_json::{Value, json};
use ttt_core::Cell;
use ttt_tests::{EMPTY, O_WINS};

use crate::states::{self, LAPTOP};
use crate::{
    behind_apache,
    browser::{Browser, ENTER, TAB},
    npm_file,
};

/// What a screen reader is told of each element with this role.
fn nodes_with_role(browser: &Browser, role: &str) -> Vec<Value> {
    let tree = browser.devtools("Accessibility.getFullAXTree", json!({}));
    let mut nodes = tree["nodes"].as_array().unwrap().clone();
    nodes.retain(|node| node["role"]["value"] == role);
    nodes
}

#[test]
fn axe_finds_no_violation() {
    let axe = fs::read_to_string(npm_file("axe-core", "axe.min.js")).unwrap();
    let audit = format!(
        "{axe}; return axe.run(document, {{ rules: {{ 'target-size': {{ enabled: true }} }} }}).then(result => ({{
            ran: result.passes.length > 0,
            violations: result.violations.map(rule => [rule.id, rule.nodes.map(node => node.html)]),
        }}))"
    );
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for screen in [(320, 568), LAPTOP] {
        browser.set_screen(screen);
        for theme in ["light", "dark"] {
            browser.prefer("prefers-color-scheme", theme);
            for state in states::all() {
                browser.show(&address, state);
                browser.end_guard();
                let clean = json!({ "ran": true, "violations": [] });
                assert_eq!(
                    browser.script(&audit),
                    clean,
                    "{}, {theme}, {screen:?}",
                    state.0
                );
            }
        }
    }
}

#[test]
fn each_cells_link_has_its_own_name() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let cell_names = |query: &str| -> Vec<String> {
        browser.open(&format!("{address}?{query}"));
        nodes_with_role(&browser, "link")
            .iter()
            .filter_map(|link| {
                Some(
                    link["name"]["value"]
                        .as_str()?
                        .strip_suffix('_')?
                        .trim()
                        .into(),
                )
            })
            .collect()
    };
    assert_eq!(
        cell_names("new"),
        Cell::ALL.map(|cell| format!("Play {}", cell.name()))
    );
    assert_eq!(cell_names("load=0314&move=2")[0], "Game over, middle right");
}

#[test]
fn it_plays_by_keyboard_alone() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(LAPTOP);
    let tab_to = |query: &str| {
        let reached = (0..16).any(|_| {
            browser.press(TAB);
            browser.script("return document.activeElement.search") == query
        });
        assert!(reached, "{query}");
        browser.navigate(|| browser.press(ENTER))
    };
    browser.open(&address);
    for cell in O_WINS.chars() {
        tab_to(&format!("?move={cell}"));
    }
    assert_eq!(browser.page().message(), "Player 1 won!! A new game?");
    assert_eq!(tab_to("?undo").board(), "OO_ XX_ ___");
    assert_eq!(tab_to("?game=0314&at=2").board(), "O__ X__ ___");
    assert_eq!(tab_to("?load=03").message(), "Next move please:");
    assert_eq!(tab_to("?new").board(), EMPTY);
}

#[test]
fn in_a_replay_enter_again_takes_the_next_step() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let enter_thrice = |label: &str| {
        [(); 3].map(|()| {
            browser.wait_for_focus(label);
            browser.navigate(|| browser.press(ENTER)).message()
        })
    };
    browser.open(&format!("{address}?game=40187&at=2"));
    assert_eq!(
        enter_thrice("Next"),
        [3, 4, 5].map(|at| format!("Replay: move {at} of 5"))
    );
    browser.click("Previous");
    assert_eq!(
        enter_thrice("Previous"),
        [3, 2, 1].map(|at| format!("Replay: move {at} of 5"))
    );
}

#[test]
fn a_refused_name_has_the_focus_and_its_error_as_its_description() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.open(&format!("{address}?players"));
    browser.save_names(["Ann", &"W".repeat(21)]);
    browser.wait_for("document.activeElement.name == 'name2'");
    let fields = nodes_with_role(&browser, "textbox");
    let descriptions: Vec<_> = fields
        .iter()
        .map(|field| field["description"]["value"].as_str())
        .collect();
    assert_eq!(
        descriptions,
        [None, Some("This is too long: the limit is 20 characters.")]
    );
}

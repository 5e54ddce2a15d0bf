//! The game in Firefox and `WebKit`.

use thirtyfour::By;
use ttt_core::Cell;
use ttt_tests::{O_WINS, Site};

use crate::states::{self, GAMES, SCREENS, SMALL_PHONE};
use crate::{behind_apache, browser::Browser, colours::assert_red_and_blue, layout::assert_fits};

/// What the engine tells a screen reader about each matching element: its `label` or its `role`.
fn computed(browser: &Browser, selector: &str, what: &str) -> Vec<String> {
    let elements = browser.wait(browser.driver.find_all(By::Css(selector)));
    let session = format!(
        "{}session/{}",
        browser.driver.server_url(),
        browser.driver.session_id()
    );
    let ask = |element: &thirtyfour::WebElement| {
        let address = format!("{session}/element/{}/computed{what}", element.element_id());
        let reply = ttt_tests::Visitor::agent()
            .get(address)
            .call()
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap();
        let reply: serde_json::Value = serde_json::from_str(&reply).unwrap();
        reply["value"]
            .as_str()
            .unwrap()
            .trim_end_matches([' ', '_'])
            .into()
    };
    elements.iter().map(ask).collect()
}

fn check(start: fn(&Site) -> Browser) {
    let (site, _apache, address) = behind_apache();
    let browser = start(&site);
    browser.open(&address);
    assert_eq!(
        computed(&browser, "td a", "label"),
        Cell::ALL.map(|cell| format!("Play {}", cell.name()))
    );
    assert_eq!(browser.play(O_WINS).message(), "Player 1 won!! A new game?");
    assert_eq!(computed(&browser, "table, ul", "role"), ["table", "list"]);
    browser.click("Review this game");
    assert_eq!(computed(&browser, "ol", "role"), ["list"]);
    browser.click("Back to the game");
    assert_eq!(browser.click("Rematch").score(), "0 1 0");
    assert_red_and_blue(&browser, &address);

    // These windows cannot be as narrow as a phone, so a frame is the screen.
    for screen @ (width, height) in SCREENS.into_iter().chain([SMALL_PHONE]) {
        assert_fits(&browser, screen, &GAMES, |state| {
            browser.open(&format!("{address}?friend"));
            browser.hold(state);
            let query = states::with_names(state.1);
            let frame = format!(
                "<!DOCTYPE html><iframe width={width} height={height} src='{address}?{query}'></iframe>"
            );
            let page = format!("{width}-{}.html", state.0.replace([' ', ','], ""));
            site.write(&format!("www/html/{page}"), &frame);
            browser.open(&site.url(&format!("/{page}")));
            browser.wait(browser.driver.enter_frame(0));
        });
    }
}

#[test]
fn firefox_plays_and_draws_it() {
    check(Browser::firefox);
}

#[test]
fn webkit_plays_and_draws_it() {
    check(Browser::webkit);
}

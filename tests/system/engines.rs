//! The game in Firefox and `WebKit`.

use thirtyfour::By;
use ttt_core::Cell;
use ttt_tests::{EMPTY, O_WINS, Site};

use crate::states::PHONE;
use crate::sweep::{assert_every_page_fits, windows};
use crate::{
    behind_apache,
    browser::{Browser, link_with},
    colours::assert_red_and_blue,
};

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

fn assert_the_guard_holds_and_ends(browser: &Browser, address: &str) {
    browser.open(&format!("{address}?load=408"));
    browser.end_guard();
    let new_game = browser.point(&link_with("New Game"), 0.5);
    let click = || browser.wait(browser.mouse_at(new_game).click().perform());
    // A control's guard begins again when it is shown again. Paused, it waits for a slow test.
    browser.script(&format!(
        "const link = {};
        for (const display of ['none', '']) {{ link.style.display = display; link.offsetWidth }}
        window.guard = Object.assign(link.getAnimations()[0], {{ currentTime: 350 }});
        guard.pause();
        addEventListener('click', event => window.clicked = event.target.tagName)",
        link_with("New Game")
    ));
    click();
    browser.wait_for("window.clicked");
    assert_eq!(browser.script("return clicked"), "DIV");

    browser.script("guard.play()");
    browser.wait_for("guard.playState == 'finished'");
    assert_eq!(browser.navigate(click).board(), EMPTY);
}

fn check(start: fn(&Site) -> Browser) {
    let (site, _apache, address) = behind_apache();
    let browser = start(&site);
    browser.wait(browser.driver.set_window_rect(0, 0, 1500, 1000));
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

    assert_the_guard_holds_and_ends(&browser, &address);

    // Chromium has all the windows. Here, every fourth still has each width and each height.
    let windows: Vec<_> = windows().into_iter().step_by(4).chain([PHONE]).collect();
    assert_every_page_fits(&browser, &site, &windows);
}

#[test]
fn firefox_plays_and_draws_it() {
    check(Browser::firefox);
}

#[test]
fn webkit_plays_and_draws_it() {
    check(Browser::webkit);
}

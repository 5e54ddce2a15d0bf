//! Taps near the edge of a cell or a button. A finger has a width, and Chromium moves its tap to the
//! nearest thing that takes one.

use crate::behind_apache;
use crate::browser::{Browser, link_with};
use crate::double_taps::tap_in_haste;
use crate::{files::without, states::PHONE};

const CENTRE: &str = "document.querySelectorAll('td')[4]";

/// Makes the browser a phone, whose pages stay guarded until the test ends their guard.
fn phone(browser: Browser) -> Browser {
    browser.stop_the_clock();
    browser.set_screen(PHONE);
    browser.set_touch(true);
    browser
}

/// The points that are 1, 5 and 10 px inside the middle of each of an element's edges.
fn near_the_edges(browser: &Browser, element: &str) -> Vec<[f64; 2]> {
    let points = browser.script(&format!(
        "const {{ left, right, top, bottom }} = {element}.getBoundingClientRect();
        const [x, y] = [(left + right) / 2, (top + bottom) / 2];
        return [1, 5, 10].flatMap(by => [[left + by, y], [right - by, y], [x, top + by], [x, bottom - by]])"
    ));
    serde_json::from_value(points).unwrap()
}

#[test]
fn a_tap_at_the_edge_of_a_taken_cell_plays_nothing() {
    let (site, _apache, address) = behind_apache();
    let browser = phone(Browser::start(&site));
    for start in ["play", "friend"] {
        browser.open(&format!("{address}?{start}"));
        browser.play("4");
        for point in near_the_edges(&browser, CENTRE) {
            tap_in_haste(&browser, point, true);
            assert_eq!(browser.page().board(), "___ _O_ ___", "{start}, {point:?}");
        }
    }
}

#[test]
fn a_tap_at_the_edge_of_an_empty_cell_among_taken_ones_plays_it() {
    let (site, _apache, address) = behind_apache();
    let browser = phone(Browser::start(&site));
    for start in ["play", "friend"] {
        browser.open(&format!("{address}?{start}"));
        browser.play("01235678");
        for point in near_the_edges(&browser, CENTRE) {
            tap_in_haste(&browser, point, true);
            assert_eq!(browser.page().board(), "OXO XOO XOX", "{start}, {point:?}");
            browser.click("Undo");
        }
    }
}

#[test]
fn just_after_a_win_a_tap_at_the_edge_of_new_game_keeps_the_point() {
    let (site, _apache, address) = behind_apache();
    let browser = phone(Browser::start(&site));
    for start in ["play", "friend"] {
        browser.open(&format!("{address}?{start}"));
        browser.play("03142");
        for point in near_the_edges(&browser, &link_with("New Game")) {
            tap_in_haste(&browser, point, true);
            assert_eq!(browser.page().score(), "1 0 0", "{start}, {point:?}");
        }
        assert_eq!(browser.click("Undo").board(), "OO_ XX_ ___");
    }
}

#[test]
fn while_the_script_is_late_a_tap_anywhere_on_send_presses_no_other_button() {
    let (site, _apache, address) = behind_apache();
    let browser = phone(without("script", &site));
    for query in ["game=4108632&at=2", "friend=03142", "friend=4"] {
        browser.open(&format!("{address}?{query}"));
        let points = near_the_edges(&browser, "document.querySelector('[data-send]')");
        browser.end_guard();
        browser.script(
            "window.clicked = [];
            addEventListener('click', event => { event.preventDefault(); clicked.push(event.target.tagName) })",
        );
        for point in points {
            browser.tap_at(point);
        }
        // An idle button causes no event, so a last tap on the heading shows that all have arrived.
        browser.tap_at(browser.point("document.querySelector('h1')", 0.5));
        browser.wait_for("clicked.includes('H1')");
        assert_eq!(browser.script("return clicked.join()"), "H1", "{query}");
    }
}

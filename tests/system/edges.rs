//! Taps near the edge of a cell or a button. A finger has a width, and a phone's browser moves its tap
//! to the nearest thing that takes one.

use serde_json::json;
use ttt_tests::Site;

use crate::behind_apache;
use crate::browser::{Browser, TAB, link_with};
use crate::double_taps::{follow_click, tap_in_haste};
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

/// Firefox, which then moves a mouse's click as it moves a finger's tap on Android.
fn firefox_as_on_android(site: &Site) -> Browser {
    let preferences = json!({
        "ui.mouse.radius.enabled": true,
        "ui.mouse.radius.reposition": true,
        "ui.mouse.radius.inputSource.touchOnly": false,
        "ui.mouse.radius.leftmm": 3,
        "ui.mouse.radius.rightmm": 3,
        "ui.mouse.radius.topmm": 2,
        "ui.mouse.radius.bottommm": 2,
        "ui.primaryPointerCapabilities": 1,
    });
    let browser = Browser::firefox_with(site, &preferences);
    // The board is then as small as a phone's, and so are the gaps between its cells.
    browser.wait(browser.driver.set_window_rect(0, 0, 500, 700));
    browser
}

/// Clicks a point with the mouse, and gives the board that this leads to.
fn board_after_click(browser: &Browser, point: [f64; 2]) -> String {
    browser.end_guard();
    follow_click(browser, || {
        browser.wait(browser.mouse_at(point).click().perform());
    });
    browser.page().board()
}

#[test]
fn in_firefox_too_a_tap_at_the_edge_of_a_cell_plays_no_other() {
    let (site, _apache, address) = behind_apache();
    let browser = firefox_as_on_android(&site);
    for start in ["load", "friend"] {
        browser.open(&format!("{address}?{start}=4"));
        for point in near_the_edges(&browser, CENTRE) {
            let board = board_after_click(&browser, point);
            assert_eq!(board, "___ _O_ ___", "{start}, {point:?}");
        }
        for point in near_the_edges(&browser, CENTRE) {
            browser.open(&format!("{address}?{start}=01235678"));
            let board = board_after_click(&browser, point);
            assert_eq!(board, "OXO XOO XOX", "{start}, {point:?}");
        }
    }
}

/// `WebKitGTK` moves no tap. By `WebKit`'s source, iOS leaves one on an element that a click can focus.
#[test]
fn a_click_focuses_a_cell_without_a_link_and_shows_no_ring() {
    for start in [Browser::start, Browser::firefox, Browser::webkit] {
        let (site, _apache, address) = behind_apache();
        let browser = start(&site);
        // A taken cell, and an empty one while it is the friend's turn and in a replay.
        for query in [
            "load=4",
            "sender=O&friend&score=0.0.0&by=123456",
            "game=4&at=0",
        ] {
            browser.open(&format!("{address}?{query}"));
            board_after_click(&browser, browser.point(CENTRE, 0.5));
            let is_focused = format!("return document.activeElement == {CENTRE}");
            assert_eq!(browser.script(&is_focused), true, "{query}");
            // A key makes a browser show the ring of whatever has the focus.
            browser.wait(browser.driver.action_chain().send_keys("a").perform());
            assert_eq!(browser.style(":focus", "", "outlineStyle"), "none");
            // The second half of a double tap lands here too, and must not zoom the page.
            assert_eq!(browser.style(":focus", "", "touchAction"), "manipulation");
        }
    }
}

#[test]
fn the_tab_key_skips_a_taken_cell() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.open(&format!("{address}?load=0123567"));
    let stops = [(); 3].map(|()| {
        browser.press(TAB);
        browser.script("return document.activeElement.search")
    });
    assert_eq!(stops, ["?move=4", "?move=8", "?new"]);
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

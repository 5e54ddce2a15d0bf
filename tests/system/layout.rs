//! How Chromium draws the page.

use serde_json::json;
use thirtyfour::Key;
use ttt_tests::Page;

use crate::states::{DESKTOP, PHONE, SIDEWAYS};
use crate::{behind_apache, browser::Browser};

/// The left, top, right and bottom of each element that matches.
fn boxes(browser: &Browser, selector: &str) -> Vec<[f64; 4]> {
    let script = format!(
        "return [...document.querySelectorAll(`{selector}`)]
            .map(element => element.getBoundingClientRect())
            .map(box => [box.left, box.top, box.right, box.bottom])"
    );
    serde_json::from_value(browser.script(&script)).unwrap()
}

fn style(browser: &Browser, selector: &str, pseudo: &str, property: &str) -> String {
    let script = format!(
        "return getComputedStyle(document.querySelector(`{selector}`), '{pseudo}').{property}"
    );
    browser.script(&script).as_str().unwrap().into()
}

#[test]
fn the_board_is_square_never_moves_and_fits_with_the_message_and_new_game() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for screen in [PHONE, SIDEWAYS, DESKTOP] {
        browser.set_screen(screen, "light");
        let (width, height) = (f64::from(screen.0), f64::from(screen.1));
        let mut first = None;
        browser.in_each_state(&address, |state| {
            let cells = boxes(&browser, "td");
            assert_eq!(&cells, first.get_or_insert(cells.clone()), "{state} {screen:?}");
            for [left, top, right, bottom] in boxes(&browser, "td, td a") {
                assert!(right - left >= 44.0 && ((right - left) - (bottom - top)).abs() < 1.0, "{state}");
            }
            for [left, top, right, bottom] in boxes(&browser, "header p, h1, td, [href='?new']") {
                assert!(left >= 0.0 && top >= 0.0 && right <= width && bottom <= height, "{state} {screen:?}");
            }
            let spilt = browser.script(
                "return [...document.querySelectorAll('header, h1, .summary, .buttons, li, li a')]
                    .filter(e => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight + 3)
                    .map(e => e.textContent)",
            );
            assert_eq!(spilt, json!([]), "{state} {screen:?}");
            assert!(browser.script("return document.documentElement.scrollWidth").as_f64().unwrap() <= width);
        });
    }
}

#[test]
fn the_marks_are_red_and_blue_in_both_themes_and_the_console_stays_clean() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let backgrounds = ["light", "dark"].map(|theme| {
        browser.set_screen(DESKTOP, theme);
        browser.in_each_state(&address, |_| {});
        browser.open(&format!("{address}?load=40"));
        assert_eq!(
            style(&browser, "tr:nth-child(2) span", "", "color"),
            "rgb(255, 0, 0)"
        );
        assert_eq!(
            style(&browser, "tr:nth-child(1) span", "", "color"),
            "rgb(0, 0, 255)"
        );
        style(&browser, "html", "", "backgroundColor")
    });
    assert_ne!(backgrounds[0], backgrounds[1]);
    let console = browser.wait(browser.driver.browser_log());
    assert!(console.is_empty(), "{console:?}");
    // A page is one request: no icon, stylesheet or font follows it.
    let log = site.log();
    let mut requests = log
        .lines()
        .filter(|line| line.starts_with(char::is_numeric));
    assert!(
        requests.all(|line| line.contains("/TicTacToe.jsp")),
        "{log}"
    );
}

#[test]
fn an_open_cell_invites_until_the_game_ends_and_a_ring_marks_the_line() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let link = Page::cell_link_selector('5');
    let hint =
        || ["content", "opacity"].map(|property| style(&browser, &link, "::after", property));

    browser.open(&format!("{address}?load=0314"));
    assert_eq!(hint()[1], "0");
    browser.press(Key::Tab);
    browser.press(Key::Tab);
    assert_eq!(hint(), [r#""O" / """#, "1"]);
    assert_eq!(style(&browser, &link, "", "outlineWidth"), "3px");
    assert_eq!(style(&browser, &link, "", "cursor"), "pointer");

    browser.play("2");
    assert_eq!(hint()[0], "none");
    assert_eq!(style(&browser, &link, "", "cursor"), "default");
    assert!(style(&browser, ".win span", "", "boxShadow").contains("inset"));
    assert!(!style(&browser, "td:not(.win) span", "", "boxShadow").contains("inset"));
}

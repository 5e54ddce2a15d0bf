//! What a mouse can select. A click in the guard must select nothing: the next sliding click would
//! drag that text, and be lost too.

use ttt_tests::{EMPTY, Site};

use crate::browser::{Browser, RESTART_GUARD, link_with};
use crate::{behind_apache, send};

fn double_click(browser: &Browser, point: [f64; 2]) {
    browser.wait(browser.mouse_at(point).double_click().perform());
}

/// The highlighted text. Firefox does not count a field's as the page's.
fn selected(browser: &Browser) -> String {
    let text = browser.script(
        "const { value, selectionStart, selectionEnd } = document.activeElement;
        return value?.slice(selectionStart, selectionEnd) || getSelection().toString()",
    );
    text.as_str().unwrap().into()
}

fn assert_the_guard_loses_only_its_own_clicks(browser: &Browser, address: &str, pixels: i64) {
    let won = &["load=0314&move=2"][..];
    let last_cell = "document.querySelectorAll('td')[8]".to_owned();
    for (queries, control, board) in [
        (&["friend=4"][..], link_with("My own game"), EMPTY),
        (won, link_with("Undo"), "OO_ XX_ ___"),
        (won, link_with("Rematch"), EMPTY),
        (won, link_with("New Game"), EMPTY),
        (
            &["load=408", "new"],
            link_with("Bring it back"),
            "X__ _O_ __O",
        ),
        (
            &["load=40"],
            "document.querySelector('ol a')".into(),
            "___ _O_ ___",
        ),
        (&["load=4"], last_cell, "___ _O_ __X"),
    ] {
        for query in queries {
            browser.open(&format!("{address}?{query}"));
        }
        let before = browser.page().board();
        let middle = browser.point(&control, 0.5);
        let slide = || browser.slide_across(browser.mouse_at(middle), pixels);
        browser.script(RESTART_GUARD);
        slide();
        assert_eq!(selected(browser), "", "{control}");
        assert_eq!(browser.page().board(), before, "{control}");

        browser.end_guard();
        let after = browser.navigate(slide);
        assert_eq!(after.board(), board, "{control}");
    }

    browser.script(RESTART_GUARD);
    double_click(browser, browser.point(&link_with("New Game"), 0.5));
    assert_eq!(selected(browser), "");
}

fn assert_messages_and_fields_can_be_selected(browser: &Browser, address: &str) {
    let first_word = |selector: &str| {
        let start = browser.script(&format!(
            "const element = document.querySelector('{selector}'), text = new Range();
            element.setSelectionRange?.(0, 0);
            text.selectNodeContents(element);
            const box = text.getClientRects()[0] ?? element.getBoundingClientRect();
            return [box.left + 14, box.top + box.height / 2]"
        ));
        browser.end_guard();
        double_click(browser, serde_json::from_value(start).unwrap());
        selected(browser)
    };
    browser.open(&format!("{address}?friend=4"));
    browser.script("delete Navigator.prototype.clipboard");
    send::press(browser);
    assert!(first_word(".send input").starts_with("http"));
    assert_eq!(first_word(".send p"), "Copy");

    browser.open(&format!("{address}?name1=Annabel"));
    browser.click("Players");
    assert_eq!(first_word("[name=name1]"), "Annabel");

    let cause = browser
        .open(&format!("{address}?game=44"))
        .texts(".panel p");
    assert_eq!(first_word(".panel p"), cause[0].split(' ').next().unwrap());
}

/// `pixels` is a distance at which this engine would drag.
fn check(start: fn(&Site) -> Browser, pixels: i64) {
    let (site, _apache, address) = behind_apache();
    let browser = start(&site);
    browser.wait(browser.driver.set_window_rect(0, 0, 1500, 1000));
    assert_the_guard_loses_only_its_own_clicks(&browser, &address, pixels);
    assert_messages_and_fields_can_be_selected(&browser, &address);
}

#[test]
fn text_can_be_selected_but_no_controls_words_in_chromium() {
    check(Browser::start, 10);
}

#[test]
fn text_can_be_selected_but_no_controls_words_in_firefox() {
    check(Browser::firefox, 20);
}

#[test]
fn text_can_be_selected_but_no_controls_words_in_webkit() {
    check(Browser::webkit, 45);
}

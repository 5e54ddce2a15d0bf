//! The Send button, in Chromium. On Linux it has no share sheet, so the tests supply one.

use serde_json::json;
use thirtyfour::By;
use ttt_tests::O_WINS;

use crate::{behind_apache, browser::Browser, layout::measure, states::PHONE};

const NOTE: &str = "document.querySelector('.send p').textContent";

/// Presses Send, and gives what the page then says under it.
pub fn press(browser: &Browser) -> String {
    click(browser);
    browser.wait_for(NOTE);
    browser
        .script(&format!("return {NOTE}"))
        .as_str()
        .unwrap()
        .into()
}

fn click(browser: &Browser) {
    browser.wait(
        browser
            .wait(browser.driver.find(By::Css("[data-send]")))
            .click(),
    );
}

#[test]
fn it_hands_the_whole_address_to_the_share_sheet_and_closing_that_is_no_error() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for (query, ending) in [
        ("friend=4", ""),
        (
            "game=40187&at=4",
            "throw new DOMException('', 'AbortError')",
        ),
    ] {
        browser.open(&format!("{address}?{query}"));
        browser.script(&format!(
            "navigator.share = async data => {{ window.shared = data; {ending} }}"
        ));
        click(&browser);
        browser.wait_for("window.shared");
        let expected = json!([{ "url": format!("{address}?{query}") }, ""]);
        assert_eq!(
            browser.script(&format!("return [shared, {NOTE}]")),
            expected
        );
    }
}

#[test]
fn without_a_share_sheet_it_copies_the_address_and_says_so() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.open(&format!("{address}?friend"));
    browser.play("4");
    assert!(press(&browser).contains("Link copied"));
    browser.devtools(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite"] }),
    );
    assert_eq!(
        browser.script("return navigator.clipboard.readText()"),
        format!("{address}?sender=O&friend=4&score=0.0.0")
    );
}

#[test]
fn where_neither_works_it_shows_the_address_selected() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(PHONE);
    let refuse = "async () => { throw new DOMException('', 'NotAllowedError') }";
    for fault in [
        // As over plain HTTP.
        "delete Navigator.prototype.clipboard".into(),
        format!("navigator.clipboard.writeText = {refuse}"),
        format!("navigator.share = {refuse}"),
    ] {
        browser.open(&format!("{address}?friend=4"));
        browser.script(&fault);
        assert!(press(&browser).contains("Copy this address"), "{fault}");
        let selected = "const field = document.activeElement; return field.value.slice(field.selectionStart, field.selectionEnd)";
        assert_eq!(browser.script(selected), browser.address());
        measure(&browser, &fault);
    }
}

#[test]
fn without_scripts_it_plays_and_says_how_to_copy_the_address() {
    let (site, _apache, address) = behind_apache();
    let blocked = json!({ "profile.default_content_setting_values.javascript": 2 });
    let browser = Browser::with_preferences(&site, &blocked);
    browser.open(&format!("{address}?friend"));
    assert_eq!(browser.play(O_WINS).score(), "1 0 0");
    let shown = browser.wait(browser.wait(browser.driver.find(By::Css(".send"))).text());
    assert_eq!(
        shown,
        "To send it, copy this page’s address from the address bar."
    );
}

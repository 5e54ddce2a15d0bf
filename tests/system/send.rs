//! The Send button, in Chromium. On Linux it has no share sheet, so the tests supply one.

use serde_json::json;
use thirtyfour::By;
use ttt_tests::O_WINS;

use crate::browser::Browser;
use crate::{behind_apache, states::PHONE, sweep::measure};

const SEND: &str = "document.querySelector('[data-send]')";
const NOTE: &str = "document.querySelector('.send p').textContent";
const ANSWER: &str = "The answer will come as a new link.";
const STILL_YOURS: &str = "It is still your move, so send it again after you have moved.";

/// A share sheet that stays open until the test calls `sheet.resolve` or `sheet.reject`.
const SHEET: &str = "window.shared = [];
    navigator.share = data => { shared.push(data); return (window.sheet = Promise.withResolvers()).promise }";

/// Clicks Send with the mouse, and gives what the page then says under it.
pub fn press(browser: &Browser) -> String {
    browser.wait(browser.control(By::Css("[data-send]")).click());
    note(browser)
}

/// Waits for a message of Send's own. A script that was late has left the page's words there.
fn note(browser: &Browser) -> String {
    browser.wait_for(&format!("{NOTE} && !{NOTE}.startsWith('To send it')"));
    browser
        .script(&format!("return {NOTE}"))
        .as_str()
        .unwrap()
        .into()
}

/// Touches a button, and waits until the page has had the tap.
fn tap(browser: &Browser, button: &str) {
    browser.script(&format!(
        "window.tapped = false; {button}.addEventListener('click', () => tapped = true); {button}.scrollIntoView()"
    ));
    browser.end_guard();
    browser.tap_at(browser.point(button, 0.5));
    browser.wait_for("tapped");
}

fn clipboard(browser: &Browser) -> String {
    browser.devtools(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }),
    );
    browser
        .script("return navigator.clipboard.readText()")
        .as_str()
        .unwrap()
        .into()
}

fn assert_the_address_is_selected(browser: &Browser) {
    assert!(note(browser).contains("Copy this address"));
    let selected = "const field = document.activeElement; return field.value.slice(field.selectionStart, field.selectionEnd)";
    assert_eq!(browser.script(selected), browser.address());
    let hidden =
        "return document.querySelector('.send p').getBoundingClientRect().bottom - innerHeight";
    assert!(browser.script(hidden).as_f64().unwrap() < 1.0);
    measure(browser, "the address");
}

#[test]
fn a_double_tap_opens_one_share_sheet() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_touch(true);
    for (query, words) in [("friend=4", ANSWER), ("game=40187&at=4", "")] {
        browser.open(&format!("{address}?{query}"));
        browser.script(SHEET);
        // No time passes for the page, so that a slow machine's two taps are still a double tap.
        browser.script("window.setTimeout = () => {}");
        tap(&browser, SEND);
        tap(&browser, SEND);
        let expected = json!([[{ "url": format!("{address}?{query}") }], ""]);
        assert_eq!(
            browser.script(&format!("return [shared, {NOTE}]")),
            expected
        );

        browser.script("sheet.resolve()");
        assert_eq!(browser.script(&format!("return {NOTE}")), words);
        tap(&browser, SEND);
        assert_eq!(browser.script("return shared.length"), 2);
    }
}

#[test]
fn if_a_sheet_never_answers_and_the_browser_refuses_another_a_later_tap_shows_the_address() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(PHONE);
    browser.set_touch(true);
    browser.open(&format!("{address}?friend=4"));
    // The page's own timers make the double tap, because they keep their order on a slow machine.
    browser.script(&format!(
        "window.asked = 0;
        navigator.share = () => ++asked == 1
            ? new Promise(() => {{}})
            : Promise.reject(new DOMException('', 'InvalidStateError'));
        {SEND}.click();
        setTimeout(() => {SEND}.click(), 400);
        setTimeout(() => window.isLater = true, 1200)"
    ));
    browser.wait_for("window.isLater");
    assert_eq!(browser.script("return asked"), 1);
    tap(&browser, SEND);
    assert_eq!(browser.script("return asked"), 2);
    assert_the_address_is_selected(&browser);
}

#[test]
fn after_a_sheet_that_was_closed_or_failed_the_address_can_be_copied() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(PHONE);
    browser.set_touch(true);
    for (moves, error) in [("4", "AbortError"), ("40", "NotAllowedError")] {
        browser.open(&format!("{address}?friend={moves}"));
        browser.script(SHEET);
        tap(&browser, SEND);
        browser.script(&format!("sheet.reject(new DOMException('', '{error}'))"));
        assert_the_address_is_selected(&browser);

        tap(&browser, "document.querySelector('.send p button')");
        browser.wait_for(&format!("{NOTE}.includes('Link copied')"));
        assert_eq!(clipboard(&browser), browser.address());
    }
}

#[test]
fn a_mouse_or_a_desktops_keyboard_copies_even_where_there_is_a_share_sheet() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let copied = format!("Link copied. Paste it into your chat. {ANSWER}");
    browser.open(&format!("{address}?friend"));
    browser.play("4");
    browser.script(SHEET);
    assert_eq!(press(&browser), copied);
    assert_eq!(
        clipboard(&browser),
        format!("{address}?sender=O&friend=4&score=0.0.0")
    );

    browser.play("0");
    browser.script(SHEET);
    browser.wait(browser.control(By::Css("[data-send]")).send_keys("\n"));
    // O has tapped for X too, so the friend would have nothing to do.
    assert_eq!(note(&browser), copied.replace(ANSWER, STILL_YOURS));
}

#[test]
fn where_nothing_can_copy_it_shows_the_address_selected() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(PHONE);
    browser.set_touch(true);
    for fault in [
        // As over plain HTTP.
        "delete Navigator.prototype.clipboard",
        "navigator.clipboard.writeText = async () => { throw new DOMException('', 'NotAllowedError') }",
    ] {
        browser.open(&format!("{address}?friend=4"));
        browser.script(fault);
        tap(&browser, SEND);
        assert_the_address_is_selected(&browser);
    }
}

#[test]
fn an_invitation_that_is_sent_before_the_first_move_says_whose_move_it_is() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(PHONE);
    browser.set_touch(true);
    for way in [
        "navigator.share = async () => {}",
        "navigator.share = async () => { throw new DOMException('', 'AbortError') }",
        "navigator.clipboard.writeText = async () => {}",
        "delete Navigator.prototype.clipboard",
    ] {
        browser.open(&address);
        browser.click("Play a friend by link");
        browser.script(way);
        tap(&browser, SEND);
        let note = note(&browser);
        assert!(note.contains(STILL_YOURS), "{note}");
        assert!(!note.contains(ANSWER), "{note}");
    }
}

#[test]
fn without_scripts_it_plays_and_says_how_to_copy_the_address() {
    let (site, _apache, address) = behind_apache();
    let blocked = json!({ "profile.default_content_setting_values.javascript": 2 });
    let browser = Browser::with_preferences(&site, &blocked);
    browser.open(&format!("{address}?friend"));
    assert_eq!(browser.play(O_WINS).score(), "1 0 0");
    let shown = |selector| browser.wait(browser.control(By::Css(selector)).text());
    assert_eq!(
        [shown("[data-send]"), shown(".send p")],
        [
            "",
            "To send it, copy this page’s address from the address bar."
        ]
    );
}

//! A double click on each link of each kind of page. Its second half lands on the next page.

use serde_json::json;

use crate::states::{self, FROM_ELSEWHERE, SCREENS, SMALL_PHONE, Screen};
use crate::{behind_apache, browser::Browser};

/// Between them, these have every link that a page can have.
const PAGES: [&str; 12] = [
    "underway",
    "three losses",
    "won",
    "no cookies",
    "friend, swapped",
    "friend, unnamed",
    "replay",
    "friend's replay",
    "players",
    "friend's players",
    "refusal",
    FROM_ELSEWHERE,
];

/// All that is on show and leads to another page.
const LINKS: &str =
    "[...document.querySelectorAll('a, form button')].filter(link => link.offsetWidth)";

/// A function that names a link. The cells all read `_`, so each is named by its number.
const LABEL_OF: &str = "(link => {
    const cell = [...document.querySelectorAll('td')].indexOf(link?.parentElement);
    return cell < 0 ? link?.textContent ?? '' : `cell ${cell}`;
})";

/// Catches the next click, and notes the link or form button that it hits.
const CATCH_CLICK: &str = "addEventListener('click', event => {
    event.preventDefault();
    const link = event.target.closest('a, form button');
    window.caught = { label: labelOf(link), isView: /[?&](game|players|play$)/.test(link?.search) };
}, true)";

/// Links that change no game, although their addresses do not say so.
const HARMLESS: [&str; 3] = ["", "Back to the game", "Play a friend by link"];

fn assert_no_second_click_does_anything_else(screens: &[Screen]) {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for &screen in screens {
        browser.set_screen(screen);
        for state in PAGES.map(states::named) {
            browser.show(&address, state);
            let count = browser.script(&format!("return {LINKS}.length"));
            assert_ne!(count, json!(0));
            for number in 0..count.as_u64().unwrap() {
                browser.show(&address, state);
                let link = format!("{LINKS}[{number}]");
                // As far down as the page goes with the link in view: the next page starts at its top.
                let first = browser.script(&format!(
                    "{link}.scrollIntoView(); return {LABEL_OF}({link})"
                ));
                let point = browser.point(&link, 0.5);
                browser.navigate(|| browser.click_at(point, 1));
                browser.script(&format!("const labelOf = {LABEL_OF}; {CATCH_CLICK}"));
                browser.click_at(point, 2);
                browser.wait_for("window.caught");

                let second = browser.script("return caught");
                let label = second["label"].as_str().unwrap();
                // Undo twice is two of the same, and one click brings both back.
                assert!(
                    first == label || second["isView"] == true || HARMLESS.contains(&label),
                    "{}, {screen:?}: {first}, then {label}",
                    state.0
                );
            }
        }
    }
}

#[test]
fn on_large_screens_it_does_only_what_was_clicked() {
    assert_no_second_click_does_anything_else(&[&SCREENS[..3], &[(1366, 740)]].concat());
}

#[test]
fn on_phones_it_does_only_what_was_clicked() {
    assert_no_second_click_does_anything_else(&[&SCREENS[3..], &[SMALL_PHONE]].concat());
}

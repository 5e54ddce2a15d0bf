//! A double tap on each control of each kind of page. Its second half lands on the next page.
//!
//! The clock of the page's animations is stopped, so that a slow machine cannot outwait the guard.

use serde_json::json;

use crate::behind_apache;
use crate::browser::{Browser, ENTER, link_with};
use crate::states::{self, FROM_ELSEWHERE, LOW_LAPTOP, PHONE, SMALL_PHONE, Screen};

/// Between them, these have every control that a page can have.
const PAGES: [&str; 13] = [
    "underway",
    "three losses",
    "won",
    "no cookies",
    "friend, swapped",
    "friend, unnamed",
    "friend, to move",
    "replay",
    "friend's replay",
    "players",
    "friend's players",
    "refusal",
    FROM_ELSEWHERE,
];

/// All that is on show and leads to another page.
const CONTROLS: &str =
    "[...document.querySelectorAll('a, form button')].filter(control => control.offsetWidth)";

/// A function that names a control. All cells have one name, and so have all moves of the list.
const NAME_OF: &str = "(control => control?.closest('td') ? 'cell' : control?.closest('ol') ? 'move' : control?.textContent ?? '')";

/// What people tap several times in a row. A cell is among them only while no offer stands.
const QUICK: [&str; 7] = ["cell", "Undo", "First", "Previous", "Next", "Last", "move"];

fn may_be_quick(browser: &Browser, name: &str) -> bool {
    QUICK.contains(&name) && (name != "cell" || browser.page().link("Bring it back").is_none())
}

fn with_a_stopped_clock(site: &ttt_tests::Site) -> Browser {
    let browser = Browser::start(site);
    browser.devtools("Animation.enable", json!({}));
    browser.devtools("Animation.setPlaybackRate", json!({ "playbackRate": 0 }));
    browser
}

fn assert_no_second_tap_reaches_a_guarded_control(screens: &[Screen], by_touch: bool) {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    browser.set_touch(by_touch);
    let tap = |point, count| {
        if by_touch {
            browser.tap_at(point);
        } else {
            browser.click_at(point, count);
        }
    };
    for &screen in screens {
        browser.set_screen(screen);
        for state in PAGES.map(states::named) {
            browser.show(&address, state);
            let count = browser.script(&format!("return {CONTROLS}.length"));
            assert_ne!(count, json!(0));
            for number in 0..count.as_u64().unwrap() {
                browser.show(&address, state);
                browser.end_guard();
                let control = format!("{CONTROLS}[{number}]");
                // As far down as the page goes with it in view: the next page starts at its top.
                let first = browser.script(&format!(
                    "{control}.scrollIntoView(); return {NAME_OF}({control})"
                ));
                let point = browser.point(&control, 0.5);
                browser.navigate(|| tap(point, 1));
                browser.script(&format!(
                    "addEventListener('click', event => {{
                        event.preventDefault();
                        window.caught = [{NAME_OF}(event.target.closest('a, button'))];
                    }}, true)"
                ));
                tap(point, 2);
                browser.wait_for("window.caught");

                let second = browser.script("return caught[0]");
                let second = second.as_str().unwrap();
                assert!(
                    second.is_empty() || may_be_quick(&browser, second),
                    "{}, {screen:?}: {first}, then {second}",
                    state.0
                );
            }
        }
    }
}

#[test]
fn a_fingers_second_tap_reaches_no_guarded_control() {
    assert_no_second_tap_reaches_a_guarded_control(&[SMALL_PHONE, PHONE, (844, 390)], true);
}

#[test]
fn a_mouses_second_click_reaches_no_guarded_control() {
    assert_no_second_tap_reaches_a_guarded_control(&[LOW_LAPTOP], false);
}

/// The guard depends on the control alone, so this holds wherever a second tap may land.
#[test]
fn every_control_is_guarded_for_400_ms_but_for_the_quick_ones() {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    browser.set_screen(LOW_LAPTOP);
    for state in states::all() {
        browser.show(&address, state);
        let controls = browser.script(&format!(
            "return [...{CONTROLS}, ...document.querySelectorAll('[data-send]')].map(control => [
                {NAME_OF}(control),
                getComputedStyle(control).pointerEvents,
                control.getAnimations()[0]?.effect.getComputedTiming().endTime ?? 0,
            ])"
        ));
        for control in controls.as_array().unwrap() {
            let name = control[0].as_str().unwrap();
            let expected = if may_be_quick(&browser, name) {
                json!([name, "auto", 0])
            } else {
                json!([name, "none", 400])
            };
            assert_eq!(*control, expected, "{}", state.0);
        }
    }
}

#[test]
fn the_guard_leaves_the_keyboard_alone() {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    browser.show(&address, states::named("underway"));
    browser.script(&format!("{}.focus()", link_with("New Game")));
    assert_eq!(browser.style(":focus", "", "pointerEvents"), "none");
    assert!(
        browser
            .navigate(|| browser.press(ENTER))
            .says("Game cleared")
    );
}

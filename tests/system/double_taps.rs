//! A double tap on each control of each kind of page. Its second half lands on the next page.
//!
//! The clock of the page's animations is stopped, so that a slow machine cannot outwait the guard.

use serde_json::json;
use thirtyfour::By;
use ttt_tests::{Call, EMPTY, Page, Site};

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

/// On a small phone a game by link scrolls a little. If it has no `by`, a double tap on a cell of the
/// scrolled page can play a second move. To guard against that would drop taps that players mean.
const IS_LEFT_UNGUARDED: &str = "control => innerHeight == 553 && control.closest('td')
    && /friend/.test(control.search) && !/by=/.test(control.search)";

fn with_a_stopped_clock(site: &Site) -> Browser {
    let browser = Browser::start(site);
    browser.stop_the_clock();
    browser
}

/// The game, the names, the score and any offer, as the game's page now has them.
fn state(browser: &Browser) -> [String; 4] {
    let game = "[...document.querySelectorAll('header a')]
        .find(link => ['Back to the game', 'My own game'].includes(link.text))";
    let query = browser.script(&format!("return ({game} ?? location).search.slice(1)"));
    let cookies = browser.wait(browser.driver.get_all_cookies());
    let cookies: Vec<String> = cookies
        .iter()
        .map(|cookie| format!("{}={}", cookie.name, cookie.value))
        .collect();
    let call = Call::new(query.as_str().unwrap()).cookies(cookies.join("; "));
    let page = call.run().page;
    let players = page.players().join(", ");
    [page.board(), players, page.score(), page.notice()]
}

/// `count` is 2 for the second half of a double tap.
fn tap(browser: &Browser, point: [f64; 2], by_touch: bool, count: u8) {
    if by_touch {
        browser.tap_at(point);
    } else {
        browser.click_at(point, count);
    }
}

/// Taps a point at once, on a page that has just loaded. Gives the label of what it has followed.
pub fn tap_in_haste(browser: &Browser, point: [f64; 2], by_touch: bool) -> Option<String> {
    follow_click(browser, || tap(browser, point, by_touch, 2))
}

/// Makes a click that may hit no control. If it hits one, this follows that, and gives its label.
pub fn follow_click(browser: &Browser, click: impl FnOnce()) -> Option<String> {
    // The click is held up, because only then can we tell whether to wait for another page.
    browser.script(
        "delete window.hit;
        addEventListener('click', event => {
            event.preventDefault();
            window.hit = event.target.closest('a, form button');
        }, { capture: true, once: true })",
    );
    click();
    browser.wait_for("window.hit !== undefined");
    let label = browser.script("return hit?.textContent").as_str()?.into();
    browser.navigate(|| _ = browser.script("hit.click()"));
    Some(label)
}

fn assert_two_taps_do_what_one_does(browser: &Browser, control: &str, by_touch: bool, case: &str) {
    browser.end_guard();
    // As far down as the page goes with it in view: the next page starts at its top.
    let first = browser.script(&format!(
        "if (!({IS_LEFT_UNGUARDED})({control})) {control}.scrollIntoView(); return {control}.textContent"
    ));
    let point = browser.point(control, 0.5);
    browser.navigate(|| tap(browser, point, by_touch, 1));
    let after_one = state(browser);
    let second = tap_in_haste(browser, point, by_touch).unwrap_or_default();
    if first != "Undo" || second != "Undo" {
        assert_eq!(state(browser), after_one, "{case}: {first}, then {second}");
    }
}

fn assert_that_of_every_control(screens: &[Screen], by_touch: bool) {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    browser.set_touch(by_touch);
    for &screen in screens {
        browser.set_screen(screen);
        for page in PAGES.map(states::named) {
            browser.show(&address, page);
            let count = browser.script(&format!("return {CONTROLS}.length"));
            assert_ne!(count, json!(0));
            for number in 0..count.as_u64().unwrap() {
                browser.show(&address, page);
                let control = format!("{CONTROLS}[{number}]");
                let case = format!("{}, {screen:?}", page.0);
                assert_two_taps_do_what_one_does(&browser, &control, by_touch, &case);
            }
        }
    }
}

#[test]
fn two_taps_of_a_finger_do_what_one_does() {
    assert_that_of_every_control(&[(320, 454), SMALL_PHONE, PHONE, (844, 390)], true);
}

#[test]
fn two_clicks_of_a_mouse_do_what_one_does() {
    assert_that_of_every_control(&[LOW_LAPTOP], false);
}

#[test]
fn two_taps_do_what_one_does_where_a_cell_or_undo_takes_the_forms_place() {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    for (moves, button, screen) in [
        ("1042", 0, (390, 844)),
        ("1042", 0, (1280, 800)),
        ("408", 1, (360, 640)),
    ] {
        browser.set_screen(screen);
        for query in [
            "players".into(),
            format!("friend={moves}&score=1.0.0&players"),
        ] {
            browser.open(&address);
            browser.hold(("", "", "1..1.0.0"));
            browser.open(&format!("{address}?load={moves}"));
            browser.open(&format!("{address}?{query}"));
            browser.script("document.querySelector('[name=name1]').value = 'Ann'");
            let control = format!("document.querySelectorAll('button')[{button}]");
            let case = format!("{query}, {screen:?}");
            assert_two_taps_do_what_one_does(&browser, &control, false, &case);
        }
    }
}

/// An expression for the link in a cell.
fn cell(number: char) -> String {
    format!(
        "document.querySelector('{}')",
        Page::cell_link_selector(number)
    )
}

/// Taps each of these cells as soon as its page has arrived, and gives the board at the end.
fn play_in_haste(browser: &Browser, moves: &str, case: &str) -> String {
    for number in moves.chars() {
        let followed = tap_in_haste(browser, browser.point(&cell(number), 0.5), true);
        assert!(followed.is_some(), "cell {number} of {moves}, {case}");
    }
    browser.page().board()
}

#[test]
fn in_a_brisk_series_every_tap_on_a_cell_counts() {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    browser.set_touch(true);
    for screen in [PHONE, SMALL_PHONE, (844, 340), (667, 331), (780, 280)] {
        browser.set_screen(screen);
        for start in ["play", "friend"] {
            let case = format!("{start}, {screen:?}");
            let play = |moves| play_in_haste(&browser, moves, &case);
            browser.open(&format!("{address}?{start}"));
            // The first move brings no cookie, as when a browser has fetched the page in advance.
            browser.hold(("", "", ""));
            assert_eq!(play("41082"), "OXO _O_ __X");
            browser.click("Undo");
            assert_eq!(play("62"), "OXX _O_ O_X");
            browser.click("New Game");
            assert_eq!(play("041286"), "OOX _X_ X_O");
            browser.click("Rematch");
            assert_eq!(play("041286"), "OOX _X_ X_O");
            assert_eq!(browser.page().score(), "1 1 0", "{case}");
        }
    }
}

#[test]
fn moves_and_undos_can_follow_a_move_at_once_and_undos_an_undo() {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    for (screen, third) in [(PHONE, '1'), (LOW_LAPTOP, '1'), (SMALL_PHONE, '2')] {
        browser.set_screen(screen);
        for start in ["new", "friend"] {
            browser.open(&format!("{address}?{start}"));
            browser.play("0");
            let undo = || link_with("Undo");
            for control in [cell('7'), cell(third), undo(), undo(), undo()] {
                let point = browser.point(&control, 0.5);
                let followed = tap_in_haste(&browser, point, false);
                assert!(followed.is_some(), "{control}, {start}, {screen:?}");
            }
            assert_eq!(browser.page().board(), EMPTY);
        }
    }
}

/// With the game `014` underway, playing on would replace it from some steps and not from others.
#[test]
fn a_replays_moves_stay_put_and_take_every_click_at_once() {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    for screen in [LOW_LAPTOP, (1920, 950)] {
        browser.set_screen(screen);
        for cookie in ["", "1.014.0.0.0"] {
            browser.show(&address, ("", "game=014826753&at=0", cookie));
            let places = || {
                let entry = |number| format!("document.querySelectorAll('ol a')[{number}]");
                (0..9)
                    .map(|number| browser.point(&entry(number), 0.5))
                    .collect::<Vec<_>>()
            };
            let first_places = places();
            for (at, &point) in (1..).zip(&first_places) {
                tap_in_haste(&browser, point, false);
                let case = format!("{cookie}, {screen:?}");
                let message = browser.page().message();
                assert_eq!(message, format!("Replay: move {at} of 9"), "{case}");
                assert_eq!(places(), first_places, "step {at}, {case}");
            }
        }
    }
}

/// The guard depends on the control and the address alone, so this holds wherever a tap may land.
#[test]
fn every_control_is_guarded_for_400_ms_but_for_the_quick_ones() {
    let (site, _apache, address) = behind_apache();
    let browser = with_a_stopped_clock(&site);
    browser.set_screen(LOW_LAPTOP);
    for state @ (name, query, _) in states::all() {
        browser.show(&address, state);
        // Of these pages, those that a move, Undo, New Game or Rematch leads to.
        let by_own_controls = query.contains("friend") || query.contains("swapped");
        let is_underway = browser.page().message() == "Next move please:";
        let controls = browser.script(&format!(
            "return [...{CONTROLS}, ...document.querySelectorAll('[data-send]')].map(control => [
                control.closest('td') ? 'cell' : control.closest('ol') ? 'move' : control.textContent,
                getComputedStyle(control).pointerEvents,
                control.getAnimations()[0]?.effect.getComputedTiming().endTime ?? 0,
            ])"
        ));
        for control in controls.as_array().unwrap() {
            let label = control[0].as_str().unwrap();
            let expected = match label {
                "First" | "Previous" | "Next" | "Last" => json!([label, "auto", 0]),
                "move" if name.contains("replay") => json!([label, "auto", 0]),
                "cell" if by_own_controls => json!([label, "auto", 0]),
                "Undo" if by_own_controls && is_underway => json!([label, "auto", 0]),
                _ => json!([label, "none", 400]),
            };
            assert_eq!(*control, expected, "{name}");
        }
    }
}

#[test]
fn the_guard_ends_for_a_visitor_who_pauses_all_animations() {
    let (site, _apache, _) = behind_apache();
    let browser = Browser::start(&site);
    let paused = "<style>* { animation-play-state: paused !important }</style></head>";
    let page = states::page(states::named("underway"));
    site.write("www/html/paused.html", &page.0.replace("</head>", paused));
    browser.open(&site.url("/paused.html"));
    browser.wait_for(&format!(
        "{CONTROLS}.every(control => getComputedStyle(control).pointerEvents == 'auto')"
    ));
    let players = browser.wait(browser.driver.find(By::LinkText("Players")));
    browser.wait(players.click());
    browser.wait_for("location.search == '?players'");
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

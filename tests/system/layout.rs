//! Where things are on the page, in Chromium.

use serde_json::{Value, json};

use crate::states::{self, GAMES, LAPTOP, PHONE, SCREENS, SMALL_PHONE, Screen, State};
use crate::{
    behind_apache,
    browser::{Browser, link_with},
};

/// What `measure.js` finds, which must be no fault.
pub fn measure(browser: &Browser, case: &str) -> Value {
    let found = browser.script(include_str!("measure.js"));
    assert_eq!(found["faults"], json!([]), "{case}");
    found
}

/// Shows each state, and holds it to what the screen promises.
pub fn assert_fits(browser: &Browser, screen: Screen, states: &[State], show: impl Fn(State)) {
    let mut first = None;
    for &state in states {
        show(state);
        let case = format!("{}, {screen:?}", state.0);
        let found = measure(browser, &case);
        assert_eq!(found["essentialsInView"], true, "{case}");
        assert!(found["smallestText"].as_f64().unwrap() >= 15.0, "{case}");
        if SCREENS.contains(&screen) && GAMES.contains(&state) {
            assert_eq!(found["tooTallBy"], 0, "{case}");
        }
        if found["cells"] != json!([]) {
            assert_eq!(
                &found["cells"],
                first.get_or_insert(found["cells"].clone()),
                "the board moved: {case}"
            );
        }
    }
}

#[test]
fn every_game_fits_and_the_board_never_moves() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let states: Vec<_> = states::all().collect();
    for screen in SCREENS
        .into_iter()
        .chain([SMALL_PHONE, (568, 320), (412, 839), (768, 954)])
    {
        browser.set_screen(screen);
        assert_fits(&browser, screen, &states, |state| {
            browser.show(&address, state);
        });
    }
}

#[test]
fn on_a_wide_screen_the_score_and_the_numbered_moves_stand_beside_the_board() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(LAPTOP);
    browser.show(&address, states::named("tied"));
    let edge =
        |selector, share| browser.point(&format!("document.querySelector('{selector}')"), share)[0];
    assert!(edge("ul", 0.0) > edge("table", 1.0) && edge("ol", 0.0) > edge("table", 1.0));
    assert_eq!(
        browser.style("ol a", "::before", "content"),
        r#"counter(move) " ""#
    );
}

#[test]
fn with_a_large_default_font_all_text_grows_and_nothing_overlaps() {
    let (site, _apache, address) = behind_apache();
    let large = json!({ "webkit.webprefs.default_font_size": 32 });
    let browser = Browser::with_preferences(&site, &large);
    for screen in [LAPTOP, PHONE, SMALL_PHONE] {
        browser.set_screen(screen);
        for state in states::all() {
            browser.show(&address, state);
            let found = measure(&browser, &format!("{}, {screen:?}", state.0));
            assert!(
                found["smallestText"].as_f64().unwrap() >= 30.0,
                "{}",
                state.0
            );
        }
    }
}

#[test]
fn nothing_overlaps_when_zoomed_or_with_wider_spacing() {
    // A constructed sheet, as the policy would refuse another `<style>`.
    let wcag_spacing = "const sheet = new CSSStyleSheet();
        sheet.replaceSync(`* { line-height: 1.5 !important; letter-spacing: .12em !important; word-spacing: .16em !important }
            p { margin-bottom: 2em !important }`);
        document.adoptedStyleSheets = [sheet]";
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for (screen, script) in [
        ((195, 332), ""),
        (LAPTOP, wcag_spacing),
        (SMALL_PHONE, wcag_spacing),
    ] {
        browser.set_screen(screen);
        for state in states::all() {
            browser.show(&address, state);
            browser.script(script);
            measure(&browser, &format!("{}, {screen:?}", state.0));
        }
    }
}

#[test]
fn at_400_percent_the_whole_board_is_in_view() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen((480, 235));
    for state in states::all() {
        browser.show(&address, state);
        assert_eq!(
            measure(&browser, state.0)["boardInView"],
            true,
            "{}",
            state.0
        );
    }
}

#[test]
fn a_step_of_a_replay_never_scrolls_so_the_same_tap_takes_the_next() {
    for (font_size, screen) in [
        (16, (752, 280)),
        (32, PHONE),
        (32, SMALL_PHONE),
        (16, (390, 520)),
    ] {
        let (site, _apache, address) = behind_apache();
        let browser = Browser::with_preferences(
            &site,
            &json!({ "webkit.webprefs.default_font_size": font_size }),
        );
        browser.set_screen(screen);
        browser.open(&format!("{address}?game=014826753&at=3"));
        for (label, steps) in [("Next", [4, 5, 6]), ("Previous", [5, 4, 3])] {
            let point = browser.point(&link_with(label), 0.5);
            for at in steps {
                let page = browser.navigate(|| browser.click_at(point, 1));
                assert_eq!(
                    page.message(),
                    format!("Replay: move {at} of 9"),
                    "{screen:?}"
                );
                browser.wait_for_focus(label);
                assert_eq!(browser.script("return scrollY"), 0, "{screen:?}");
            }
        }
    }
}

#[test]
fn a_winners_name_has_more_weight_than_the_exams_message() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for screen in [LAPTOP, PHONE, (195, 332)] {
        browser.set_screen(screen);
        browser.show(&address, states::named("won"));
        for property in ["fontSize", "fontWeight"] {
            let [name, message] = ["header bdi", "h1"].map(|selector| {
                browser
                    .style(selector, "", property)
                    .trim_end_matches("px")
                    .parse::<f64>()
                    .unwrap()
            });
            assert!(name > message, "{property}, {screen:?}");
        }
    }
}

#[test]
fn save_stands_right_under_the_fields() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for screen in SCREENS {
        browser.set_screen(screen);
        browser.show(&address, states::named("players"));
        let [field, save] = ["[name=name2]", "button"]
            .map(|selector| browser.point(&format!("document.querySelector('{selector}')"), 0.0));
        assert!(
            (field[0] - save[0]).abs() < 1.0 && save[1] - field[1] < 80.0,
            "{screen:?}"
        );
    }
}

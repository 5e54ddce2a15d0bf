//! Where things are on the page, in Chromium.

use serde_json::json;
use ttt_tests::Page;

use crate::behind_apache;
use crate::browser::{Browser, link_with};
use crate::states::{self, LAPTOP, LOW_LAPTOP, PHONE, SMALL_PHONE};
use crate::sweep::{assert_every_page_fits, measure, sweep, windows};

#[test]
fn every_page_fits_every_window_with_a_mouse() {
    let (site, _apache, _) = behind_apache();
    assert_every_page_fits(&Browser::start(&site), &site, &windows());
}

#[test]
fn every_page_fits_every_touch_screen() {
    let (site, _apache, _) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(PHONE);
    browser.set_touch(true);
    assert_every_page_fits(&browser, &site, &windows());
    assert_eq!(
        browser.script("return matchMedia('(any-pointer: coarse)').matches"),
        true
    );
}

#[test]
fn with_doubled_text_all_of_it_grows_and_can_be_reached() {
    let (site, _apache, _) = behind_apache();
    let browser =
        Browser::with_preferences(&site, &json!({ "webkit.webprefs.default_font_size": 32 }));
    let mut windows = windows();
    windows.retain(|&(width, _)| width >= 320);
    for state in states::all() {
        for found in sweep(&browser, &site, state.0, &states::page(state), &windows) {
            assert!(
                found["smallestText"].as_f64().unwrap() >= 30.0,
                "{}",
                state.0
            );
        }
    }
}

#[test]
fn nothing_overlaps_with_wider_spacing() {
    let wcag_spacing = "* { line-height: 1.5 !important; letter-spacing: .12em !important; word-spacing: .16em !important }
        p { margin-bottom: 2em !important } </style>";
    let (site, _apache, _) = behind_apache();
    let browser = Browser::start(&site);
    for state in states::all() {
        let page = Page(states::page(state).0.replace("</style>", wcag_spacing));
        sweep(
            &browser,
            &site,
            state.0,
            &page,
            &[(320, 568), PHONE, (844, 390), LAPTOP],
        );
    }
}

#[test]
fn a_browser_without_svh_gets_the_same_board() {
    let (site, _apache, _) = behind_apache();
    let browser = Browser::start(&site);
    let page = states::page(states::named("tied"));
    let older = Page(page.0.replace("svh", "unknown"));
    assert_ne!(older, page);
    assert_eq!(
        sweep(&browser, &site, "older", &older, &windows()),
        sweep(&browser, &site, "today", &page, &windows())
    );
}

#[test]
fn on_a_low_laptop_the_blocks_are_evenly_spaced() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(LOW_LAPTOP);
    for name in [
        "underway",
        "tied",
        "friend, unnamed",
        "replay",
        "friend's replay",
    ] {
        browser.show(&address, states::named(name));
        let found = measure(&browser, name);
        assert_eq!(
            found["gaps"].as_array().unwrap().len(),
            1,
            "{name}: {found}"
        );
        assert_eq!(found["tooTallBy"], 0, "{name}");
    }
}

#[test]
fn the_name_fields_have_room_for_stacked_marks() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.open(&format!("{address}?players"));
    for (script, name) in [
        ("Vietnamese", "ẨỄỆ"),
        ("Thai", "ปี๊ผู้ญี่"),
        ("Tibetan", "སྒྲུབ་ཧཱུྃ་ཧྐྵྨླྺྼྻྂ"),
    ] {
        // How far the ink reaches from the middle of the line, over half of the field's height.
        let reach = browser.script(&format!(
            "const field = document.querySelector('label input');
            const pen = document.createElement('canvas').getContext('2d');
            pen.font = getComputedStyle(field).font;
            const ink = pen.measureText('{name}');
            const middle = (ink.fontBoundingBoxAscent - ink.fontBoundingBoxDescent) / 2;
            const furthest = Math.max(ink.actualBoundingBoxAscent - middle, ink.actualBoundingBoxDescent + middle);
            return furthest / (parseFloat(getComputedStyle(field).lineHeight) / 2)"
        ));
        assert!(
            (0.3..=1.0).contains(&reach.as_f64().unwrap()),
            "{script}: {reach}"
        );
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
fn every_step_of_a_replay_has_send_and_try_again_on_the_first_screen() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_touch(true);
    for screen in [PHONE, SMALL_PHONE, (844, 340), (768, 950)] {
        browser.set_screen(screen);
        for (cookie, friend) in [
            ("1.03148672.0.0.0", ""),
            ("1.862.0.0.0", ""),
            ("", "friend=03148672&score=LONG.0.0.0&"),
        ] {
            browser.show(&address, ("", "", cookie));
            for at in 0..=8 {
                let query = states::with_names(&format!("{friend}game=03148672&at={at}"));
                browser.open(&format!("{address}?{query}"));
                let in_view = browser.script(
                    "scrollTo(0, 0);
                    return [...document.querySelectorAll('div.buttons :is(a, button)')]
                        .map(control => control.getBoundingClientRect().bottom <= innerHeight)",
                );
                let expected = vec![true; if at == 8 { 1 } else { 2 }];
                assert_eq!(in_view, json!(expected), "{query}, {cookie}, {screen:?}");
            }
        }
    }
}

#[test]
fn a_step_of_a_replay_never_scrolls_so_the_same_tap_takes_the_next() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for screen in [(752, 280), (390, 520), SMALL_PHONE, PHONE, LOW_LAPTOP] {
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
fn with_doubled_text_each_step_scrolls_its_button_to_the_same_place() {
    let (site, _apache, address) = behind_apache();
    let browser =
        Browser::with_preferences(&site, &json!({ "webkit.webprefs.default_font_size": 32 }));
    for screen in [PHONE, SMALL_PHONE] {
        browser.set_screen(screen);
        // By a step, because on a page that the driver opens, `autofocus` does not always scroll.
        browser.open(&format!("{address}?game=014826753&at=2"));
        browser.click("Next");
        browser.wait_for_focus("Next");
        let point = browser.point(&link_with("Next"), 0.5);
        for at in 4..=8 {
            let page = browser.navigate(|| browser.click_at(point, 1));
            assert_eq!(
                page.message(),
                format!("Replay: move {at} of 9"),
                "{screen:?}"
            );
            browser.wait_for_focus("Next");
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
    for screen in [LAPTOP, PHONE, (844, 390)] {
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

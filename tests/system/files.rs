//! The stylesheet, the script and the icon in real browsers: under a site's own policy, and while
//! they are missing.

use serde_json::json;
use ttt_tests::{O_WINS, Site, X_WINS};

use crate::browser::{Browser, PLACES_OF_CONTROLS};
use crate::states::{self, LAPTOP, PHONE, SMALL_PHONE};
use crate::{behind_apache, colours::assert_red_and_blue, deploying, send, sweep::measure};

/// Where each part of the page is, and how it is drawn. Screenshots would not do: `WebKit` draws the
/// same page a little differently each time.
const LOOKS: &str = "scrollTo(0, 0);
    return [...document.querySelectorAll('main *')].map(element => {
        const { color, backgroundColor, border, font } = getComputedStyle(element);
        return [element.tagName, element.getBoundingClientRect().toJSON(), color, backgroundColor, border, font];
    })";

fn check_under_a_sites_policy(start: fn(&Site) -> Browser) {
    let (site, _apache, address) = behind_apache();
    let strict_site = Site::with(&["ttt/TicTacToe.jsp"]);
    let config = strict_site.example("apache.conf")
        + r#"Header always add Content-Security-Policy "default-src 'self'""#;
    let _strict_apache = strict_site.apache(strict_site.ports[0], &config);
    let strict_address = strict_site.url("/ttt/TicTacToe.jsp");
    let browser = start(&site);

    for query in [
        "load=40".into(),
        format!("friend={O_WINS}"),
        format!("friend={X_WINS}"),
        "friend=41038&game=41038&at=5".into(),
        "players".into(),
    ] {
        let [plain, strict] = [&address, &strict_address].map(|address| {
            browser.open(&format!("{address}?{query}"));
            browser.script(LOOKS)
        });
        assert_eq!(plain, strict, "{query}");
    }
    assert_red_and_blue(&browser, &strict_address);

    browser.open(&format!("{strict_address}?friend"));
    assert_eq!(browser.play(O_WINS).score(), "1 0 0");
    assert!(send::press(&browser).contains("The answer will come"));
    browser.click("Players");
    assert_eq!(browser.save_names(["Ann", ""]).players()[0], "Ann (O)");

    // The browser has kept the files, so each click was one request. Not all of them show an icon.
    let requests = |key| strict_site.log().matches(&format!(".jsp?{key}=")).count();
    assert_eq!([requests("style"), requests("script")], [1, 1]);
    assert!(requests("icon") <= 1);
}

#[test]
fn under_a_sites_policy_it_looks_and_plays_the_same_in_chromium() {
    check_under_a_sites_policy(Browser::start);
}

#[test]
fn under_a_sites_policy_it_looks_and_plays_the_same_in_firefox() {
    check_under_a_sites_policy(Browser::firefox);
}

#[test]
fn under_a_sites_policy_it_looks_and_plays_the_same_in_webkit() {
    check_under_a_sites_policy(Browser::webkit);
}

#[test]
fn with_the_manuals_line_a_sites_policy_has_nothing_to_report() {
    let manual = deploying();
    let line = manual
        .lines()
        .find(|line| line.starts_with("style-src-attr"));
    for cure in ["", line.unwrap()] {
        let site = Site::with(&["ttt/TicTacToe.jsp"]);
        let policy = format!(r#"Header add Content-Security-Policy "default-src 'self'; {cure}""#);
        let _apache = site.apache(
            site.ports[0],
            &(site.example("apache.conf") + policy.as_str()),
        );
        let browser = Browser::start(&site);
        browser.open(&site.url("/ttt/?friend=40"));
        let reports = browser.wait(browser.driver.browser_log());
        assert_eq!(reports.is_empty(), !cure.is_empty(), "{reports:?}");
    }
}

/// Chromium, in which no address with this key loads.
pub fn without(key: &str, site: &Site) -> Browser {
    let browser = Browser::start(site);
    browser.devtools("Network.enable", json!({}));
    browser.devtools(
        "Network.setBlockedURLs",
        json!({ "urls": [format!("*{key}=*")] }),
    );
    browser
}

#[test]
fn the_script_moves_nothing_when_it_comes_in_time_and_never_a_button_or_the_board() {
    let (site, _apache, address) = behind_apache();
    let browser = without("script", &site);
    browser.stop_the_clock();
    let script = states::page(states::named("friend"))
        .texts("script")
        .concat();
    let places = |selector: &str| {
        browser.script(&format!(
            "return [...document.querySelectorAll('{selector}')]
                .map(control => control.getBoundingClientRect())
                .map(box => [box.left + scrollX, box.top + scrollY, box.width, box.height])"
        ))
    };
    let controls = || places("a, button");
    let buttons = || places(".buttons a, button");
    for screen in [PHONE, SMALL_PHONE, (844, 340), LAPTOP] {
        browser.set_screen(screen);
        for state @ (name, ..) in ["friend", "friend, won", "replay"].map(states::named) {
            browser.show(&address, state);
            let at_first = controls();
            browser.script(&script);
            assert_eq!(controls(), at_first, "{name}, {screen:?}");
            let board = measure(&browser, name)["board"].clone();

            // This time it is late, and the page says how to do without it.
            browser.show(&address, state);
            let at_first = buttons();
            browser.end_guard();
            let shown = browser.script("return document.querySelector('.send').innerText");
            let below_send = shown.as_str().unwrap().lines().last().unwrap();
            assert!(below_send.starts_with("To send it"), "{shown}");
            assert_eq!(buttons(), at_first, "{name}, {screen:?}");
            assert_eq!(
                measure(&browser, name)["board"],
                board,
                "{name}, {screen:?}"
            );
            browser.script(&script);
            assert_eq!(buttons(), at_first, "{name}, {screen:?}");
        }
    }
}

#[test]
fn a_late_script_moves_no_control_on_the_screen_of_a_scrolled_page() {
    let (site, _apache, address) = behind_apache();
    let browser = without("script", &site);
    let script = states::page(states::named("friend"))
        .texts("script")
        .concat();
    let controls = || browser.script(PLACES_OF_CONTROLS);
    for screen in [PHONE, SMALL_PHONE, (844, 340)] {
        browser.set_screen(screen);
        for query in ["sender=O&friend=03142&score=0.0.0&by=123456", "game=03142"] {
            browser.open(&format!("{address}?{query}"));
            browser.end_guard();
            let scrolled = browser.script("scrollTo(0, 9999); return scrollY");
            assert_ne!(scrolled, 0, "{query}, {screen:?}");
            let at_first = controls();
            browser.script(&script);
            assert_eq!(controls(), at_first, "{query}, {screen:?}");

            let message = send::press(&browser);
            assert!(message.starts_with("Link copied"), "{message}");
        }
    }
}

#[test]
fn a_dark_theme_is_dark_before_the_stylesheet_has_come() {
    let (site, _apache, address) = behind_apache();
    let browser = without("style", &site);
    for (theme, ink) in [("light", "rgb(0, 0, 0)"), ("dark", "rgb(255, 255, 255)")] {
        browser.prefer("prefers-color-scheme", theme);
        browser.open(&address);
        // The browser's own colours come as a pair, and only that of the text can be asked for.
        assert_eq!(browser.style("html", "", "color"), ink);
    }
}

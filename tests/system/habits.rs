//! What people and their browsers do, in Chromium. None of it may lose a game.

use serde_json::json;
use ttt_tests::{EMPTY, Site, wait_until};

use crate::{behind_apache, browser::Browser};

fn assert_reload_and_back_repeat_nothing(browser: &Browser, address: &str) {
    browser.open(address);
    browser.play("408");
    assert_eq!(browser.click("Undo").board(), "X__ _O_ ___");
    browser.wait(browser.driver.refresh());
    assert_eq!(browser.page().board(), "X__ _O_ ___");

    browser.click("New Game");
    browser.play("12");
    browser.click("X top right");
    for _ in 0..3 {
        browser.wait(browser.driver.back());
        if browser.wait(browser.driver.current_url()).scheme() == "http" {
            assert_eq!(browser.page().board(), "_OX ___ ___");
        }
    }
    assert_eq!(browser.open(address).board(), "_OX ___ ___");
}

#[test]
fn reload_and_back_repeat_nothing() {
    let (site, _apache, address) = behind_apache();
    assert_reload_and_back_repeat_nothing(&Browser::start(&site), &address);
}

#[test]
fn reload_and_back_repeat_nothing_on_a_server_that_cannot_redirect() {
    let site = Site::with(&["ttt/cgi-bin/ttt.cgi"]);
    let _python = site.script("python.sh", "python3");
    assert_reload_and_back_repeat_nothing(&Browser::start(&site), &site.url("/cgi-bin/ttt.cgi"));
}

#[test]
fn a_stale_tab_overwrites_no_mark() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let driver = &browser.driver;
    browser.open(&address);
    let stale = browser.wait(driver.window());
    browser.wait(driver.switch_to_window(browser.wait(driver.new_tab())));
    browser.open(&address);
    browser.play("40");

    browser.wait(driver.switch_to_window(stale));
    assert_eq!(browser.page().board(), EMPTY);
    assert_eq!(browser.play("0").board(), "X__ _O_ ___");
}

#[test]
fn the_game_outlives_a_restart() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.open(&format!("{address}?load=0314&move=2&new"));
    browser.play("40");
    drop(browser);
    let page = Browser::start(&site).open(&address);
    assert_eq!([page.board(), page.score()], ["X__ _O_ ___", "1 0 0"]);
}

#[test]
fn arriving_from_another_site_keeps_the_game() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.open(&format!("{address}?move=4"));
    browser.open(&format!("data:text/html,<a href='{address}?play'>Game</a>"));
    assert_eq!(browser.click("Game").board(), "___ _O_ ___");
}

#[test]
fn head_and_prefetches_change_nothing_and_the_click_still_plays() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let visit = |html: &str| {
        site.write("www/html/links.html", &format!("<!DOCTYPE html>{html}"));
        browser.open(&site.url(&format!("/links.html?{}", html.len())));
    };
    browser.open(&format!("{address}?move=4"));

    visit("");
    let head = browser.script(&format!(
        "return fetch('{address}?new', {{method: 'HEAD'}}).then(r => r.ok)"
    ));
    assert_eq!(head, true);

    for (cell, hint, board) in [
        (0, "<link rel=prefetch href='URL'>", "X__ _O_ ___"),
        (
            8,
            r#"<script type=speculationrules>{"prefetch": [{"urls": ["URL"]}]}</script>"#,
            "X__ _O_ __O",
        ),
    ] {
        let saved = || browser.devtools("Storage.getCookies", json!({}))["cookies"].clone();
        let before = saved();
        visit(
            &format!("{hint}<a href='URL'>Play</a>")
                .replace("URL", &format!("{address}?move={cell}")),
        );
        let refused = format!("503 /ttt/TicTacToe.jsp?move={cell}");
        wait_until("the prefetch is refused", || site.log().contains(&refused));
        assert_eq!(saved(), before);
        assert_eq!(browser.click("Play").board(), board);
    }
}

#[test]
fn a_stray_slash_jams_no_address() {
    let (site, _apache, _) = behind_apache();
    let browser = Browser::start(&site);
    for path in [
        "//TicTacToe.jsp",
        "/TicTacToe.jsp//",
        "/TicTacToe.jsp/",
        "/TicTacToe.jsp",
    ] {
        browser.open(&site.url(&format!("/ttt{path}?new")));
        assert_eq!(browser.play("40").board(), "X__ _O_ ___", "{path}");
        assert_eq!(browser.click("Undo").board(), "___ _O_ ___", "{path}");
    }
}

#[test]
fn a_browser_that_refuses_cookies_is_told() {
    let (site, _apache, address) = behind_apache();
    let blocked = json!({ "profile.default_content_setting_values.cookies": 2 });
    let browser = Browser::with_preferences(&site, &blocked);
    assert!(!browser.open(&address).says("cookies"));
    assert!(browser.play("4").says("needs cookies"));
}

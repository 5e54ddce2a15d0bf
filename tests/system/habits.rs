//! What people and their browsers do, in Chromium. None of it may lose a game.

use serde_json::json;
use thirtyfour::By;
use ttt_tests::{EMPTY, Site, wait_until};

use crate::{
    behind_apache, block_under,
    browser::{Browser, link_with},
    states::PHONE,
};

fn assert_reload_and_back_repeat_nothing(browser: &Browser, address: &str) {
    browser.open(address);
    browser.play("408");
    assert_eq!(browser.click("Undo").board(), "X__ _O_ ___");
    browser.wait(browser.driver.refresh());
    assert_eq!(browser.page().board(), "X__ _O_ ___");

    browser.click("New Game");
    browser.play("12");
    browser.click("Replay");
    let history = browser.devtools("Page.getNavigationHistory", json!({}));
    let entries = history["entries"].as_array().unwrap().iter();
    let ours = entries
        .filter(|entry| entry["url"].as_str().unwrap().starts_with(address))
        .count();
    assert!(ours >= 3, "{history}");
    for _ in 1..ours {
        browser.wait(browser.driver.back());
        assert_eq!(
            browser.page().board(),
            "_OX ___ ___",
            "{}",
            browser.address()
        );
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
fn a_stale_tab_overwrites_no_mark_and_says_what_it_took() {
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

    for (label, notice) in [("New Game", "Game cleared."), ("Undo", "Move taken back.")] {
        // Meanwhile, the game goes on elsewhere.
        browser.open(&format!("{address}?load=40"));
        browser.hold(("", "", "1.408.0.0.0"));
        assert_eq!(
            browser.click(label).notice(),
            format!("{notice} Bring it back")
        );
        assert_eq!(browser.click("Bring it back").board(), "X__ _O_ __O");
    }
}

#[test]
fn one_click_brings_back_all_that_a_double_click_took() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(PHONE);
    browser.show(&address, ("", "", "2.862.QW5u.Qm8.5.3.2::"));
    let undo = browser.point(&link_with("Undo"), 0.5);
    browser.end_guard();
    browser.navigate(|| browser.click_at(undo, 1));
    assert_eq!(
        browser.navigate(|| browser.click_at(undo, 2)).board(),
        "___ ___ __O"
    );
    let page = browser.click("Bring it back");
    assert_eq!([page.board(), page.score()], ["__O ___ X_O", "5 3 2"]);
    assert_eq!(page.players(), ["Ann (O)", "Bo (X)"]);
}

#[test]
fn reset_score_saves_the_names_that_were_typed_and_enter_resets_nothing() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.show(&address, ("", "players", "1.4.5.3.2"));
    let page =
        browser.navigate(|| browser.wait(browser.control(By::Name("name1")).send_keys("Ann\n")));
    assert_eq!([page.score(), page.notice()], ["5 3 2", ""]);

    browser.click("Players");
    browser.wait(browser.control(By::Name("name2")).send_keys("Bo"));
    for (page, score) in [
        (browser.follow(By::Name("reset")), "0 0 0"),
        (browser.click("Bring it back"), "5 3 2"),
    ] {
        assert_eq!(page.players(), ["Ann (O)", "Bo (X)"]);
        assert_eq!(page.score(), score);
    }
}

#[test]
fn playing_on_twice_from_a_replay_keeps_the_visitors_game_on_offer() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.open(&address);
    browser.play("8625");
    browser.open(&format!("{address}?game=40187&at=2"));
    browser.click("Play on from here");
    browser.navigate(|| browser.wait(browser.driver.back()));
    browser.click("Next");
    browser.click("Play on from here");
    assert_eq!(browser.click("Bring it back").board(), "__O __X X_O");
}

#[test]
fn back_to_the_form_after_a_rematch_has_each_name_on_its_new_side() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.show(&address, ("", "players", "1.03142.0.0.0"));
    browser.save_names(["Ann", "Bo"]);
    browser.click("Rematch");
    for _ in 0..2 {
        browser.navigate(|| browser.wait(browser.driver.back()));
    }
    let fields = "return [...document.querySelectorAll('label')].map(label => label.textContent + label.control.value)";
    assert_eq!(
        browser.script(fields),
        json!(["Player 1 (O) 0 wins Bo", "Player 2 (X) 1 win Ann"])
    );
}

#[test]
fn no_link_refresh_tag_or_image_of_another_site_takes_anything() {
    let (site, _apache, address) = behind_apache();
    let _other_port = site.plain_apache(site.ports[1]);
    let browser = Browser::start(&site);
    let wipe = format!("{address}?reset&new");
    site.write(
        "www/html/other.html",
        &format!("<!DOCTYPE html><img src='{wipe}'><a href='{wipe}'>Win</a>"),
    );
    browser.show(&address, ("", "", "1.408.5.3.2"));

    for host in ["127.0.0.1", "localhost"] {
        browser.open(&format!("http://{host}:{}/other.html", site.ports[1]));
        assert!(browser.click("Win").says("Another site"));
    }
    assert!(browser.arrive_from_elsewhere(&wipe).says("Another site"));
    let page = browser.click("Back to the game");
    assert_eq!(
        [page.board(), page.score(), page.notice()],
        ["X__ _O_ __O", "5 3 2", ""]
    );

    browser.arrive_from_elsewhere(&wipe);
    assert_eq!(
        browser.click("Do it anyway").notice(),
        "Game cleared. Score reset. Bring it back"
    );

    browser.hold(("", "", "1.03142.0.0.0"));
    let page = browser.arrive_from_elsewhere(&format!("{address}?new"));
    assert_eq!([page.board(), page.score()], [EMPTY, "1 0 0"]);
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
fn a_cookie_that_an_address_cannot_overwrite_costs_one_click_and_freezes_nothing() {
    let site = Site::with(&["ttt/TicTacToe.jsp", "ttt/cgi-bin/ttt.cgi"]);
    let rewrite = "RewriteEngine On\nRewriteRule ^/ttt$ /ttt/TicTacToe.jsp [PT]\n";
    let _apache = site.apache(
        site.ports[1],
        &format!("{rewrite}{}", site.example("apache.conf")),
    );
    let _busybox = site.script("busybox.sh", "busybox");
    let browser = Browser::start(&site);
    for (port, paths) in [
        (site.ports[1], ["/ttt/TicTacToe.jsp", "/ttt"]),
        (site.ports[0], ["/cgi-bin//ttt.cgi", "/cgi-bin/ttt.cgi"]),
        (
            site.ports[1],
            ["/ttt//TicTacToe.jsp/", "/ttt//TicTacToe.jsp"],
        ),
    ] {
        let [first, second] = paths.map(|path| format!("http://127.0.0.1:{port}{path}"));
        browser.devtools("Network.clearBrowserCookies", json!({}));
        browser.open(&first);
        browser.play("4");
        browser.open(&second);
        assert_eq!(browser.play("0").board(), "___ _O_ ___", "{second}");
        assert_eq!(browser.play("08").board(), "X__ _O_ __O", "{second}");
        browser.open(&first);
        assert_eq!(browser.play("1").board(), "XX_ _O_ __O", "{first}");
        browser.open(&second);
        assert_eq!(browser.click("New Game").board(), EMPTY, "{second}");
    }
}

#[test]
fn with_the_manuals_condition_a_link_from_elsewhere_keeps_the_game_on_a_site_of_strict_cookies() {
    let cure = block_under("A header on Apache");
    for (condition, board) in [("", EMPTY), (&cure, "X__ _O_ ___")] {
        let site = Site::with(&["ttt/TicTacToe.jsp"]);
        let rule =
            format!(r#"Header always edit Set-Cookie ^(.*)$ "$1; SameSite=Strict" {condition}"#);
        let _apache = site.apache(
            site.ports[0],
            &(site.example("apache.conf") + rule.as_str()),
        );
        let (browser, address) = (Browser::start(&site), site.url("/ttt/"));
        browser.open(&address);
        browser.play("40");
        browser.arrive_from_elsewhere(&address);
        assert_eq!(browser.open(&address).board(), board, "{condition}");
    }
}

//! The game by link, in real browsers.

use std::fs;

use serde_json::json;
use ttt_tests::{EMPTY, O_WINS, Page, Site, repository};

use crate::{behind_apache, browser::Browser, send};

/// What a page tells its reader: their mark, what to do, and the score in their own words.
fn told(page: &Page) -> String {
    let score = page.texts("[data-score] li");
    format!(
        "{}: {} | {}, {}",
        page.you(),
        page.headline(),
        score[0],
        score[1]
    )
}

/// Takes turns at these moves. After each, the other opens what the mover's address bar has.
fn take_turns(players: [&Browser; 2], cells: &str) {
    for (turn, cell) in cells.chars().enumerate() {
        let (mover, other) = (players[turn % 2], players[1 - turn % 2]);
        let page = mover.play(&cell.to_string());
        assert!(page.headline().contains("Send"), "{}", told(&page));
        let theirs = other.open(&mover.address());
        assert_eq!(
            [page.you(), theirs.you()],
            [["O", "X"], ["X", "O"]][turn % 2]
        );
    }
}

fn two_profiles_play_by_passing_only_the_address(start: fn(&Site) -> Browser) {
    let (site, _apache, address) = behind_apache();
    let elsewhere = Site::with(&[]);
    let (first, second) = (start(&site), start(&elsewhere));
    second.open(&format!("{address}?move=8"));
    first.open(&address);
    first.click("Play a friend by link");

    // A reload, Back and the form keep each one's side, on a page of their own or a received one.
    take_turns([&first, &second], "03");
    for (friend, expected) in [
        (&first, "O: Your move | You (O) 0, Your friend (X) 0"),
        (
            &second,
            "X: Send it to your friend | Your friend (O) 0, You (X) 0",
        ),
    ] {
        assert_eq!(
            told(&friend.navigate(|| friend.wait(friend.driver.refresh()))),
            expected
        );
        friend.click("Players");
        friend.wait(friend.driver.back());
        friend.wait_for("document.querySelector('table')");
        assert_eq!(told(&friend.page()), expected);
        friend.click("Players");
        assert_eq!(told(&friend.save_names(["", ""])), expected);
    }
    take_turns([&first, &second], "142");
    assert_eq!(
        told(&second.page()),
        "X: Your friend wins | Your friend (O) 1, You (X) 0"
    );

    assert_eq!(
        told(&second.click("Rematch")),
        "O: Your move | You (O) 0, Your friend (X) 1"
    );
    take_turns([&second, &first], "031485");
    assert_eq!(
        told(&first.page()),
        "X: You win! Send the result | Your friend (O) 0, You (X) 2"
    );

    assert_eq!(
        told(&first.click("Rematch")),
        "O: Your move | You (O) 2, Your friend (X) 0"
    );
    take_turns([&first, &second], "4");
    assert_eq!(
        told(&second.page()),
        "X: Your move | Your friend (O) 2, You (X) 0"
    );

    for (friend, board) in [(&first, EMPTY), (&second, "___ ___ __O")] {
        let own = friend.click("My own game");
        assert_eq!([own.board(), own.score()], [board, "0 0 0"]);
    }
}

#[test]
fn two_friends_play_a_series_in_chromium() {
    two_profiles_play_by_passing_only_the_address(Browser::start);
}

#[test]
fn two_friends_play_a_series_in_firefox() {
    two_profiles_play_by_passing_only_the_address(Browser::firefox);
}

#[test]
fn two_friends_play_a_series_in_webkit() {
    two_profiles_play_by_passing_only_the_address(Browser::webkit);
}

#[test]
fn names_and_sides_travel_even_where_the_server_forbids_a_referer() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let config = format!(
        "{}Header always set Referrer-Policy no-referrer",
        site.example("apache.conf")
    );
    let _apache = site.apache(site.ports[0], &config);
    let browser = Browser::start(&site);
    browser.open(&site.url("/ttt/?friend&name1=O'Neil.&name2=<b>سارة"));
    assert_eq!(browser.play("4").you(), "O");
    let theirs = browser.arrive_from_elsewhere(&browser.address());
    assert_eq!(told(&theirs), "X: Your move | O'Neil. (O) 0, <b>سارة (X) 0");
}

fn assert_the_notice_leads_to_a_game(browser: &Browser) {
    assert!(!browser.page().says("cookies"));
    assert!(browser.play("4").says("needs cookies"));
    browser.click("Play without cookies");
    assert_eq!(browser.play(O_WINS).score(), "1 0 0");
}

#[test]
fn it_plays_where_cookies_are_blocked() {
    let (site, _apache, address) = behind_apache();
    let blocked = json!({ "profile.default_content_setting_values.cookies": 2 });
    let browser = Browser::with_preferences(&site, &blocked);
    browser.open(&address);
    assert_the_notice_leads_to_a_game(&browser);

    browser.open(&format!("{address}?game=40187&at=4"));
    browser.click("Try again");
    assert_eq!(browser.click("Play without cookies").board(), "XO_ _O_ ___");
}

#[test]
fn it_plays_in_the_manuals_frame_on_another_site() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let manual = fs::read_to_string(repository().join("docs/deploying.md")).unwrap();
    let frame = manual
        .split("```")
        .find_map(|block| block.strip_prefix("html"))
        .unwrap();
    let frame = frame.replace("https://example.org/ttt/TicTacToe.jsp", &address);
    let enter = |name: &str, frame: &str| {
        site.write(
            &format!("www/html/{name}"),
            &format!("<!DOCTYPE html>{frame}"),
        );
        browser.open(&format!("http://localhost:{}/{name}", site.ports[0]));
        browser.wait(browser.driver.enter_frame(0));
    };

    enter("manual.html", &frame);
    assert_eq!(browser.play(O_WINS).score(), "1 0 0");
    assert_eq!(
        crate::layout::measure(&browser, "the frame")["tooTallBy"],
        0
    );

    assert!(send::press(&browser).contains("Link copied"));

    enter("closed.html", &frame.replace("allow=", "data-allow="));
    assert!(send::press(&browser).contains("Copy this address"));

    enter("plain.html", &frame.replace("?friend", ""));
    assert_the_notice_leads_to_a_game(&browser);
}

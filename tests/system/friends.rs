//! The game by link, in Chromium.

use std::fs;

use serde_json::json;
use thirtyfour::By;
use ttt_tests::{EMPTY, O_WINS, Site, repository};

use crate::{behind_apache, browser::Browser};

#[test]
fn two_profiles_play_two_games_by_passing_only_the_address() {
    let (site, _apache, address) = behind_apache();
    let elsewhere = Site::with(&[]);
    let (ann, bo) = (Browser::start(&site), Browser::start(&elsewhere));
    bo.open(&format!("{address}?move=8"));
    ann.open(&address);
    ann.click("Play a friend by link");
    ann.click("Players");
    for (field, name) in [("name1", " O'Neil. "), ("name2", "<b>سارة")] {
        ann.wait(ann.wait(ann.driver.find(By::Name(field))).send_keys(name));
    }
    ann.follow(By::Tag("button"));

    let take_turns = |players: [&Browser; 2], moves: &str| {
        for (turn, cell) in moves.chars().enumerate() {
            let (mover, other) = (players[turn % 2], players[1 - turn % 2]);
            mover.play(&cell.to_string());
            other.arrive_from_elsewhere(&mover.address());
        }
    };
    take_turns([&ann, &bo], O_WINS);
    assert!(bo.click("Rematch").says("Sides swapped"));
    take_turns([&bo, &ann], "031485");

    for friend in [&ann, &bo] {
        assert_eq!(friend.page().players(), ["<b>سارة (O)", "O'Neil. (X)"]);
        assert_eq!(friend.page().score(), "0 2 0");
    }
    for (friend, board) in [(&ann, EMPTY), (&bo, "___ ___ __O")] {
        let own = friend.click("My own game");
        assert_eq!([own.board(), own.score()], [board, "0 0 0"]);
    }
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
        crate::layout::measure(&browser, "the frame")["scrolls"],
        false
    );

    enter("plain.html", &frame.replace("?friend", ""));
    assert_the_notice_leads_to_a_game(&browser);
}

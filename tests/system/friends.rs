//! The game by link, in real browsers.

use serde_json::json;
use ttt_tests::{EMPTY, O_WINS, Page, Site};

use crate::{behind_apache, browser::Browser, deploying, send, sweep::measure};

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

/// Two people, and the links that they have sent each other, each with the one who is O in it.
struct Chat<'a> {
    friends: [&'a Browser; 2],
    links: Vec<(String, usize)>,
}

impl Chat<'_> {
    /// The two take turns at these moves, `o` first, and each sends what the address bar then has.
    fn take_turns(&mut self, o: usize, cells: &str) {
        for (turn, cell) in cells.chars().enumerate() {
            let (mover, other) = (
                self.friends[(o + turn) % 2],
                self.friends[(o + turn + 1) % 2],
            );
            let page = mover.play(&cell.to_string());
            assert!(page.headline().contains("Send"), "{}", told(&page));
            assert!(page.texts("td a").is_empty());
            self.links.push((mover.address(), o));
            let theirs = other.open(&mover.address());
            assert_eq!(
                [page.you(), theirs.you()],
                [["O", "X"], ["X", "O"]][turn % 2]
            );
        }
    }

    /// Both open every link so far, their own too. They end at the newest.
    fn open_every_link(&self) {
        for (link, o) in &self.links {
            for (number, friend) in self.friends.iter().enumerate() {
                let page = friend.arrive_from_elsewhere(link);
                assert_eq!(page.you(), if number == *o { "O" } else { "X" }, "{link}");
                assert!(!page.headline().contains("Send"), "{}", told(&page));
            }
        }
    }
}

fn two_profiles_play_by_passing_only_the_address(start: fn(&Site) -> Browser) {
    let (site, _apache, address) = behind_apache();
    let elsewhere = Site::with(&[]);
    let (first, second) = (start(&site), start(&elsewhere));
    second.open(&format!("{address}?move=8"));
    first.open(&address);
    first.click("Play a friend by link");
    let mut chat = Chat {
        friends: [&first, &second],
        links: vec![(first.address(), 0)],
    };
    assert_eq!(
        second.open(&first.address()).headline(),
        "Waiting for your friend"
    );

    // A reload, Back and the form keep each one's side, on a page of their own or a received one.
    chat.take_turns(0, "03");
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
    chat.take_turns(0, "142");
    chat.open_every_link();
    assert_eq!(
        told(&second.page()),
        "X: Your friend wins | Your friend (O) 1, You (X) 0"
    );

    // The winner has opened their own result, and asks for the rematch.
    assert_eq!(
        told(&first.click("Rematch")),
        "X: Send it to your friend | Your friend (O) 0, You (X) 1"
    );
    chat.links.push((first.address(), 1));
    second.open(&first.address());
    chat.take_turns(1, "031485");
    chat.open_every_link();
    assert_eq!(
        told(&first.page()),
        "X: You win! | Your friend (O) 0, You (X) 2"
    );
    assert_eq!(
        told(&second.click("Rematch")),
        "X: Send it to your friend | Your friend (O) 2, You (X) 0"
    );

    // A page of another site, whose own address has `friend`.
    let link = format!(
        "<!DOCTYPE html><meta name=referrer content=unsafe-url><a href='{}'>Go</a>",
        second.address()
    );
    site.write("www/html/chat.html", &link);
    first.open(&format!(
        "http://localhost:{}/chat.html?friend=ann",
        site.ports[0]
    ));
    assert_eq!(first.click("Go").you(), "O");

    for (friend, board) in [(&first, EMPTY), (&second, "___ ___ __O")] {
        let own = friend.click("My own game");
        assert_eq!([own.board(), own.score()], [board, "0 0 0"]);
    }

    enter_frame(&first, &site, "manual.html", &manuals_frame(&address));
    for cell in ["4", "0", "8"] {
        assert_eq!(first.play(cell).you(), "O");
    }
    assert_eq!(first.style("main", "", "display"), "grid");
    assert_eq!(first.page().texts("[data-send]:not([hidden])"), ["Send"]);
}

/// The manual's HTML for a game in another page.
fn manuals_frame(address: &str) -> String {
    let manual = deploying();
    let frame = manual
        .split("```")
        .find_map(|block| block.strip_prefix("html"));
    let folder = address.trim_end_matches("TicTacToe.jsp");
    frame.unwrap().replace("https://example.org/ttt/", folder)
}

/// Opens a page with this frame on another site than the game's, and goes into the frame.
fn enter_frame(browser: &Browser, site: &Site, name: &str, frame: &str) {
    let page = format!("<!DOCTYPE html><meta name=viewport content='width=device-width'>{frame}");
    site.write(&format!("www/html/{name}"), &page);
    browser.open(&format!("http://localhost:{}/{name}", site.ports[0]));
    assert_eq!(
        browser.script(
            "const root = document.documentElement; return root.scrollWidth - root.clientWidth"
        ),
        0
    );
    browser.wait(browser.driver.enter_frame(0));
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

/// The redirect after the form has that policy, so the next request's `Referer` is only the origin.
#[test]
fn saving_names_keeps_the_side_where_the_server_cuts_the_referer_down() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let policy = "Header always set Referrer-Policy strict-origin";
    let _apache = site.apache(site.ports[0], &(site.example("apache.conf") + policy));
    let browser = Browser::start(&site);
    // The invitation gives the browser its number. The second game has no `by`.
    browser.open(&site.url("/ttt/"));
    for query in ["friend&invite", "friend"] {
        browser.open(&site.url(&format!("/ttt/?{query}")));
        browser.play("4");
        browser.click("Players");
        assert_eq!(browser.save_names(["Ann", "Bo"]).you(), "O", "{query}");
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

    browser.open(&format!("{address}?game=40187&at=4"));
    browser.click("Try again");
    assert_eq!(browser.click("Play without cookies").board(), "XO_ _O_ ___");

    // An invitation from this browser has no number, and one to it is played by its clicks alone.
    browser.open(&address);
    browser.click("Play a friend by link");
    assert_eq!(browser.address(), format!("{address}?friend&guard"));
    assert_eq!(
        browser
            .open(&format!(
                "{address}?sender=O&by=481516&friend=4&score=0.0.0"
            ))
            .you(),
        "X"
    );
    assert_eq!(
        told(&browser.play("0")),
        "X: Send it to your friend | Your friend (O) 0, You (X) 0"
    );
    assert_eq!(browser.click("Undo").you(), "X");
}

#[test]
fn it_plays_in_the_manuals_frame_on_another_site() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let frame = manuals_frame(&address);
    let enter = |name: &str, frame: &str| enter_frame(&browser, &site, name, frame);

    for width in [320, 1366] {
        // Not `set_screen`, which makes a narrow window a phone, whose scrollbars take no room.
        browser.devtools(
            "Emulation.setDeviceMetricsOverride",
            json!({ "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": false }),
        );
        enter("manual.html", &frame);
        assert_eq!(browser.play(O_WINS).score(), "1 0 0");
        assert_eq!(measure(&browser, "the frame")["tooTallBy"], 0, "{width}");
        // Room that is kept for a scrollbar would show as a stripe.
        assert_eq!(
            browser.script("return innerWidth - document.body.offsetWidth"),
            0
        );
    }
    assert!(send::press(&browser).contains("Link copied"));
    assert_eq!(measure(&browser, "copied")["tooTallBy"], 0);

    enter("closed.html", &frame.replace("allow=", "data-allow="));
    assert!(send::press(&browser).contains("Copy this address"));
    assert_eq!(measure(&browser, "the address")["tooTallBy"], 0);

    enter("plain.html", &frame.replace("?friend", ""));
    assert_the_notice_leads_to_a_game(&browser);
}

#[test]
fn a_frame_on_the_same_site_holds_the_cookies_game() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let address = address.replace("127.0.0.1", "localhost");
    enter_frame(
        &browser,
        &site,
        "own.html",
        &manuals_frame(&address).replace("?friend", ""),
    );
    browser.play("40");
    assert_eq!(browser.open(&address).board(), "X__ _O_ ___");
}

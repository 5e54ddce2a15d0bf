//! The game that lives in an address.

use ttt_tests::{Call, EMPTY, Session};

const NAMED: &str = "friend=40&score=QW5u.Qm8.2.0.1";

/// Released links must open for ever. Add rows for a new form, and change none.
#[test]
fn every_released_link_opens_whole() {
    let unnamed = ["Player 1 (O)", "Player 2 (X)"];
    for (link, board, score, players) in [
        ("friend", EMPTY, "0 0 0", unnamed),
        ("friend=408", "X__ _O_ __O", "0 0 0", unnamed),
        ("friend=03142&score=1.2.3", "OOO XX_ ___", "2 2 3", unnamed),
        (
            "friend=40&score=QW5u.Qm8.2.0.1",
            "X__ _O_ ___",
            "2 0 1",
            ["Ann (O)", "Bo (X)"],
        ),
        (
            "friend&score=.8J-YgA.0.1.0&swapped",
            EMPTY,
            "0 1 0",
            ["Player 1 (O)", "😀 (X)"],
        ),
    ] {
        let page = Call::new(link).run().page;
        assert_eq!([page.board(), page.score()], [board, score]);
        assert_eq!(page.players(), players);
        assert_eq!(page.link("this link").unwrap(), format!("?{link}"));
    }
}

#[test]
fn it_starts_with_a_game_underway_but_without_the_households_names_and_score() {
    for (moves, link) in [
        ("", "?friend"),
        ("408", "?friend=408"),
        ("03142", "?friend"),
    ] {
        let page = Session::with(&format!("ttt=2.{moves}.QW5u.Qm8.1.2.3::")).open("");
        assert_eq!(page.link("Play a friend by link").unwrap(), link);
    }
}

#[test]
fn a_click_leads_to_the_link_to_send_and_the_page_says_so() {
    let mut session = Session::default();
    let click = session.open(NAMED).cell_link('8').unwrap();
    let page = session.open(&click);
    assert_eq!(session.address, "friend=408&score=QW5u.Qm8.2.0.1");
    assert!(page.says("It is Bo’s move. If that is you, pick a cell; if your friend, send them"));
    assert_eq!(page.texts("title"), ["Bo (X) to move · Tic-tac-toe"]);
    assert_eq!(
        page.attributes("meta[name=description]", "content"),
        ["Bo (X) to move. Score: Ann (O) 2, Bo (X) 0, ties 1."]
    );
}

#[test]
fn it_neither_reads_nor_writes_the_cookie_and_is_not_indexed() {
    for rest in [
        "",
        "move=8",
        "new",
        "undo",
        "reset",
        "restore",
        "name1=",
        "players",
        "check&fresh",
        "game=4",
        "load=03142",
    ] {
        let call = || Call::new(format!("{NAMED}&{rest}"));
        let reply = call().run();
        assert_eq!(
            (reply.cookie(), reply.page.notice()),
            (None, String::new()),
            "{rest}"
        );
        assert_eq!(reply.header("x-robots-tag"), Some("noindex, nofollow"));
        assert_eq!(
            reply.page.attributes("meta[name=robots]", "content"),
            ["noindex, nofollow"]
        );
        for cookie in ["ttt=junk", "ttt=2.8.Q3k..9.9.9:862.0.0.0:"] {
            assert_eq!(
                call()
                    .cookies(cookie)
                    .var("HTTP_SEC_FETCH_SITE", "cross-site")
                    .run(),
                reply,
                "{rest}"
            );
        }
    }
}

#[test]
fn a_finished_game_leads_to_its_replay_and_every_link_of_that_back() {
    let finished = "?friend=40187&score=QW5u.Qm8.2.0.1";
    let mut session = Session::default();
    let link = session.open(finished).link("Review this game").unwrap();
    let replay = session.open(&link);
    assert!(replay.says("of 5"));
    assert!(
        replay
            .attributes("a", "href")
            .iter()
            .all(|href| href.starts_with(finished))
    );
    assert_eq!(replay.link("Our game").unwrap(), finished);

    let step = session.open(&replay.link("X top left").unwrap());
    assert!(step.says("Ann (O) to move"));
    session.open(&step.link("Play on from here").unwrap());
    assert_eq!(session.address, "friend=40&score=QW5u.Qm8.3.0.1");
}

#[test]
fn a_link_that_cannot_be_read_gets_400_with_the_cause() {
    let score = "names and score in this link cannot be read";
    let cut_short = ("friend=40&score".len()..NAMED.len()).map(|end| (&NAMED[..end], score));
    for (link, cause) in cut_short.chain([
        ("friend=44", "that cell is taken"),
        ("friend=4x&move=0", "not a number"),
        ("friend&score=1.2.4294967296", score),
        ("friend&score=_w..0.0.0", score),
        ("friend&score=QUFBQUFBQUFBQUFBQUFBQUFBQUFB..0.0.0", score),
    ]) {
        let reply = Call::new(link).run();
        assert_eq!((reply.status, reply.cookie()), (400, None), "{link}");
        assert!(reply.page.says(cause), "{link}");
    }
    assert_eq!(
        Call::new("game=4&friend=x").run(),
        Call::new("game=4").run()
    );
}

#[test]
fn the_notice_of_missing_cookies_offers_this_way_to_play() {
    let page = Call::new("check").run().page;
    assert_eq!(page.link("Play without cookies").unwrap(), "?friend");
    assert!(!page.says("allow"));
}

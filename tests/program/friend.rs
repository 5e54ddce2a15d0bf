//! The game that lives in an address.

use ttt_tests::{Call, EMPTY, Session};

const NAMED: &str = "friend=40&score=QW5u.Qm8.2.0.1";

/// Released links must open for ever. Add rows for a new form, and change none.
#[test]
fn every_released_link_opens_whole() {
    let (as_o, as_x) = (
        ["You (O)", "Your friend (X)"],
        ["Your friend (O)", "You (X)"],
    );
    for (link, board, score, players) in [
        ("friend", EMPTY, "0 0 0", as_o),
        ("friend=408", "X__ _O_ __O", "0 0 0", as_x),
        ("friend=03142&score=1.2.3", "OOO XX_ ___", "2 2 3", as_x),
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
            ["You (O)", "😀 (X)"],
        ),
        (
            "sender=O&friend=4&score=0.0.0",
            "___ _O_ ___",
            "0 0 0",
            as_x,
        ),
        (
            "sender=X&friend&score=Wm%5FDqw..1.0.0&swapped",
            EMPTY,
            "1 0 0",
            ["Zoë (O)", "Your friend (X)"],
        ),
        (
            "sender=O&by=481516&friend=408&score=QW5u.Qm8.2.0.1",
            "X__ _O_ __O",
            "2 0 1",
            ["Ann (O)", "Bo (X)"],
        ),
        (
            "sender=O&friend=408&score=QW5u.Qm8.2.0.1&by=481516",
            "X__ _O_ __O",
            "2 0 1",
            ["Ann (O)", "Bo (X)"],
        ),
    ] {
        let page = Call::new(link).run().page;
        assert_eq!([page.board(), page.score()], [board, score]);
        assert_eq!(page.players(), players);
    }
}

#[test]
fn it_starts_with_a_game_underway_but_without_the_households_names_and_score() {
    for (moves, link) in [
        ("", "?friend&invite"),
        ("408", "?friend=408&invite"),
        ("03142", "?friend&invite"),
    ] {
        let page = Session::with(&format!("ttt=2.{moves}.QW5u.Qm8.1.2.3::")).open("");
        assert_eq!(page.link("Play a friend by link").unwrap(), link);
    }
}

#[test]
fn every_link_starts_with_the_sender_has_a_score_and_answers_at_once() {
    for start in [
        "friend",
        NAMED,
        "friend=40187",
        "friend=40187&game=40187&at=4",
        "friend=4&players",
    ] {
        let mut links = Call::new(start).run().page.attributes("a", "href");
        assert!(!links.is_empty(), "{start}");
        // My own game.
        links.retain(|link| link != "?play&guard");
        for link in links {
            assert!(
                link.starts_with("?sender=") && link.contains("&score="),
                "{link}"
            );
            assert_eq!(Call::new(&link[1..]).run().status, 200, "{link}");
        }
    }
}

#[test]
fn an_action_in_the_address_redirects_and_keeps_the_sender_as_it_came() {
    for (query, location) in [
        ("friend=40&move=8", "?friend=408"),
        ("friend=03142&swap", "?friend&score=0.1.0&swapped"),
        (
            "sender=x&friend=40&score=0.0.0&move=8",
            "?sender=X&friend=408&score=0.0.0",
        ),
        (
            "sender=O&friend=03142&score=0.0.0&swap",
            "?sender=X&friend&score=0.1.0&swapped",
        ),
        (
            "sender=O&friend=4&score=0.0.0&swap",
            "?sender=O&friend=4&score=0.0.0&guard",
        ),
    ] {
        let reply = Call::new(query).run();
        assert_eq!(
            (reply.status, reply.header("location")),
            (303, Some(location))
        );
        assert_eq!(reply.page, Call::new(&location[1..]).run().page);
    }
}

#[test]
fn a_chats_preview_says_how_the_game_stands_in_words_that_suit_both_friends() {
    for (query, title, description) in [
        (
            NAMED,
            "Ann (O) to move",
            "Ann (O) to move. Score: Ann (O) 2, Bo (X) 0, ties 1.",
        ),
        (
            "sender=O&friend=40187&score=0.0.0",
            "O wins",
            "O wins. Score: O 1, X 0, ties 0.",
        ),
        (
            "game=40187",
            "Replay: move 5 of 5 · Player 1 (O) wins",
            "A game to step through.",
        ),
        (
            "game=40187&at=2",
            "Replay: move 2 of 5 · Player 1 (O) wins",
            "A game to step through.",
        ),
        // The name is سارة. Without the isolates, her mark and her score would change places.
        (
            "friend=40&score=2LPYp9ix2Kk.Qm8.2.0.1",
            "\u{2068}سارة\u{2069} (O) to move",
            "\u{2068}سارة\u{2069} (O) to move. Score: \u{2068}سارة\u{2069} (O) 2, Bo (X) 0, ties 1.",
        ),
    ] {
        let page = Call::new(query).run().page;
        let meta = |selector| page.attributes(selector, "content").concat();
        assert_eq!(
            meta("[property='og:title']"),
            format!("{title} · Tic-tac-toe")
        );
        assert_eq!(meta("[property='og:description']"), description);
        assert_eq!(meta("[name=description]"), description);
    }
}

#[test]
fn without_by_it_neither_reads_nor_writes_a_cookie_and_is_not_indexed() {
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
        for cookie in ["ttt=junk", "ttt-by=481516", "ttt=2.8.Q3k..9.9.9:862.0.0.0:"] {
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
fn a_finished_game_leads_to_its_replay_and_that_back_to_the_game() {
    let finished = "?sender=X&friend=40187&score=QW5u.Qm8.2.0.1";
    let mut session = Session::default();
    let link = session
        .open(&finished.replace("=X", "=O"))
        .link("Review this game")
        .unwrap();
    let replay = session.click(&link);
    assert!(replay.says("of 5"));
    assert!(
        replay
            .attributes("nav a, ol a", "href")
            .iter()
            .all(|href| href.starts_with(finished))
    );
    assert_eq!(
        replay.link("Back to the game").unwrap(),
        format!("{finished}&guard")
    );

    let step = session.click(&replay.link("X top left").unwrap());
    assert!(step.says("Ann (O) to move"));
    session.click(&step.link("Play on from here").unwrap());
    assert_eq!(
        session.address,
        "sender=X&friend=40&score=QW5u.Qm8.3.0.1&guard"
    );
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
        (&format!("friend&score={}..0.0.0", "QUFB".repeat(54)), score),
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
fn any_refusal_of_a_readable_game_leads_back_to_it_and_is_not_indexed() {
    let long = format!("name1={}", "W".repeat(9000));
    for (rest, method, status) in [
        ("load=99", "GET", 400),
        ("load=03142", "GET", 400),
        ("game=44", "GET", 400),
        (&long[..40], "GET", 400),
        (&long, "GET", 414),
        ("", "POST", 405),
        ("", "no method", 405),
    ] {
        let call = Call::new(format!("sender=O&friend=4&score=QW5u.Qm8.1.0.0&{rest}"));
        let reply = call.var("REQUEST_METHOD", method).run();
        assert_eq!(
            (reply.status, reply.header("x-robots-tag")),
            (status, Some("noindex, nofollow"))
        );
        assert_eq!(
            reply.page.link("Back to the game").unwrap(),
            "?sender=X&friend=4&score=QW5u.Qm8.1.0.0&guard"
        );
    }
}

#[test]
fn a_link_with_a_sender_that_is_cut_anywhere_says_so() {
    let whole = "sender=O&by=481516&friend=408&score=QW5u.Qm8.2.0.1";
    let cuts = ("sender=O".len()..whole.len()).map(|end| &whole[..end]);
    for link in cuts.chain([
        "sender=x.",
        "sender=O%26friend%3D4%26score%3D0.0.0",
        "sender=O&score=0.0.0",
    ]) {
        let reply = Call::new(link).run();
        assert_eq!((reply.status, reply.cookie()), (400, None), "{link}");
        assert!(reply.page.says("cut short"), "{link}");
    }
}

#[test]
fn any_other_sender_is_another_programs_key() {
    for sender in ["", "newsletter", "OX", "X+Corp", "o@example.org", "0"] {
        for rest in ["move=4", "friend=4"] {
            assert_eq!(
                Call::new(format!("sender={sender}&{rest}")).run(),
                Call::new(rest).run(),
                "{sender}"
            );
        }
    }
}

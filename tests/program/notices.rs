//! A notice is shown when it is true, and only then.

use ttt_tests::{Call, EMPTY, Session};

#[test]
fn a_rematch_swaps_the_sides_and_says_who_starts_until_the_first_move() {
    for (cookie, start, who) in [
        ("ttt=2.03142.QW5u.Qm8.1.5.3::", "", "Bo starts"),
        ("ttt=1.03142.1.5.3", "", "whoever was X now starts as O"),
        ("", "friend=03142&score=QW5u.Qm8.1.5.3", "Bo starts"),
        ("", "sender=O&friend=03142&score=1.5.3", "you start"),
        (
            "",
            "sender=X&friend=03142&score=1.5.3",
            "your friend starts",
        ),
    ] {
        let mut session = Session::with(cookie);
        let ended = session.open(start);
        assert!(ended.says("Rematch swaps sides"));
        let page = session.click(&ended.link("Rematch").unwrap());
        assert_eq!([page.board(), page.score()], [EMPTY, "5 2 3"]);
        assert_eq!(page.notice(), format!("Sides swapped: {who}."));
        assert_eq!(page.link("Rematch"), None);
        let link = page.cell_link('4').unwrap();
        assert_eq!(
            session
                .click(link.trim_start_matches("TicTacToe.jsp"))
                .notice(),
            ""
        );
    }
}

#[test]
fn a_bookmark_of_a_rematch_says_nothing_later_or_in_another_browser() {
    let mut session = Session::with("ttt=1.03142.0.0.0");
    assert!(session.open("swap").says("Sides swapped"));
    let bookmark = session.address.clone();
    session.open("load=0314&move=2&new");
    for address in [&bookmark, "play&swapped"] {
        for cookie in [&session.cookie, "ttt=1..0.0.0", ""] {
            let page = Session::with(cookie).open(address);
            assert_eq!(
                [page.board(), page.notice()],
                [EMPTY, ""],
                "{address} {cookie}"
            );
        }
    }
}

#[test]
fn a_bookmark_of_a_fresh_start_says_nothing_once_play_has_gone_on() {
    for (first, later) in [
        ("move=4", ["move=0", "move=8"]),
        ("load=0314", ["move=2", "new"]),
    ] {
        let mut session = Session::with("ttt=junk");
        assert!(session.open(first).says("could not be read"));
        let bookmark = session.address.clone();
        for query in later {
            session.open(query);
        }
        assert_eq!(session.open(&bookmark).notice(), "");
    }
}

#[test]
fn the_notice_of_missing_cookies_offers_a_game_by_link_with_the_loaded_position() {
    let try_again = Call::new("game=40187&at=4").run().page.link("Try again");
    for (link, board, friend) in [
        ("?move=4", EMPTY, "?friend"),
        (&try_again.unwrap(), "XO_ _O_ ___", "?friend=401"),
    ] {
        let reply = Call::new(&link[1..]).run();
        let page = Call::new(&reply.header("location").unwrap()[1..])
            .run()
            .page;
        assert!(page.says("needs cookies") && !page.says("allow"));
        assert_eq!(page.board(), board);
        assert_eq!(
            page.link("Play without cookies").unwrap(),
            format!("{friend}&guard")
        );
    }
    // The moves in that address never replace a saved game.
    assert_eq!(
        Call::new("check=401").after("8").run(),
        Call::new("").after("8").run()
    );
}

#[test]
fn the_title_repeats_the_notice_for_screen_readers() {
    for (query, cookie, title) in [
        (
            "undo",
            "ttt=1.4.0.0.0",
            "Move taken back. Player 1 (O) to move",
        ),
        (
            "swap",
            "ttt=2.03142.QW5u.Qm8.0.0.0::",
            "Sides swapped: Bo starts. Bo (O) to move",
        ),
        (
            "check",
            "",
            "This page needs cookies, and none came. Player 1 (O) to move",
        ),
        (
            "players",
            "ttt=junk",
            "Your saved game could not be read, so a fresh game has started. Players",
        ),
        (
            "game=40187&at=4",
            "",
            "X gave the game away. Better moves are ticked: bottom centre. Replay: move 4 of 5 · X played bottom right",
        ),
    ] {
        let page = Session::with(cookie).open(query);
        assert_eq!(page.texts("title"), [format!("{title} · Tic-tac-toe")]);
    }
}

//! Replays and `load`. Released replay links must open for ever, so the addresses here never change.

use ttt_tests::{Call, EMPTY, O_WINS, Page};

fn replay(query: &str) -> Page {
    let reply = Call::new(query).run();
    assert_eq!(reply.status, 200);
    reply.page
}

#[test]
fn each_move_so_far_links_to_its_step() {
    let page = Call::new("").after("408").run().page;
    assert_eq!(
        page.texts("ol a"),
        ["O centre", "X top left", "O bottom right"]
    );
    assert_eq!(
        page.attributes("ol a", "href"),
        ["?game=408&at=1", "?game=408&at=2", "?game=408&at=3"]
    );
}

#[test]
fn the_game_leads_to_its_replay_which_can_be_sent() {
    let link = |moves, label| Call::new("").after(moves).run().page.link(label);
    assert_eq!(
        link(O_WINS, "Review this game").unwrap(),
        "?game=03142&at=2"
    );
    assert_eq!(link(O_WINS, "Share this game").unwrap(), "?game=03142&at=5");
    assert_eq!(link("0314", "Share this game"), None);
    assert_eq!(link("0314", "Replay").unwrap(), "?game=0314&at=4");
    let page = replay("game=03142");
    assert_eq!(page.headline(), "Player 1 (O) wins");
    assert_eq!(page.texts("[data-send]"), ["Send this replay"]);
}

#[test]
fn only_the_visitors_own_game_has_the_visitors_names() {
    for (game, headline) in [("03142", "Ann (O) wins"), ("40187", "Player 1 (O) wins")] {
        let call = Call::new(format!("game={game}")).cookies("ttt=2.03142.QW5u.Qm8.0.0.0::");
        assert_eq!(call.run().page.headline(), headline);
    }
}

#[test]
fn every_page_has_the_same_one_way_out() {
    for (query, game) in [
        ("game=40187&at=4", "?play"),
        ("players", "?play"),
        ("load=03142", "?play"),
        ("friend=4&players", "?sender=X&friend=4&score=0.0.0"),
        ("friend=4&game=4", "?sender=X&friend=4&score=0.0.0"),
        ("friend=4&load=03142", "?sender=X&friend=4&score=0.0.0"),
    ] {
        let mut call = Call::new(query);
        // Only the replay of one's own game leads back to it.
        if query == "game=40187&at=4" {
            call = call.after("40187");
        }
        let page = call.run().page;
        assert_eq!(
            page.texts(&format!("header a[href='{game}&guard']"))[0],
            "Back to the game"
        );
    }
}

#[test]
fn from_somebody_elses_game_the_way_out_says_that_it_leads_to_ones_own() {
    for query in [
        "game=40187&at=4",
        // A friend's link, damaged in each of its parts.
        "sender=O&friend=40",
        "sender=O&friend=44&score=0.0.0",
        "sender=O&friend=40&score=0.0",
        "sender=O&friend@8&score=0.0.0",
        "game@187",
        // Any other list of moves that cannot be read.
        "game=44",
        "game=401+87",
        "game=4+08",
        "load=4x",
    ] {
        for cookie in ["", "ttt=1.862.0.0.0"] {
            let page = Call::new(query).cookies(cookie).run().page;
            assert_eq!(page.texts("header a"), ["My own game"], "{query}");
            assert_eq!(page.link("My own game").unwrap(), "?play&guard");
        }
    }
    // A game by link is the one to go back to, whatever has been opened from it.
    for query in ["friend=4&game=862", "friend=4&game=04+8"] {
        let page = Call::new(query).run().page;
        assert_eq!(page.texts("header a"), ["Back to the game"], "{query}");
    }
}

#[test]
fn a_step_shows_its_board_and_no_move_link() {
    for (query, board) in [
        ("game=", EMPTY),
        ("game=408&at=0", EMPTY),
        ("game=408&at=2", "X__ _O_ ___"),
        ("game=408", "X__ _O_ __O"),
    ] {
        let page = replay(query);
        assert_eq!(page.board(), board);
        assert_eq!(page.cells()[1], "_");
        assert!(!page.0.contains("move="));
    }
}

#[test]
fn an_at_that_is_no_step_shows_the_end_and_says_so() {
    for at in ["3", ""] {
        assert_eq!(replay(&format!("game=408&at={at}")), replay("game=408"));
    }
    assert!(!replay("game=408").says("no such step"));
    for at in ["4", "-1", "x", "99999999999999999999999"] {
        let page = replay(&format!("game=408&at={at}"));
        assert_eq!(
            [page.message(), page.board()],
            ["Replay: move 3 of 3", "X__ _O_ __O"]
        );
        assert!(page.says("no such step"), "{at}");
    }
}

#[test]
fn the_heading_and_the_list_say_which_step_is_on_show() {
    for (at, current) in [
        (0, &[][..]),
        (2, &["?game=408&at=2"]),
        (3, &["?game=408&at=3"]),
    ] {
        let page = replay(&format!("game=408&at={at}"));
        assert_eq!(page.message(), format!("Replay: move {at} of 3"));
        assert_eq!(page.attributes("[aria-current=step]", "href"), current);
    }
}

#[test]
fn each_step_names_its_move_once_in_the_title_and_in_the_text() {
    for (at, words) in [
        (1, "O played centre"),
        // A mistake, a sound move, and the last one.
        (2, "X played top centre"),
        (4, "X played bottom right"),
        (7, "O played bottom left"),
    ] {
        let page = replay(&format!("game=4108356&at={at}"));
        for part in ["title", "header, .line"] {
            let text = page.texts(part).concat();
            assert_eq!(text.matches(words).count(), 1, "{text}");
        }
    }
    assert!(!replay("game=408&at=0").says("played"));
}

#[test]
fn the_controls_lead_through_the_game_and_stop_at_its_ends() {
    for (at, steps) in [(0, [0, 0, 1, 5]), (2, [0, 1, 3, 5]), (5, [0, 4, 5, 5])] {
        let page = replay(&format!("game=03142&at={at}"));
        let links = ["First", "Previous", "Next", "Last"].map(|label| page.link(label).unwrap());
        let mut expected = steps.map(|step| format!("?game=03142&at={step}"));
        expected[1] += "&back";
        assert_eq!(links, expected);
    }
}

#[test]
fn only_an_unfinished_step_can_be_played_on() {
    assert_eq!(
        replay("game=408&at=2").link("Play on from here").unwrap(),
        "?load=40"
    );
    assert_eq!(replay("game=03142").link("Play on from here"), None);
}

#[test]
fn a_replay_ignores_other_keys_and_keeps_the_visitors_game() {
    let reply = Call::new("new&move=1&load=99&game=408&reset")
        .cookies("ttt=1.03142.1.2.3")
        .run();
    assert_eq!((reply.status, reply.cookie()), (200, None));
    assert_eq!(reply.page, replay("game=408"));
}

#[test]
fn an_illegal_list_gets_400_with_the_move_and_the_cause_and_changes_nothing() {
    for (query, reason) in [
        ("game=404", r#"move 3 ("4"): that cell is taken"#),
        ("game=49", r#"move 2 ("9"): that is off the board"#),
        ("game=4,10", r#"move 2 ("10"): that is off the board"#),
        ("game=031425&at=1", r#"move 6 ("5"): the game is over"#),
        ("new&load=4x", r#"move 2 ("x"): that is not a number"#),
        ("reset&load=03142", "the game is over at move 5"),
        ("load=012435768", "the game is over at move 9"),
    ] {
        let reply = Call::new(query).after("8").run();
        assert_eq!((reply.status, reply.cookie()), (400, None));
        assert!(reply.page.says(reason), "{query}");
        // A finished game can be read, although it cannot be loaded.
        let is_readable = reason.starts_with("the game is over");
        let way_out = if is_readable {
            "Back to the game"
        } else {
            "My own game"
        };
        assert_eq!(reply.page.link(way_out).unwrap(), "?play&guard");
    }
}

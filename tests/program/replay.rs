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
fn only_a_finished_game_offers_its_link() {
    let link = |moves| {
        Call::new("")
            .after(moves)
            .run()
            .page
            .link("Share this game")
    };
    assert_eq!(link(O_WINS).unwrap(), "?game=03142");
    assert_eq!(link("0314"), None);
    let page = replay("game=03142");
    assert!(page.says("Three in a row for Player 1"));
    assert!(page.says("To share it, send this page’s address or this link."));
    assert_eq!(page.link("this link").unwrap(), "?game=03142");
    assert_eq!(page.link("Share this game"), None);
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
    for at in ["4", "-1", "1.5", "x", "99999999999999999999999"] {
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
fn the_controls_lead_through_the_game_and_stop_at_its_ends() {
    for (at, steps) in [(0, [0, 0, 1, 5]), (2, [0, 1, 3, 5]), (5, [0, 4, 5, 5])] {
        let page = replay(&format!("game=03142&at={at}"));
        let links = ["First", "Back", "Forward", "Last"].map(|label| page.link(label).unwrap());
        let mut expected = steps.map(|step| format!("?game=03142&at={step}"));
        expected[1] += "#back";
        assert_eq!(links, expected);
        assert_eq!(page.link("My own game").unwrap(), "?play");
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
        assert_eq!(reply.page.link("Back to my game").unwrap(), "?play");
    }
}

//! Every loss is announced and can be undone, and no other site can cause one.

use ttt_tests::{Call, EMPTY, Session};

/// A cookie, the queries that follow, and what the page then says.
const LOSSES: [(&str, &[&str], &str); 14] = [
    ("ttt=2.4.QW5u.Qm8.0.0.0::", &["name2"], "Name changed."),
    (
        "ttt=2.4.QW5u..1.0.0::",
        &["name1=Cy", "new", "reset"],
        "Move taken back. Score reset. Name changed.",
    ),
    ("ttt=1.408.0.0.0", &["new"], "Game cleared."),
    ("ttt=1.408.0.0.0", &["undo"], "Move taken back."),
    ("ttt=1.408.0.0.0", &["undo", "undo"], "Moves taken back."),
    (
        "ttt=1.03142.5.3.2",
        &["undo"],
        "Move taken back. Point taken back.",
    ),
    ("ttt=1.40.5.3.2", &["reset"], "Score reset."),
    // The board ends as it began, so no move is missing.
    (
        "ttt=1.03142.5.3.2",
        &["reset&load=0314&move=2"],
        "Score reset.",
    ),
    (
        "ttt=1.03142.5.3.2",
        &["reset"],
        "Game cleared. Score reset.",
    ),
    (
        "ttt=1.012435768.0.0.0",
        &["reset"],
        "Game cleared. Point taken back.",
    ),
    (
        "ttt=1.03142.0.0.0",
        &["undo", "new"],
        "Game cleared. Point taken back.",
    ),
    (
        "ttt=1.8625.0.0.0",
        &["load=40", "load=401"],
        "Game replaced.",
    ),
    ("ttt=1.862.0.0.0", &["load=401"], "Game replaced."),
    (
        "ttt=1.862.5.3.2",
        &["load=401", "reset"],
        "Game replaced. Score reset.",
    ),
];

#[test]
fn a_loss_is_announced_and_one_click_brings_it_all_back() {
    for (cookie, queries, words) in LOSSES {
        let mut session = Session::with(cookie);
        let before = session.open("");
        for query in queries {
            session.open(query);
        }
        let page = session.open("");
        assert_eq!(page.notice(), format!("{words} Bring it back"));
        assert_eq!(session.open(&page.link("Bring it back").unwrap()), before);
        assert_eq!(session.cookie, cookie);
    }
}

#[test]
fn bringing_it_back_keeps_what_was_gained_since() {
    for (cookie, queries, words, restored) in [
        (
            "ttt=1.03142.0.0.0",
            &["new", "reset", "name1=Ann&name2=Bo"][..],
            "Score reset.",
            "ttt=2..QW5u.Qm8.1.0.0::",
        ),
        // The form sends its names along with Reset score.
        (
            "ttt=1.4.1.0.0",
            &["name1=Ann&name2=&reset="],
            "Score reset.",
            "ttt=2.4.QW5u..1.0.0::",
        ),
        (
            "ttt=2.4.QW5u..0.0.0::",
            &["name1=Cy", "load=40"],
            "Name changed.",
            "ttt=2.40.QW5u..0.0.0::",
        ),
        (
            "ttt=1.03142.5.3.2",
            &["reset", "load=8"],
            "Score reset.",
            "ttt=1.8.6.3.2",
        ),
        (
            "ttt=1.40.1.2.3",
            &["load=0314&move=2&new"],
            "Game cleared.",
            "ttt=1.40.2.2.3",
        ),
    ] {
        let mut session = Session::with(cookie);
        for query in queries {
            session.open(query);
        }
        assert_eq!(session.open("").notice(), format!("{words} Bring it back"));
        session.open("restore");
        assert_eq!(session.cookie, restored);
    }
}

#[test]
fn a_request_cannot_end_the_offer_that_it_makes() {
    for (cookie, query, words, restored) in [
        (
            "ttt=2.40.QW5u.Qm8.7.5.1::",
            "reset&name1=&name2=&swap&move=8",
            "Score reset. Name changed.",
            "ttt=2.408.QW5u.Qm8.7.5.1::",
        ),
        // Ann has won, and is X after the rematch.
        (
            "ttt=2.03142.QW5u.Qm8.0.0.0::",
            "name1=&swap",
            "Name changed.",
            "ttt=2..Qm8.QW5u.0.1.0::",
        ),
        // A game underway comes back with each person on their side in it.
        (
            "ttt=2.40.QW5u.Qm8.0.1.0::",
            "load=0314&move=2&swap",
            "Game cleared. Name changed.",
            "ttt=2.40.QW5u.Qm8.1.1.0::",
        ),
        // The new point does not make up for the old one.
        (
            "ttt=1.0314.1.0.0",
            "reset&move=2",
            "Score reset.",
            "ttt=1.03142.1.0.0",
        ),
    ] {
        let mut session = Session::with(cookie);
        assert_eq!(
            session.open(query).notice(),
            format!("{words} Bring it back")
        );
        session.open("restore");
        assert_eq!(session.cookie, restored);
    }
}

#[test]
fn bringing_a_name_back_doubles_it_only_if_both_players_had_it() {
    for (first, second, restored) in [
        (
            "name1=Ann&name2=",
            "name1=Bo&name2=Ann",
            ["Ann (O)", "Player 2 (X)"],
        ),
        (
            "name1=&name2=Ann",
            "name1=Ann&name2=",
            ["Player 1 (O)", "Ann (X)"],
        ),
        ("name1=Ann&name2=Ann", "name1=Bo", ["Ann (O)", "Ann (X)"]),
        ("name1=Ann&move=4", "undo&name2=Ann", ["Ann (O)", "Ann (X)"]),
    ] {
        let mut session = Session::default();
        session.open(first);
        session.open(second);
        assert_eq!(session.open("restore").players(), restored, "{second}");
    }
}

#[test]
fn there_is_no_offer_once_nothing_is_missing_or_the_next_game_has_begun() {
    for (queries, cookie) in [
        (["name1=Cy", "name1=Ann"], "ttt=2.03142.QW5u.Qm8.3.0.0::"),
        (["name1=Cy", "swap"], "ttt=2..Qm8.Q3k.0.4.0::"),
        (["name1=Cy", "name1=Ann&swap"], "ttt=2..Qm8.QW5u.0.4.0::"),
        (["name1=Cy", "new"], "ttt=2..Q3k.Qm8.4.0.0::"),
        (["name1=Cy", "load=4"], "ttt=2.4.Q3k.Qm8.4.0.0::"),
    ] {
        let mut session = Session::with("ttt=2.03142.QW5u.Qm8.3.0.0::");
        assert!(session.open(queries[0]).link("Bring it back").is_some());
        assert_eq!(session.open(queries[1]).link("Bring it back"), None);
        assert_eq!(session.cookie, cookie);
    }
}

#[test]
fn an_offer_from_before_a_point_changed_sides_comes_back_whole() {
    for (cookie, words, restored) in [
        // Version 0.1.0 wrote this after a new name and a rematch.
        (
            "ttt=2..Qm8.Q3k.0.4.0:03142.QW5u.Qm8.3.0.0:",
            "Name changed.",
            "ttt=2.03142.QW5u.Qm8.3.0.0::",
        ),
        (
            "ttt=2.031485.0.0.0:03142.0.0.0:",
            "Point taken back.",
            "ttt=1.03142.0.0.0",
        ),
        (
            "ttt=2.031485.0.0.0:012435768.0.0.0:",
            "Point taken back.",
            "ttt=1.012435768.0.0.0",
        ),
    ] {
        let mut session = Session::with(cookie);
        assert_eq!(session.open("").notice(), format!("{words} Bring it back"));
        session.open("restore");
        assert_eq!(session.cookie, restored);
    }
}

#[test]
fn the_offer_lasts_until_a_move_is_played() {
    let mut session = Session::with("ttt=1.408.0.0.0");
    session.open("new");
    for query in [
        "",
        "game=4",
        "game=44",
        "new",
        "undo",
        "reset",
        "move=9",
        "move=1&undo",
        "name1=Ann",
    ] {
        session.open(query);
        assert_eq!(
            session.open("").notice(),
            "Game cleared. Bring it back",
            "{query}"
        );
    }
    assert_eq!(
        session.open("load=2").notice(),
        "Game replaced. Bring it back"
    );
    assert_eq!(session.open("move=1").notice(), "");
    assert_eq!(session.open("restore").board(), "_XO ___ ___");
}

#[test]
fn restore_takes_its_turn_among_the_actions() {
    for (query, board) in [
        ("restore&move=1", "XX_ _O_ __O"),
        ("new&restore", "X__ _O_ __O"),
    ] {
        let mut session = Session::with("ttt=2.40.0.0.0:408.0.0.0:");
        let page = session.open(query);
        assert_eq!([page.board(), page.notice()], [board, ""]);
    }
}

#[test]
fn a_replay_warns_only_when_playing_on_would_lose_a_game() {
    for (moves, warns) in [
        ("862", true),
        ("4018", true),
        ("", false),
        ("40", false),
        ("03142", false),
    ] {
        let page = Call::new("game=40187&at=3").after(moves).run().page;
        assert_eq!(page.says("replaces your game"), warns, "{moves}");
    }
}

#[test]
fn another_site_can_cause_no_loss_and_end_no_offer() {
    let offer = "ttt=2..0.0.0:408.0.0.0:";
    let losses = LOSSES.map(|(cookie, queries, _)| (cookie, queries[0]));
    let others = [
        ("ttt=1.40.5.3.2", "reset&new"),
        (offer, "restore"),
        (offer, "move=4"),
    ];
    for (cookie, query) in losses.into_iter().chain(others) {
        let from = |site| {
            Call::new(query)
                .cookies(cookie)
                .var("HTTP_SEC_FETCH_SITE", site)
                .run()
        };
        for site in ["cross-site", "same-site"] {
            let reply = from(site);
            assert_eq!((reply.status, reply.cookie()), (403, None), "{query}");
            assert_eq!(
                reply.page.link("Do it anyway").unwrap(),
                format!("?{query}")
            );
        }
        for site in ["same-origin", "none"] {
            assert_eq!((from(site).status, from(site)), (303, from("")), "{query}");
        }
    }
}

#[test]
fn what_costs_nothing_makes_no_offer_and_works_from_another_site() {
    for (moves, query, board) in [
        ("03142", "new", EMPTY),
        ("4", "swap", "___ _O_ ___"),
        ("03142", "load=4", "___ _O_ ___"),
        ("4", "move=0", "X__ _O_ ___"),
        ("4", "load=40", "X__ _O_ ___"),
        ("4", "reset&restore", "___ _O_ ___"),
        ("", "undo&new", EMPTY),
    ] {
        let reply = Call::new(query)
            .after(moves)
            .var("HTTP_SEC_FETCH_SITE", "cross-site")
            .run();
        assert_eq!(
            [reply.page.board(), reply.page.notice()],
            [board, ""],
            "{query}"
        );
        assert!(reply.cookie().unwrap().starts_with("ttt=1."));
    }
}

#[test]
fn what_leaves_an_offer_standing_works_from_another_site() {
    for query in ["load=401", "name1=Ann", "move=4", "move=1&undo", "reset"] {
        let call = Call::new(query).cookies("ttt=2.40.0.0.0:862.0.0.0:");
        let reply = call.var("HTTP_SEC_FETCH_SITE", "cross-site").run();
        assert!(reply.cookie().unwrap().ends_with(":862.0.0.0:"), "{query}");
    }
}

//! The saved state.

use ttt_tests::{Call, EMPTY, Session};

/// Released cookies must open for ever. Add rows for a new format, and change none.
#[test]
fn every_released_format_opens_whole() {
    for (cookie, board, score) in [
        ("ttt=1..0.0.0", EMPTY, "0 0 0"),
        ("ttt=1.408.2.0.1", "X__ _O_ __O", "2 0 1"),
        ("ttt=1.03142.1.2.3", "OOO XX_ ___", "2 2 3"),
        (
            "ttt=1.012435768.7.0.4294967295",
            "OXO OXX XOO",
            "7 0 4294967295",
        ),
        ("ttt=2.4.1.0.0:408.1.0.0:", "___ _O_ ___", "1 0 0"),
        (
            "ttt=2.40.QW5u.Qm8.2.0.1:.QW5u..0.0.0:1.4294967295.3",
            "X__ _O_ ___",
            "2 0 1",
        ),
    ] {
        let page = Call::new("").cookies(cookie).run().page;
        assert_eq!([page.board(), page.score()], [board, score]);
    }
    let mut session = Session::with("ttt=2.40.QW5u.Qm8.2.0.1:4.5p2O..0.3.0:1.2");
    assert_eq!(session.open("").players(), ["Ann (O)", "Bo (X)"]);
    let page = session.open("restore");
    assert_eq!([page.board(), page.score()], ["___ _O_ ___", "0 3 0"]);
    assert_eq!(page.players(), ["李 (O)", "Player 2 (X)"]);
}

#[test]
fn ours_is_found_among_any_others() {
    let big = format!("big={}", "x".repeat(6000));
    let others: [&[u8]; 9] = [
        "city=Zürich".as_bytes(),
        b"latin=\xfc\xff",
        b"control=\x01\x7f\n",
        br#"json={"a": [1, 2], "ttt": "x=y"}"#,
        b"quote=\"",
        b"bare",
        b"ttt",
        b"xttt=1.8.0.0.0; ttt1=1.8.0.0.0; TTT=1.8.0.0.0; link=ttt=1.8.0.0.0",
        big.as_bytes(),
    ];
    for other in others {
        for joint in ["; ", ";", ", ", ","] {
            let header = [other, b"ttt=1.40.0.0.0", other].join(joint.as_bytes());
            assert_eq!(
                Call::new("").cookies(header).run(),
                Call::new("").after("40").run()
            );
        }
        assert_eq!(Call::new("").cookies(other).run(), Call::new("").run());
    }
}

#[test]
fn of_several_the_first_readable_one_counts() {
    let reply = Call::new("")
        .cookies("ttt=junk; ttt=1.4.0.0.0; ttt=1.8.0.0.0")
        .run();
    assert_eq!(reply, Call::new("").after("4").run());
}

#[test]
fn one_that_another_lists_does_not_count() {
    // The FNV-1a hashes of `1.4.0.0.0` and `1.8.0.0.0`. Released cookies hold such figures.
    let lister = "ttt=2.40.0.0.0::2326935880.2460142020";
    let reply = Call::new("move=0")
        .cookies("ttt=1.4.0.0.0; ttt=1.8.0.0.0")
        .run();
    assert_eq!(reply.cookie(), Some(lister));
    for (first, moves) in [("4", "40"), ("2", "2")] {
        let reply = Call::new("")
            .cookies(format!("ttt=1.{first}.0.0.0; {lister}"))
            .run();
        assert_eq!(reply, Call::new("").after(moves).run());
    }
}

#[test]
fn an_unreadable_one_starts_a_fresh_game_and_the_page_says_so() {
    for value in [
        "",
        "junk",
        "é",
        "2.4.0.0.0",
        "2.4.0.0.0:44.0.0.0:",
        "2.4.0.0.0::x",
        "2.4.0.0.0::1.2.3.4",
        "3.4.0.0.0::",
        "1.44.0.0.0",
        "1.9.0.0.0",
        "1.031425.0.0.0",
        "1.4.0.0",
        "1.4.0.0.0.0",
        "1.4.-1.0.0",
        "1.4.4294967296.0.0",
    ] {
        for query in ["", "check", "game=", "new"] {
            let reply = Call::new(query).cookies(format!("ttt={value}")).run();
            assert_eq!(reply.cookie(), Some("ttt=1..0.0.0"), "{value}");
            assert_eq!(reply.page.board(), EMPTY);
            assert!(reply.page.says("could not be read"), "{value}");
        }
    }
}

#[test]
fn an_action_without_a_readable_one_is_applied_to_a_fresh_game_and_checked() {
    for (header, location, notice) in [("", "?check", false), ("ttt=junk", "?check&fresh", true)] {
        let page = Session::with(header).open("move=4");
        assert_eq!(page.board(), "___ _O_ ___");
        assert_eq!(page.says("could not be read"), notice);

        let reply = Call::new("move=4").cookies(header).run();
        assert_eq!(
            (reply.status, reply.header("location")),
            (303, Some(location))
        );
        assert_eq!(reply.cookie(), Some("ttt=1.4.0.0.0"));
    }
}

#[test]
fn only_a_player_who_refuses_cookies_sees_the_word() {
    assert!(Call::new("check").run().page.says("needs cookies"));

    let mut session = Session::default();
    let mut replies = Vec::from(["move=4", "check", "game=4"].map(|query| session.ask(query)));
    replies.extend(["", "play", "game=4", "game=44"].map(|query| Call::new(query).run()));
    replies.push(Call::new("check").cookies("ttt=junk").run());
    for reply in replies {
        assert!(!reply.page.0.to_lowercase().contains("cookie"));
    }
}

#[test]
fn it_lasts_a_year_and_is_secure_only_when_the_server_says_https() {
    for (name, value, secure) in [
        ("HTTPS", "on", "; Secure"),
        ("HTTPS", "ON", "; Secure"),
        ("HTTPS", "1", "; Secure"),
        ("REQUEST_SCHEME", "https", "; Secure"),
        ("HTTPS", "off", ""),
        ("HTTPS", "", ""),
        ("REQUEST_SCHEME", "http", ""),
        ("HTTP_X_FORWARDED_PROTO", "https", ""),
    ] {
        let expected = format!("ttt=1..0.0.0; Max-Age=31536000; HttpOnly; SameSite=Lax{secure}");
        assert_eq!(
            Call::new("")
                .var(name, value)
                .run()
                .header("set-cookie")
                .unwrap(),
            expected
        );
    }
}

#[test]
fn a_path_after_the_program_has_a_cookie_of_its_own() {
    let header = "ttt2=1.2.0.0.0; ttt1=1.1.0.0.0; ttt=1.0.0.0.0";
    for (path, cookie) in [
        ("", "ttt=1.0.0.0.0"),
        ("/", "ttt1=1.1.0.0.0"),
        ("/a", "ttt1=1.1.0.0.0"),
        ("/a/", "ttt2=1.2.0.0.0"),
        ("/a/b/c", "ttt3=1..0.0.0"),
    ] {
        assert_eq!(
            Call::new("move")
                .cookies(header)
                .var("PATH_INFO", path)
                .run()
                .cookie(),
            Some(cookie)
        );
    }
}

#[test]
fn a_doubled_slash_that_the_server_merged_counts_as_deeper() {
    for (address, path_info, name) in [
        ("/game//ttt.cgi", "", "ttt1="),
        ("/game///ttt.cgi?play", "", "ttt2="),
        ("/game/ttt.cgi//", "/", "ttt2="),
        ("/game/ttt.cgi//", "//", "ttt2="),
        ("//game/ttt.cgi?from=http://a", "", "ttt="),
    ] {
        let reply = Call::new("")
            .var("REQUEST_URI", address)
            .var("PATH_INFO", path_info)
            .run();
        assert!(
            reply.cookie().unwrap().starts_with(name),
            "{address} {path_info}"
        );
    }
}

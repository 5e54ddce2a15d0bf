//! What each query does, however it is typed.

use ttt_tests::{Call, Reply};

fn ask(query: impl AsRef<[u8]>) -> Reply {
    Call::new(query).cookies("ttt=1.40.1.2.3").run()
}

#[test]
fn a_view_is_shown_at_once_and_does_not_write_the_cookie_back() {
    for query in ["", "play", "check", "unknown=1", "at=1"] {
        let reply = ask(query);
        assert_eq!((reply.status, reply.cookie()), (200, None), "{query}");
        assert_eq!(reply.page.board(), "X__ _O_ ___");
    }
}

#[test]
fn actions_apply_in_the_order_written_and_redirect_with_the_whole_page() {
    for (query, view, cookie) in [
        ("move=8", "play", "ttt=1.408.1.2.3"),
        ("move=4", "play", "ttt=1.40.1.2.3"),
        ("new", "play", "ttt=2..1.2.3:40.1.2.3:"),
        ("new=false", "play", "ttt=2..1.2.3:40.1.2.3:"),
        ("undo=", "play", "ttt=2.4.1.2.3:40.1.2.3:"),
        ("reset=1", "play&guard", "ttt=2.40.0.0.0:40.1.2.3:"),
        ("load=12", "play&guard", "ttt=2.12.1.2.3:40.1.2.3:"),
        ("load=", "play&guard", "ttt=2..1.2.3:40.1.2.3:"),
        ("new&move=8", "play", "ttt=2.8.1.2.3:40.1.2.3:"),
        ("move=8&new", "play", "ttt=2..1.2.3:40.1.2.3:"),
        ("move=8&MOVE=7", "play", "ttt=1.408.1.2.3"),
        ("move=abc&move=7", "play", "ttt=1.40.1.2.3"),
        ("undo&undo", "play", "ttt=2.4.1.2.3:40.1.2.3:"),
        ("load=1&load=99", "play&guard", "ttt=2.1.1.2.3:40.1.2.3:"),
        ("load=0314&move=2&new", "play", "ttt=2..2.2.3:40.1.2.3:"),
    ] {
        let reply = ask(query);
        assert_eq!(
            (reply.status, reply.header("location")),
            (303, Some(&*format!("?{view}"))),
            "{query}"
        );
        assert_eq!(reply.cookie(), Some(cookie), "{query}");
        assert_eq!(reply.page, Call::new(view).cookies(cookie).run().page);
    }
}

#[test]
fn a_moves_redirect_has_no_flag() {
    for query in ["move=8", "move=4", "move=abc", "new&move=8"] {
        assert_eq!(ask(query).header("location"), Some("?play"), "{query}");
    }
}

#[test]
fn a_link_that_is_sent_with_a_flag_or_a_part_of_one_opens_the_same_game() {
    let link = "sender=O&friend=408&score=QW5u.Qm8.2.0.1";
    for flag in ["&guard", "&back"] {
        for end in 1..=flag.len() {
            let page = ask(format!("{link}{}", &flag[..end])).page;
            assert_eq!(page.texts("main"), ask(link).page.texts("main"));
        }
    }
}

#[test]
fn an_address_as_people_type_it_gives_what_the_clean_one_gives() {
    let cases: [(&[u8], &str); 21] = [
        (b"MOVE=3", "move=3"),
        (b"New", "new"),
        (b"move=%203%09", "move=3"),
        (b"move = 3 ", "move=3"),
        (b"move=%C2%A03%0D%0A", "move=3"),
        (b"move=3\r\n", "move=3"),
        (b"move=+3", "move=3"),
        (b"move=%2B3", "move=3"),
        (b"move=07", "move=7"),
        (b"%6Dove=%33", "move=3"),
        (b"&&move=3&", "move=3"),
        (b"fbclid=IwAR-_x&move=3&utm_source=a%ZZ", "move=3"),
        (b"note=a \"b\" <c> #d {e}|^`\\&move=3", "move=3"),
        (b"city=Z\xc3\xbcrich&\xff\xfe=\x80\x7f&move=3", "move=3"),
        (b"game=4,0,8", "game=408"),
        (b"game=4-0-8", "game=408"),
        (b"game=4 0 8", "game=408"),
        (b"game=4%2C+0%2C+8", "game=408"),
        (b"LOAD=4+0+8", "load=408"),
        (b"At= 02 &Game=408", "game=408&at=2"),
        (b"game=408&at=%2B2", "game=408&at=2"),
    ];
    for (typed, clean) in cases {
        assert_eq!(ask(typed), ask(clean), "{}", typed.escape_ascii());
    }
}

#[test]
fn a_move_that_names_no_cell_is_ignored_and_spoils_no_other_key() {
    for value in [
        "abc",
        "1.5",
        "256",
        "259",
        "4294967299",
        "",
        "-3",
        "1,2",
        &"1".repeat(30),
    ] {
        assert_eq!(
            ask(format!("move={value}")).cookie(),
            Some("ttt=1.40.1.2.3"),
            "{value}"
        );
        assert_eq!(ask(format!("move={value}&undo")), ask("undo"), "{value}");
    }
}

//! Names and sides, on both carriers.

use ttt_tests::{Call, EMPTY, Page, Session};
use url::form_urlencoded::byte_serialize;

/// A finished game between Ann and Bo, in a cookie and in a link: the cookie, and the query's start.
const CARRIERS: [(&str, &str); 2] = [
    ("ttt=2.03142.QW5u.Qm8.1.5.3::", ""),
    ("", "friend=03142&score=QW5u.Qm8.1.5.3&"),
];

fn name(typed: &str) -> String {
    format!(
        "name1={}",
        byte_serialize(typed.as_bytes()).collect::<String>()
    )
}

fn fields(page: &Page) -> Vec<String> {
    page.attributes("label input", "value")
}

#[test]
fn any_name_comes_back_exactly_and_stays_text() {
    let emoji = "😀".repeat(20);
    let exact = [
        "<b>",
        "a;b=c",
        "O'Neil.",
        "\"><i x=",
        "a&amp;b, c?",
        "Ann Lee",
        "%41+:~",
        "???",
        "سارة",
        "\u{200f}דנה",
        "李",
        "👩‍👩‍👧",
        &emoji,
    ];
    let tidied = [
        (" \u{a0}Ann\t ", "Ann"),
        ("A\r\nn\0n\u{7f}", "Ann"),
        ("\u{202e}Ann", "Ann"),
    ];
    for (cookie, start) in CARRIERS {
        for (typed, kept) in exact.map(|name| (name, name)).into_iter().chain(tidied) {
            let mut session = Session::with(cookie);
            let page = session.open(&format!("{start}{}", name(typed)));
            assert_eq!(page.players(), [format!("{kept} (O)"), "Bo (X)".into()]);
            assert_eq!(page.texts(".summary bdi"), [kept]);
            assert!(page.texts("title")[0].contains(kept));
            assert_eq!(page.message(), "Player 1 won!! A new game?");
            assert!(
                session
                    .address
                    .ends_with(|c: char| c.is_ascii_alphanumeric())
            );
            assert_eq!(
                fields(&session.open(&page.link("Players").unwrap())),
                [kept, "Bo"]
            );
        }
    }
}

#[test]
fn an_empty_name_removes_it() {
    for (cookie, start) in CARRIERS {
        let page = Session::with(cookie).open(&format!("{start}name1=&name2=+"));
        assert_eq!(page.players(), ["Player 1 (O)", "Player 2 (X)"]);
    }
}

#[test]
fn a_longer_name_is_refused_and_the_form_keeps_what_was_typed() {
    for (cookie, start) in CARRIERS {
        for long in ["<".repeat(21), "😀".repeat(21)] {
            let reply = Call::new(format!("{start}new&{}&name2=Cy", name(&long)))
                .cookies(cookie)
                .run();
            assert_eq!((reply.status, reply.cookie()), (400, None));
            assert_eq!(
                reply.page.notice(),
                "Player 1’s name is too long: the limit is 20 characters."
            );
            assert_eq!(fields(&reply.page), [&long, "Cy"]);
            let form = Call::new(format!("{start}players"))
                .cookies(cookie)
                .run()
                .page;
            for (selector, attribute) in [("a", "href"), ("[type=hidden]", "value")] {
                assert_eq!(
                    reply.page.attributes(selector, attribute),
                    form.attributes(selector, attribute)
                );
            }
        }
    }
}

#[test]
fn a_rematch_swaps_the_sides_and_says_so_until_the_first_move() {
    let unnamed = [("ttt=1.03142.1.5.3", ""), ("", "friend=03142&score=1.5.3")];
    let named = CARRIERS.map(|carrier| (carrier, "Bo (O) to move"));
    for ((cookie, start), turn) in named
        .into_iter()
        .chain(unnamed.map(|carrier| (carrier, "Player 1 (O) to move")))
    {
        let mut session = Session::with(cookie);
        let rematch = session.open(start).link("Rematch").unwrap();
        let page = session.open(&rematch);
        assert_eq!([page.board(), page.score()], [EMPTY, "5 2 3"]);
        assert_eq!(page.texts(".summary"), [turn]);
        assert_eq!(
            page.notice(),
            "Sides swapped: whoever was X now starts as O."
        );
        assert_eq!(page.link("Rematch"), None);
        let link = page.cell_link('4').unwrap();
        assert_eq!(
            session
                .open(link.trim_start_matches("TicTacToe.jsp"))
                .notice(),
            ""
        );
    }
}

#[test]
fn another_site_may_ask_for_a_rematch_but_hide_no_loss_in_it() {
    for (query, status) in [
        ("swap", 303),
        ("swap&name1=Bo", 303),
        ("swap&name1=Ann", 403),
        ("swap&reset", 403),
    ] {
        let call = Call::new(query).cookies(CARRIERS[0].0);
        assert_eq!(
            call.var("HTTP_SEC_FETCH_SITE", "cross-site").run().status,
            status,
            "{query}"
        );
    }
}

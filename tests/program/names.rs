//! Names and sides, on both carriers.

use ttt_tests::{Call, Page, Session};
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
        "श्रीनिवास सुब्रह्मण्यम",
        "👩‍👩‍👧‍👧👨‍👩‍👧‍👦👨‍👨‍👦‍👦",
        "E\u{301}le\u{301}onore Be\u{301}ne\u{301}dicte",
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
            assert_eq!(page.texts("header bdi"), [kept]);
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
fn a_name_with_nothing_visible_in_it_is_no_name() {
    for (cookie, start) in CARRIERS {
        for blank in [
            "",
            " ",
            "\u{200b}",
            "\u{3164}",
            "\u{2800} \u{200d}\u{fe0f}",
            &"\u{2060}".repeat(30),
        ] {
            let page = Session::with(cookie).open(&format!("{start}{}", name(blank)));
            assert_eq!(page.texts("[data-score] bdi"), ["Bo"], "{blank:?}");
        }
    }
    // A released cookie may hold one.
    let page = Session::with("ttt=2.4.4oCL.Qm8.1.0.0::").open("");
    assert_eq!(page.players(), ["Player 1 (O)", "Bo (X)"]);
    assert_eq!(page.score(), "1 0 0");
}

#[test]
fn a_stored_name_is_limited_by_its_bytes_alone() {
    // `QUFB` is three letters, and `QQ` one.
    let code = format!("{}QQ", "QUFB".repeat(53));
    for (cookie, query) in [
        (format!("ttt=2.4.{code}..0.0.0::"), String::new()),
        (String::new(), format!("friend=4&score={code}..0.0.0")),
    ] {
        let page = Session::with(&cookie).open(&query);
        assert_eq!(page.texts("[data-score] bdi"), ["A".repeat(160)]);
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
            let error = reply.page.attributes(
                "[name=name1][aria-invalid=true][autofocus]",
                "aria-describedby",
            );
            assert_eq!(
                reply.page.texts(&format!("label + #{}", error[0])),
                ["This is too long: the limit is 20 characters."]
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
fn a_refused_name_comes_back_cut_short_with_the_limit_that_it_broke() {
    for (long, limit) in [
        ("\"".repeat(8000), "20 characters"),
        ("👩‍👩‍👧‍👧".repeat(7), "160 bytes"),
    ] {
        let page = Call::new(format!("name1=Ann&name2={long}")).run().page;
        assert!(page.texts("#name2-error")[0].contains(limit));
        assert_eq!(
            page.attributes("[aria-invalid=true][autofocus]", "name"),
            ["name2"]
        );
        // It is still too long to save, and short enough to shorten by hand.
        let kept = &fields(&page)[1];
        assert!(long.starts_with(kept));
        assert!((21..=100).contains(&kept.chars().count()), "{kept}");
    }
    let both = Call::new(format!("name1={0}&name2={0}", "W".repeat(21)))
        .run()
        .page;
    assert_eq!(
        both.attributes("[aria-invalid=true]", "name"),
        ["name1", "name2"]
    );
    assert_eq!(both.attributes("[autofocus]", "name"), ["name1"]);
}

#[test]
fn the_fullest_cookie_is_far_below_a_browsers_limit_and_opens() {
    let longest = |letter: char| format!("{letter}{}", "\u{20d7}\u{301}\u{301}").repeat(20);
    assert_eq!(longest('a').len(), 160);
    let mut session = Session::with(&format!("ttt=1.012435768.{0}.{0}.{0}", u32::MAX));
    session.open(&format!("name1={}&name2={}", longest('a'), longest('b')));
    let reply = Call::new(format!("name1={}", longest('c')))
        .cookies(format!("{}; ttt=1.4.0.0.0; ttt=1.8.0.0.0", session.cookie))
        .run();
    assert!(reply.header("set-cookie").unwrap().len() < 1100);
    let page = Session::with(reply.cookie().unwrap()).open("restore");
    assert_eq!(page.players()[0], format!("{} (O)", longest('a')));
}

#[test]
fn the_form_shows_each_sides_wins_and_is_never_refilled() {
    for ((cookie, start), labels) in CARRIERS.into_iter().zip([
        ["Player 1 (O) 2 wins ", "Player 2 (X) 5 wins "],
        ["Your friend (O) 2 wins ", "You (X) 5 wins "],
    ]) {
        let page = Session::with(cookie).open(&format!("{start}players"));
        assert_eq!(page.texts("label"), labels);
        assert_eq!(page.attributes("form", "autocomplete"), ["off"]);
    }
}

#[test]
fn marks_and_names_are_not_to_be_translated() {
    for query in [
        "",
        "players",
        "game=03142&at=4",
        "friend=03142&score=QW5u.Qm8.0.0.0",
    ] {
        let page = Session::with(CARRIERS[0].0).open(query);
        let protected = page.texts("[translate=no], [translate=no] *");
        let all = page.texts("b, bdi, table, table *, label input");
        assert!(all.len() >= 4);
        assert_eq!(protected, all, "{query}");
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

/// No browser that the tests can run has a phone's keyboard, so only the attributes are checked.
#[test]
fn a_phone_is_told_not_to_correct_a_name() {
    for query in ["players", "friend=4&players", &name(&"W".repeat(21))] {
        let page = Call::new(query).run().page;
        assert_eq!(page.attributes("label input", "autocorrect"), ["off"; 2]);
        assert_eq!(page.attributes("label input", "spellcheck"), ["false"; 2]);
    }
}

//! Links as chat and mail deliver them.

use ttt_tests::{Call, Reply};
use url::form_urlencoded::byte_serialize;

const LINKS: [&str; 11] = [
    "sender=O&friend=4&score=1.0.0",
    "sender=X&friend&score=QW5u.Qm8.0.1.0&swapped",
    "game=40187",
    "game=40187&at=2",
    "load=40",
    "undo",
    "friend",
    "friend=40",
    "friend=40&score=TydOZWlsLg.Pz8_.1.2.3",
    "friend&score=QW5u..0.1.0&swapped",
    "friend=40187&score=1.0.0&game=40187",
];

fn ask(query: &str) -> Reply {
    Call::new(query).after("862").run()
}

#[test]
fn what_follows_a_link_changes_nothing() {
    let marks = ".,;:!?)]}>\"'*_~`|…”’»。）👍".chars().map(String::from);
    let others = [
        ").",
        "...",
        "%29",
        "%22%3E",
        "?utm_source=x",
        "?utm_source=x&utm_medium=y",
        "?s",
        "&fbclid=a.",
        " look",
        "%20look%20at%20this!",
        ",+and+you?",
        " 1-0 to me",
        " <3",
        ".Your turn",
        "!Your turn",
        "。该你了",
        "%0D%0A",
        "%0Ayour turn",
        "%0D%0A%0D%0AThanks",
        "%E2%80%8B",
    ];
    for tail in marks.chain(others.map(String::from)) {
        for link in LINKS {
            assert_eq!(ask(&format!("{link}{tail}")), ask(link), "{link}{tail}");
        }
    }
}

#[test]
fn a_number_in_the_words_after_a_step_or_a_score_changes_nothing() {
    for link in ["game=40187&at=2", "friend=4&score=1.0.0"] {
        assert_eq!(ask(&format!("{link} look at move 4")), ask(link));
        assert_eq!(ask(&format!("{link}%0Alook at move 4")), ask(link));
    }
}

#[test]
fn letters_after_a_steps_digits_change_nothing() {
    let link = "game=40187&at=4";
    for tail in [
        "look",
        "Look!",
        "look at move 2",
        "gg2",
        "é5",
        "https://example.org/1",
    ] {
        assert_eq!(ask(&format!("{link}{tail}")), ask(link), "{tail}");
    }
    for at in ["x4", "9look"] {
        let page = ask(&format!("game=40187&at={at}")).page;
        assert!(page.says("no such step"), "{at}");
    }
    // A move changes the game, so there the letters may be a slip of the hand.
    assert_eq!(ask("move=4x").page.board(), ask("").page.board());
}

#[test]
fn a_step_is_the_digits_that_it_begins_with() {
    let step = |at: &str| ask(&format!("game=40187&at={at}"));
    for at in ["4@ann7", "4<3", "4.gr8", "4,2", "%2B4", "%2B4<3", "04:30"] {
        assert_eq!(step(at), step("4"), "{at}");
    }
    for at in ["1.5", "1.5x"] {
        assert_eq!(step(at), step("1"), "{at}");
    }
    for at in ["-1", "%2B", ".4", "41<3"] {
        assert!(step(at).page.says("no such step"), "{at}");
    }
}

#[test]
fn a_link_that_was_encoded_again_or_got_a_second_question_mark_opens() {
    let encode = |link: &str| byte_serialize(link.as_bytes()).collect::<String>();
    for link in LINKS {
        for damaged in [
            encode(link),
            encode(&encode(link)),
            format!("{}?utm_source=x", encode(link)),
            format!("{}&fbclid=x", encode(link)),
            format!("?{link}"),
            format!("%3F{link}"),
        ] {
            assert_eq!(ask(&damaged), ask(link), "{damaged}");
        }
    }
}

#[test]
fn an_underscore_is_never_written_and_is_read_with_its_markdown_escape() {
    let reply = ask("friend&name1=Zoë");
    assert_eq!(
        reply.header("location"),
        Some("?friend&score=Wm%5FDqw..0.0.0&guard")
    );
    for code in [
        "Wm%5FDqw",
        "Wm_Dqw",
        r"Wm\_Dqw",
        "Wm%5C_Dqw",
        "Wm%255FDqw",
        "Wm%255fDqw",
    ] {
        let page = ask(&format!("friend&score={code}..0.0.0")).page;
        assert_eq!(page.players()[0], "Zoë (O)");
        assert!(!page.attributes("a", "href").concat().contains('_'));
    }
}

#[test]
fn an_escaped_ampersand_is_an_ampersand() {
    for escaped in ["&amp;", "&AMP;", "&amp%3B", "&amp;amp;"] {
        for link in LINKS {
            assert_eq!(ask(&link.replace('&', escaped)), ask(link), "{link}");
        }
    }
}

#[test]
fn an_invisible_character_anywhere_changes_nothing() {
    let invisibles = ['\u{200b}', '\u{ad}', '\u{200e}', '\u{2060}', '\u{feff}'];
    for link in LINKS {
        for (place, &invisible) in (0..=link.len()).zip(invisibles.iter().cycle()) {
            let mut pasted = link.to_owned();
            pasted.insert(place, invisible);
            assert_eq!(ask(&pasted), ask(link), "{pasted:?}");
        }
    }
}

#[test]
fn words_among_numbers_are_blamed_and_not_skipped() {
    for (query, cause) in [
        ("game=40187 look at move 4", r#"move 6 ("look")"#),
        ("game=4 O 8", r#"move 2 ("O")"#),
        ("game=401 87", r#"move 1 ("401")"#),
        ("game=40é87", r#"move 3 ("é")"#),
        ("game=4,0,x", r#"move 3 ("x")"#),
        ("game=4 0 x8", r#"move 3 ("x8")"#),
        ("game=4 0-9", r#"move 3 ("9")"#),
        ("friend=4 1-0 to me", r#"move 4 ("to")"#),
        ("load=**", r#"move 1 ("*")"#),
        ("game=4.0.8", r#"move 2 (".")"#),
    ] {
        let reply = ask(query);
        assert_eq!(reply.status, 400);
        assert!(reply.page.says(cause), "{query}");
    }
}

#[test]
fn another_programs_key_that_begins_like_ours_stays_unknown() {
    for query in [
        "new_=1",
        "reset[]=1",
        "new york=1",
        "from=/a?new",
        "from=a%26new",
        "new_york",
        "new-york",
    ] {
        assert_eq!(ask(query), ask(""), "{query}");
    }
}

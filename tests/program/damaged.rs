//! A damaged link gives the same game or a refusal, and never another game.

use proptest::{collection::vec, prelude::*, sample::select};
use ttt_core::Game;
use ttt_tests::{Call, EMPTY, Reply};
use url::form_urlencoded::byte_serialize;

use crate::{runs, seeded};

/// The visitor has a game of their own, which must not pass for the link's.
fn ask(query: impl AsRef<[u8]>) -> Reply {
    Call::new(query)
        .cookies("ttt=1.862.0.0.0; ttt-by=222222")
        .run()
}

fn assert_same_or_refused(damaged: &[u8], whole: &str) {
    let reply = ask(damaged);
    assert!(
        reply.status == 400 || reply == ask(whole),
        "{}",
        damaged.escape_ascii()
    );
}

#[test]
fn a_link_that_would_open_another_game_is_refused() {
    for query in [
        "sender=X&friend@8&score=1.0.0",
        "friend@",
        "game@187",
        "game@187.",
        "load@8",
        "friend@8&fbclid=x",
        "friend@8&invite",
        "game@187&at=2&sender=newsletter",
        "friend=4&score=0.0.0&game@187&at=2",
        // Only the other repairs bring these to light.
        "sender=O&amp;byH1516&amp;friend@8&amp;score=1.0.0",
        "?GAME@187&AT=2",
        "game%2540187%26at%3D2",
        "friend=40%201,8,7",
        "friend=40 1-8-7 your turn",
        "friend=4%2008",
        "game=04 8",
        "friend=04%0A8",
        // Twelve ties, or one tie and a line?
        "friend=4&score=2.0.1%0A2",
        "friend=4&score=2.0.1%0D%0A2.%0D%0A",
        "friend=4&score=2.0.%0A1%0A2&fbclid=x",
        // Mail has wrapped the link, too.
        "sender=X&friend%0A@8&score=1.0.0",
        // Each of these may be another program's key, but `=32` is `2` and `=26` is `&`.
        "game2",
        "friend&5",
        // A shortener has dropped the empty `friend`.
        "sender=O&by=481516&score=0.0.0",
        "score=QW5u.Qm8.0.1.0&swapped",
        "invite",
    ] {
        let reply = ask(query);
        assert_eq!((reply.status, reply.cookie()), (400, None), "{query}");
        assert!(reply.page.says("ask for it again"), "{query}");
    }
}

#[test]
fn what_only_looks_like_damage_opens() {
    for (typed, clean) in [
        ("friend=4,08", "friend=48"),
        ("friend=04 08", "friend=48"),
        ("friend=4 +0 8", "friend=408"),
        ("games&friends&loading", ""),
        ("friend&1727712345", "friend"),
        ("move=4&game2", "move=4"),
        ("move=4&games&attr=1", "move=4"),
        ("move=4&games&at=1", "move=4"),
        ("games&sender=newsletter", ""),
        ("score=5", ""),
        ("friend&name1=a%26game+2", "friend&name1=a%26game%202"),
    ] {
        let reply = ask(typed);
        assert!(reply.status < 400, "{typed}");
        assert_eq!(reply, ask(clean), "{typed}");
    }
}

/// Quoted-printable mail reads `=` and two digits as the code of one byte.
///
/// If a link ends with its second move, that byte is its last. As a letter it makes what may be
/// another program's key (`friends`), so the visitor's own game shows. As a space or a closing mark
/// it may be a sentence's end (`friend!`), so an empty board shows. Those links alone are misread.
#[test]
fn whichever_two_moves_mail_decodes() {
    for code in 0..=0x88_u8 {
        for more in ["", "5"] {
            let moves = format!("{code:02x}{more}");
            if moves.parse::<Game>().is_err() {
                continue;
            }
            for (start, end) in [
                ("sender=X&by=481516&friend", "&score=1.0.0"),
                ("friend", ""),
                ("game", ""),
                ("game", "&at=1"),
            ] {
                let damaged = [start.as_bytes(), &[code], more.as_bytes(), end.as_bytes()].concat();
                let is_last = more.is_empty() && end.is_empty();
                if is_last && code.is_ascii_alphabetic() {
                    assert_eq!(ask(damaged).page.board(), "__O ___ X_O");
                } else if is_last && b" !#&'(`".contains(&code) {
                    assert_eq!(ask(damaged).page.board(), EMPTY);
                } else {
                    assert_same_or_refused(&damaged, &format!("{start}={moves}{end}"));
                }
            }
        }
    }
}

#[test]
fn a_link_with_a_line_break_opens_as_sent_unless_the_break_parts_its_last_figure() {
    for link in [
        "game=40187&at=4",
        "game=40187&amp;at=4&amp;back",
        "friend",
        "friend=408&players",
        "sender=O&by=481516&friend=408&score=Wm%5FDqw.Qm8.2.0.12",
        "sender=X&by=222222&friend&score=QW5u.Qm8.0.1.0&swapped",
    ] {
        let whole = ask(link);
        for place in 0..=link.len() {
            for gap in ["%0A", "%0D%0A"] {
                let damaged = format!("{}{gap}{}", &link[..place], &link[place..]);
                if link.ends_with(".12") && place == link.len() - 1 {
                    // The `2` may as well be the message's next line.
                    assert_eq!(ask(&damaged).status, 400, "{damaged}");
                } else {
                    assert!(ask(&damaged) == whole, "{damaged}");
                }
            }
        }
    }
}

#[test]
fn the_line_after_a_link_is_no_part_of_it() {
    for (link, line) in [
        ("friend=4&score=0.0.1", "5551234"),
        ("friend=4&score=1.0.0", "5+min"),
        ("friend=4&score=0.0.0", "10:30"),
        ("friend=4&score=0.0.0", "5551234&fbclid=x"),
        ("friend=4&score=0.0.0+at", "5"),
        ("game=408&at=2", "Ann%0A555"),
        ("friend", "Ann%0A555"),
        ("friend%3D4%26score%3D0.0.1", "5551234"),
    ] {
        for gap in ["%0A", "%0D%0A"] {
            assert!(
                ask(format!("{link}{gap}{line}")) == ask(link),
                "{link} {line}"
            );
        }
    }
    assert_same_or_refused(b"friend=4%0A5+minutes", "friend=4");
}

#[test]
fn a_link_that_is_wrapped_opens_whatever_line_follows_it() {
    for link in [
        "friend=408&players",
        "play&swapped=0.0.0",
        "sender=O&by=481516&friend=408&score=Wm%5FDqw.Qm8.2.0.1",
        "friend%3D408%26players",
        "game%3D40187",
        "sender%253DO%2526friend%253D4%2526score%253D0.0.0",
    ] {
        // A break inside its last moves may be the link's end.
        let is_certain = |&place: &usize| !["0187", "187", "87", "7"].contains(&&link[place..]);
        for place in (0..link.len()).filter(is_certain) {
            let damaged = format!("{}%0D%0A{}%0D%0AAnn", &link[..place], &link[place..]);
            assert!(ask(&damaged) == ask(link), "{damaged}");
        }
    }
    let in_narrow_lines = "fri%0Ae%0And=4%0A08&score=QW%0A5u.Qm8%0A.2.%0A0%0A.%0A12%0A555";
    assert!(ask(in_narrow_lines) == ask("friend=408&score=QW5u.Qm8.2.0.12"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn after_a_whole_link_a_line_break_does_what_a_space_does(
        link in select(&[
            "play",
            "friend",
            "friend=4",
            "friend=408",
            "game=40187",
            "game=408&at=2",
            "game=408&at=2&back",
            "sender=O&by=481516&friend=4&score=0.0.1",
            "sender=X&by=481516&friend=40&score=QW5u.Qm8.2.0.12",
            "sender=O&by=481516&friend&score=1.0.0&swapped",
        ][..]),
        message in vec(("%0A|%0D%0A|[+]", "[0-9]{1,2}|[0-9]{7}|10:30|1-0|Ann|min|at|move|[A-Z][0-9]"), 1..5),
        gap in "%0A|%0D%0A",
    ) {
        let ask = |query: String| runs::ask(&query, "ttt=1.862.0.0.0; ttt-by=222222");
        let (gaps, words): (Vec<String>, Vec<String>) = message.into_iter().unzip();
        let gaps = [gap].into_iter().chain(gaps);
        let lines: String = gaps.zip(&words).map(|(gap, word)| gap + word).collect();
        let reply = ask(format!("{link}{lines}"));
        let after_a_space = ask(format!("{link}+{}", words.join("+")));
        prop_assert!(reply.status == 400 || reply == after_a_space);
    }
}

#[test]
fn wherever_a_space_or_a_line_break_gets_into_the_moves() {
    for moves in ["408", "048", "40187", "4,0,1,8,7", "012435768"] {
        for place in 0..=moves.len() {
            for gap in ["%20", "%0D%0A"] {
                let (start, end) = moves.split_at(place);
                let damaged = format!("friend={start}{gap}{end}");
                assert_same_or_refused(damaged.as_bytes(), &format!("friend={moves}"));
            }
        }
    }
}

#[test]
fn a_link_is_decoded_four_times_and_no_more() {
    let mut link = String::from("friend=408");
    for opens in [true, true, true, false, false, false] {
        link = byte_serialize(link.as_bytes()).collect();
        for link in [link.clone(), link.to_lowercase()] {
            let reply = ask(&link);
            assert_eq!(reply == ask("friend=408"), opens, "{link}");
            assert_eq!(reply.status, if opens { 200 } else { 400 }, "{link}");
        }
    }
}

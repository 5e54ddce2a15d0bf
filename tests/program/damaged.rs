//! A damaged link gives the same game or a refusal, and never another game.

use ttt_core::Game;
use ttt_tests::{Call, EMPTY, Reply};
use url::form_urlencoded::byte_serialize;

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
fn wherever_a_line_break_gets_into_a_link_it_opens_what_was_sent() {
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
                assert!(ask(&damaged) == whole, "{damaged}");
            }
        }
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

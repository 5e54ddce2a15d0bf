//! Who is reading a game by link, and what the page tells them.

use ttt_tests::{Call, EMPTY, O_WINS, Page, Session};

use crate::VERY_LONG;

const OWN_PAGE: &str = "https://example.org/ttt/?sender=O&friend&score=0.0.0";

fn page(query: &str, referer: &str) -> Page {
    Call::new(query).var("HTTP_REFERER", referer).run().page
}

#[test]
fn the_reader_is_the_sender_only_after_a_click_on_a_game_by_link() {
    for (referer, is_own_click) in [
        (OWN_PAGE, true),
        ("http://a/?friend", true),
        ("http://a/?x=1&FRIEND=4", true),
        ("", false),
        ("https://chat.example/", false),
        ("https://example.org/ttt/?play", false),
        ("https://example.org/friend", false),
        ("https://example.org/?friends=1&to=friend", false),
        (
            "https://mail.example/?url=https%3A%2F%2Fa%2F%3Fx%26friend%3D4",
            false,
        ),
    ] {
        for (sender, own, other) in [("O", "O", "X"), ("x", "X", "O")] {
            let you = page(&format!("sender={sender}&friend=4&score=0.0.0"), referer).you();
            assert_eq!(you, if is_own_click { own } else { other }, "{referer}");
        }
    }
}

#[test]
fn sec_fetch_site_corrects_what_the_referer_says() {
    for (referer, site, you) in [
        (OWN_PAGE, "same-origin", "O"),
        // WebKit, on a reload.
        (OWN_PAGE, "none", "O"),
        ("https://chat.example/?friend=ann", "cross-site", "X"),
        ("https://chat.example.org/?friend=ann", "same-site", "X"),
        // WebKit, in a frame on another site.
        ("https://example.org/", "same-origin", "O"),
        ("https://example.org/", "cross-site", "X"),
        ("https://example.org/", "", "X"),
        ("https://example.org/forum/", "same-origin", "X"),
        ("", "same-origin", "X"),
    ] {
        let call = Call::new("sender=O&friend=4&score=0.0.0").var("HTTP_REFERER", referer);
        let page = call.var("HTTP_SEC_FETCH_SITE", site).run().page;
        assert_eq!(page.you(), you, "{referer} {site}");
    }
}

#[test]
fn a_referer_of_more_than_8192_bytes_is_not_read() {
    for (length, you) in [(8192, "O"), (8193, "X"), (VERY_LONG, "X")] {
        let referer = format!("{OWN_PAGE}&pad={}", "x".repeat(length));
        assert_eq!(
            page("sender=O&friend=4&score=0.0.0", &referer[..length]).you(),
            you
        );
    }
}

#[test]
fn whoever_received_a_link_and_is_not_to_move_is_told_to_wait() {
    for (query, headline) in [
        ("sender=O&friend&score=0.0.0", "Waiting for your friend"),
        ("sender=X&friend=4&score=0.0.0", "Waiting for your friend"),
        ("sender=X&friend=03142&score=0.0.0", "You win!"),
        ("sender=X&friend=012435768&score=0.0.0", "It is a tie"),
    ] {
        let page = page(query, "");
        assert_eq!(
            [page.headline(), page.texts(".primary").concat()],
            [headline, ""]
        );
    }
}

#[test]
fn a_replay_says_which_side_is_yours() {
    for at in 0..=5 {
        let query = format!("sender=O&friend=40187&score=0.0.0&game=40187&at={at}");
        assert!(page(&query, OWN_PAGE).says("You are O"));
        assert!(page(&query, "").says("You are X"));
    }
    assert!(!page("game=40187", "").says("You are"));
}

#[test]
fn without_a_sender_the_reader_is_the_one_who_did_not_move_last() {
    for (moves, you) in [
        ("", "O"),
        ("4", "X"),
        ("40", "O"),
        ("03142", "X"),
        ("031485", "O"),
        ("012435768", "X"),
    ] {
        for referer in ["", OWN_PAGE] {
            assert_eq!(
                page(&format!("friend={moves}"), referer).you(),
                you,
                "{moves}"
            );
        }
    }
}

#[test]
fn each_reader_is_told_what_to_do_and_has_one_main_control() {
    for (you, moves, names, headline, main) in [
        ("O", "", "", "Your move", ""),
        ("X", "", "", "Send it to your friend", "Send"),
        ("O", "4", "", "Send it to your friend", "Send"),
        ("X", "4", "QW5u.Qm8.", "Your move", ""),
        ("O", "03142", "", "You win! Send the result", "Send"),
        ("X", "03142", "", "Your friend wins", "Rematch"),
        ("O", "031485", "QW5u.Qm8.", "Bo wins", "Rematch"),
        ("O", "012435768", "", "It is a tie. Send the result", "Send"),
        ("X", "012435768", "", "It is a tie", "Rematch"),
    ] {
        let page = page(
            &format!("sender={you}&friend={moves}&score={names}0.0.0"),
            OWN_PAGE,
        );
        assert_eq!(
            [page.headline(), page.texts(".primary").concat()],
            [headline, main]
        );
        assert!(page.says(&format!("With a friend · You are {you}")));
        assert_eq!(page.texts("[data-send]").len(), 1);
        assert_eq!(page.texts("td a").len(), 9 - moves.len());
        assert_eq!(
            page.attributes("meta[name=referrer]", "content"),
            ["same-origin"]
        );
    }
}

#[test]
fn an_ended_game_says_who_would_start_the_next() {
    assert!(page("friend=03142", "").says("Rematch swaps sides: you start."));
    assert!(page("friend=031485", "").says("Rematch swaps sides: your friend starts."));
}

#[test]
fn not_you_takes_the_other_side_and_so_lets_the_friend_start() {
    let mut me = Session::default();
    let link = me.open("friend").link("Not you?").unwrap();
    let mine = me.click(&link);
    assert_eq!(
        [mine.you(), mine.headline()],
        ["X", "Send it to your friend"]
    );

    let theirs = Session::default().open(&me.address);
    assert_eq!(
        [theirs.you(), theirs.headline(), theirs.board()],
        ["O", "Your move", EMPTY]
    );
}

#[test]
fn after_the_losers_rematch_the_winner_has_both_the_point_and_the_turn() {
    let mut friends = [Session::default(), Session::default()];
    let mut sent = String::from("friend");
    for (turn, cell) in O_WINS.chars().enumerate() {
        let mover = &mut friends[turn % 2];
        let link = mover.open(&sent).cell_link(cell).unwrap();
        mover.click(&link);
        sent.clone_from(&mover.address);
    }
    let [mut winner, mut loser] = friends;
    let rematch = loser.open(&sent).link("Rematch").unwrap();
    let page = loser.click(&rematch);
    assert_eq!(page.notice(), "Sides swapped: you start.");
    loser.click(&page.cell_link('4').unwrap());

    let page = winner.open(&loser.address);
    assert_eq!(page.headline(), "Your move");
    assert_eq!(
        page.texts("[data-score] li"),
        ["Your friend (O) 0", "You (X) 1", "Ties 0"]
    );
}

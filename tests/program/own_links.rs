//! A browser knows its own links by the number in their `by`.

use ttt_cgi::{Mount, http, respond};
use ttt_tests::{Call, O_WINS, Page, Session};

const SENT_BY_O: &str = "sender=O&by=481516&friend=4&score=0.0.0";

/// Somebody who has played these moves at one screen, and then clicks `Play a friend by link`.
fn inviter(moves: &str) -> (Session, Page) {
    let mut session = Session::default();
    session.open(&format!("load={moves}"));
    let link = session.open("play").link("Play a friend by link").unwrap();
    let page = session.click(&link);
    (session, page)
}

/// The winner, the loser, and the link with the result.
fn after_one_game() -> (Session, Session, String) {
    let mut friends = [inviter("").0, Session::default()];
    let mut sent = friends[0].address.clone();
    for (turn, cell) in O_WINS.chars().enumerate() {
        let mover = &mut friends[turn % 2];
        let link = mover.open(&sent).cell_link(cell).unwrap();
        mover.click(&link);
        sent.clone_from(&mover.address);
    }
    let [winner, loser] = friends;
    (winner, loser, sent)
}

fn told(page: &Page) -> String {
    format!("{}: {}", page.you(), page.headline())
}

#[test]
fn an_invitation_gives_each_their_side_from_the_first_moment() {
    for (moves, mine, theirs) in [
        ("", "O: Your move", "X: Waiting for your friend"),
        ("4", "O: Send it to your friend", "X: Your move"),
        ("40", "X: Send it to your friend", "O: Your move"),
    ] {
        let (me, page) = inviter(moves);
        assert_eq!(told(&page), mine);
        assert_eq!(told(&Session::default().open(&me.address)), theirs);
    }
}

#[test]
fn an_invitation_redirects_to_a_whole_link_if_the_browser_keeps_cookies() {
    let invite = |cookies| Call::new("friend=4&invite").cookies(cookies).run();

    let first = invite("city=Zürich");
    let number = first.cookie().unwrap().strip_prefix("ttt-by=").unwrap();
    let link = format!("?sender=O&friend=4&score=0.0.0&by={number}&guard");
    assert_eq!(
        (first.status, first.header("location")),
        (303, Some(&*link))
    );
    assert_eq!(first.page.you(), "O");

    let later = invite("ttt=1.4.0.0.0; ttt-by=481516");
    assert_eq!(
        (later.header("location"), later.cookie()),
        (Some("?sender=O&friend=4&score=0.0.0&by=481516&guard"), None)
    );

    let blocked = invite("");
    assert_eq!(
        (blocked.header("location"), blocked.cookie()),
        (Some("?friend=4&guard"), None)
    );
}

#[test]
fn an_invite_with_a_value_is_another_programs_key() {
    for rest in ["play", "friend=4"] {
        assert_eq!(
            Call::new(format!("{rest}&invite=abc")).run(),
            Call::new(rest).run()
        );
    }
}

#[test]
fn respond_makes_six_digits_of_its_callers_number_and_does_without() {
    for (random, location) in [
        (None, "?friend"),
        (Some(0), "?sender=O&friend&score=0.0.0&by=100000"),
        (Some(899_999), "?sender=O&friend&score=0.0.0&by=999999"),
        (Some(900_000), "?sender=O&friend&score=0.0.0&by=100000"),
    ] {
        let request = http::Request::get("/?friend&invite").header("cookie", "ttt=1..0.0.0");
        let mut mount = Mount::default();
        mount.random = random;
        let response = respond(&request.body(Vec::new()).unwrap(), mount);
        assert_eq!(response.headers()["location"], format!("{location}&guard"));
    }
}

#[test]
fn whoever_opens_their_own_link_from_the_chat_keeps_their_side_and_waits() {
    for (referer, site) in [
        ("", ""),
        ("", "none"),
        ("https://chat.example/", "cross-site"),
    ] {
        let call = Call::new(SENT_BY_O)
            .cookies("ttt-by=481516")
            .var("HTTP_REFERER", referer);
        let page = call.var("HTTP_SEC_FETCH_SITE", site).run().page;
        assert_eq!(told(&page), "O: Waiting for your friend");
    }
}

#[test]
fn a_friends_link_on_the_sites_home_page_gives_the_friends_side() {
    for (cookie, you) in [("ttt-by=222222", "X"), ("ttt-by=481516", "O")] {
        let call = Call::new(SENT_BY_O)
            .cookies(cookie)
            .var("HTTP_REFERER", "https://example.org/");
        let page = call.var("HTTP_SEC_FETCH_SITE", "same-origin").run().page;
        assert_eq!(page.you(), you);
    }
}

/// Such a check reloads the address that was asked for, perhaps with a key of its own.
#[test]
fn behind_a_bot_check_each_keeps_their_side() {
    for key in ["", "&__check_token=a1", "&check=1"] {
        for (cookie, you, cells) in [
            ("ttt-by=222222", "X", 8),
            ("", "X", 8),
            ("ttt-by=481516", "O", 0),
        ] {
            let call = Call::new(SENT_BY_O).cookies(cookie);
            let call = call.var(
                "HTTP_REFERER",
                format!("https://example.org/ttt/?{SENT_BY_O}{key}"),
            );
            let page = call.var("HTTP_SEC_FETCH_SITE", "same-origin").run().page;
            assert_eq!(page.you(), you, "{cookie} {key}");
            assert_eq!(page.texts("td a").len(), cells, "{cookie} {key}");
        }
    }
}

/// Such a page has the address that was asked for in a key of its own, often unescaped.
#[test]
fn after_a_login_page_each_keeps_their_side() {
    for link in [SENT_BY_O, "sender=O&friend=4&score=0.0.0&by=481516"] {
        for (cookie, expected) in [
            ("ttt-by=222222", "X: Your move"),
            ("", "X: Your move"),
            ("ttt-by=481516", "O: Send it to your friend"),
        ] {
            let login = format!("https://example.org/login?rd=/ttt/?{link}");
            let call = Call::new(link).cookies(cookie).var("HTTP_REFERER", login);
            let page = call.var("HTTP_SEC_FETCH_SITE", "same-origin").run().page;
            assert_eq!(told(&page), expected, "{link} {cookie}");
        }
    }
}

/// Its link differs from the page's address in `sender` alone.
#[test]
fn not_you_works_in_a_browser_that_has_just_lost_its_number() {
    let (mut me, page) = inviter("4");
    assert_eq!(page.you(), "O");
    me.by_cookie.clear();
    assert_eq!(me.click(&page.link("Not you?").unwrap()).you(), "X");
}

#[test]
fn a_click_that_leads_to_the_same_game_is_no_bot_check() {
    // Without `by`, New Game on an empty board leads to the address that it is on.
    let mut session = Session::default();
    let link = session.open("friend").link("New Game").unwrap();
    for _ in 0..2 {
        assert_eq!(session.click(&link).you(), "O");
    }

    // This browser has lost its cookie since it got the page.
    let mut session = Session::default();
    session.address = SENT_BY_O.into();
    let players = session.click(&format!("{SENT_BY_O}&players"));
    assert_eq!(players.you(), "O");
}

#[test]
fn an_invitation_is_to_be_sent_even_where_no_referer_comes() {
    let call = Call::new(SENT_BY_O).cookies("ttt-by=481516");
    let page = call.var("HTTP_SEC_FETCH_SITE", "same-origin").run().page;
    assert_eq!(told(&page), "O: Send it to your friend");
}

#[test]
fn the_winner_who_opens_their_own_result_and_presses_rematch_keeps_the_point() {
    let (mut winner, mut loser, result) = after_one_game();
    let rematch = winner.open(&result).link("Rematch").unwrap();
    assert_eq!(
        winner.click(&rematch).texts("[data-score] li"),
        ["Your friend (O) 0", "You (X) 1", "Ties 0"]
    );
    assert_eq!(
        loser.open(&winner.address).texts("[data-score] li"),
        ["You (O) 0", "Your friend (X) 1", "Ties 0"]
    );
}

#[test]
fn a_result_that_comes_back_without_a_click_leaves_each_their_side() {
    let (mut winner, mut loser, result) = after_one_game();
    assert_eq!(told(&loser.open(&result)), "X: Your friend wins");
    assert_eq!(told(&winner.open(&loser.address)), "O: You win!");
}

#[test]
fn the_cells_are_links_only_on_the_readers_move() {
    for (cookie, moves, links) in [
        ("ttt-by=481516", "4", 0),
        ("ttt-by=222222", "4", 8),
        ("ttt-by=481516", "40", 7),
        ("ttt-by=222222", "40", 0),
        ("ttt-by=222222", O_WINS, 0),
    ] {
        let query = format!("sender=O&by=481516&friend={moves}&score=0.0.0");
        let page = Call::new(query).cookies(cookie).run().page;
        assert_eq!(page.texts("td a").len(), links, "{cookie} {moves}");
        assert!(page.link("Undo").is_some() && page.link("Not you?").is_some());
        assert!(!page.says("simply tap"));
    }
    for query in ["friend", "friend=4", "sender=X&friend=4&score=0.0.0"] {
        assert!(
            Call::new(query)
                .run()
                .page
                .says("the other player may simply tap"),
            "{query}"
        );
    }
}

#[test]
fn every_link_has_the_readers_number_and_the_games_cookie_is_left_alone() {
    for rest in ["", "&players", "&game=4", "&move=0", "&load=03142"] {
        let call = || Call::new(format!("{SENT_BY_O}{rest}"));
        let reply = call().cookies("ttt-by=222222").run();
        assert_eq!(reply.cookie(), None);
        assert_eq!(call().cookies("ttt=junk; ttt-by=222222").run(), reply);

        let mut links = reply.page.attributes("a", "href");
        links.retain(|link| link != "?play&guard");
        assert!(!links.is_empty());
        for link in links {
            assert_eq!(link.split('&').nth(3), Some("by=222222"), "{link}");
        }
    }
}

#[test]
fn a_browser_without_a_number_gets_a_random_one_for_a_year() {
    let numbers = ["", "ttt-by=junk", "ttt=1.4.0.0.0"].map(|cookies| {
        let reply = Call::new(SENT_BY_O)
            .cookies(cookies)
            .var("HTTPS", "on")
            .run();
        let (cookie, attributes) = reply
            .header("set-cookie")
            .unwrap()
            .split_once("; ")
            .unwrap();
        assert_eq!(
            attributes,
            "Max-Age=31536000; HttpOnly; SameSite=Lax; Secure"
        );
        let number: u32 = cookie.strip_prefix("ttt-by=").unwrap().parse().unwrap();
        assert!((100_000..1_000_000).contains(&number));
        assert!(
            reply
                .page
                .link("Undo")
                .unwrap()
                .ends_with(&format!("&by={number}"))
        );
        number
    });
    assert_ne!(numbers, [numbers[0]; 3]);
}

#[test]
fn any_of_several_numbers_counts() {
    for cookies in [
        "ttt-by=222222; ttt-by=481516",
        "ttt-by=481516; ttt-by=222222",
    ] {
        assert_eq!(Call::new(SENT_BY_O).cookies(cookies).run().page.you(), "O");
    }
}

#[test]
fn a_by_that_is_not_a_number_is_another_programs_key() {
    for by in ["", "ann", "12ab", "-1"] {
        assert_eq!(
            Call::new(SENT_BY_O.replace("481516", by)).run(),
            Call::new("sender=O&friend=4&score=0.0.0").run()
        );
    }
}

#[test]
fn send_promises_an_answer_only_if_the_friend_then_has_something_to_do() {
    let to_move = "It is still your move, so send it again after you have moved.";
    let to_rematch = "To play again, press Rematch and send that.";
    for (sender, moves, note) in [
        ("O", "", Some(to_move)),
        ("X", "", None),
        ("O", "4", None),
        ("X", "4", Some(to_move)),
        ("O", O_WINS, None),
        ("X", O_WINS, Some(to_rematch)),
        // After this Rematch, the friend starts.
        ("O", "041236", Some(to_rematch)),
    ] {
        let link = format!("sender={sender}&by=481516&friend={moves}&score=0.0.0");
        // A link that was received can be sent back as well.
        for (cookie, is_own) in [("ttt-by=481516", true), ("ttt-by=222222", false)] {
            let page = Call::new(&link).cookies(cookie).run().page;
            let after_sending = page.attributes("[data-send]", "data-send").concat();
            let without_scripts = page.texts(".send p").concat();
            let promises = after_sending.contains("The answer will come");
            assert_eq!(promises, note.is_none() == is_own, "{link} {cookie}");
            assert_eq!(without_scripts.contains(&after_sending), !promises);
            let asks_again = [to_move, to_rematch].map(|note| without_scripts.contains(note));
            assert_eq!(asks_again.contains(&true), !promises, "{link} {cookie}");
            if let (Some(note), true) = (note, is_own) {
                assert_eq!(after_sending, note);
            }
        }
    }
}

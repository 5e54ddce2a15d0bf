//! What holds for any input.

use std::{cell::RefCell, collections::BTreeSet};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};
use ttt_cgi::{LinkTarget, Mount, respond};
use ttt_core::{Cell, Game, Score, Series};
use ttt_tests::{Call, Reply};

use crate::{
    runs::{action, ask},
    seeded,
};

const VARIABLES: &[&str] = &[
    "REQUEST_METHOD",
    "REQUEST_URI",
    "SCRIPT_NAME",
    "PATH_INFO",
    "HTTPS",
    "REQUEST_SCHEME",
    "HTTP_SEC_PURPOSE",
    "HTTP_PURPOSE",
    "HTTP_X_MOZ",
    "HTTP_SEC_FETCH_SITE",
    "HTTP_REFERER",
    "GATEWAY_INTERFACE",
    "CONTENT_LENGTH",
    "OTHER",
];

/// Any bytes that a variable can hold, mixed with words that lead deeper into the program.
fn bytes(words: &'static [&str]) -> impl Strategy<Value = Vec<u8>> {
    let word = select(words).prop_map(|word| word.as_bytes().to_vec());
    vec(prop_oneof![3 => word, 1 => vec(1..=u8::MAX, 1..6)], 0..8).prop_map(|parts| parts.concat())
}

fn series() -> impl Strategy<Value = Series> {
    let count = || prop_oneof![0..3_u32, any::<u32>(), Just(u32::MAX)];
    let order = Just(Cell::ALL).prop_shuffle();
    (order, 0..=9_usize, count(), count(), count()).prop_map(
        |(order, length, player_one, player_two, ties)| {
            let mut game = Game::new();
            for &cell in &order[..length] {
                let _refused_after_the_end = game.play(cell);
            }
            Series::from_parts(
                game,
                Score {
                    player_one,
                    player_two,
                    ties,
                },
            )
        },
    )
}

/// A state as a cookie has it, with or without names.
fn state() -> impl Strategy<Value = String> {
    let name = || select(&["", "Ann", "a;b=c:d.e", "Zoë", "سارة", "👩‍👩‍👧"][..]);
    (series(), name(), name()).prop_map(|(series, one, two)| {
        let names = match [one, two].map(|name| BASE64_URL_SAFE_NO_PAD.encode(name)) {
            [one, two] if one.is_empty() && two.is_empty() => String::new(),
            [one, two] => format!("{one}.{two}."),
        };
        let (game, bank) = (series.game(), series.bank());
        format!(
            "{game}.{names}{}.{}.{}",
            bank.player_one, bank.player_two, bank.ties
        )
    })
}

/// A cookie of format 2, which always has something on offer.
fn cookie_with_offer() -> impl Strategy<Value = String> {
    (state(), state()).prop_map(|(state, offer)| format!("ttt=2.{state}:{offer}:"))
}

/// A query that a `Uri` can hold.
fn query() -> impl Strategy<Value = String> {
    let others = [
        "players",
        "check",
        "fresh",
        "swapped",
        "game=40187",
        "game=44",
        "at=4",
        "friend=40",
        "score=1.2.3",
        "score=1",
        "sender=X",
        "name2=é+%26",
    ];
    let pair = prop_oneof![
        10 => action().prop_map(|action| action.query()),
        10 => select(others.to_vec()).prop_map(String::from),
        1 => (8180..8200_usize).prop_map(|length| "x".repeat(length)),
    ];
    vec(pair, 0..4).prop_map(|pairs| pairs.join("&"))
}

/// One address of each kind.
const ADDRESSES: [&str; 14] = [
    "play",
    "players",
    "move=4",
    "undo",
    "load=408",
    "name1=Ann&name2=Bo",
    "game=40187",
    "game=40187&at=4&back",
    "friend",
    "friend=408",
    "friend=4&invite",
    "sender=O&by=481516&friend&score=0.1.0&swapped",
    "sender=O&by=481516&friend=408&score=QW5u.Qm8.2.0.1",
    "sender=X&friend=40187&score=0.0.0&game=40187&at=2",
];

/// A cache buster, a word, or a key that begins as one of ours does. It may have a value.
fn another_programs_key() -> impl Strategy<Value = String> {
    let key = prop_oneof![
        "[0-9]{8,13}",
        "_|[a-z_]{1,8}[0-9]{2}",
        "(friend|game|load)[0-9A-Za-z][0-8]{0,3}",
        "(at|score|move|new|sender)[_-]?[a-z]{1,3}",
    ];
    (key, "(=[0-9a-z]{0,4})?").prop_map(|(key, value)| key + &value)
}

/// Each status is reached, and so is each kind of page, or the test would prove too little.
#[test]
fn any_bytes_give_a_well_formed_reply() {
    let query = bytes(&[
        "&move=",
        "&game=",
        "&at=",
        "&load=",
        "&new",
        "&undo",
        "&reset",
        "&players",
        "&friend=",
        "&sender=O",
        "&by=",
        "&invite",
        "&check=",
        "%3D",
        "&score=",
        "&name1=",
        "&swap",
        "&restore",
        "QW5u.",
        "4",
        "0",
        "1,",
        "%",
        "-",
    ]);
    let cookies = bytes(&[
        "ttt=",
        "ttt=1.",
        "ttt=2.4.0.0.0:",
        "ttt-by=",
        ":",
        "4",
        ".0",
        "; ",
        ",",
    ]);
    let game = select(&["", "; ttt=1.40.1.2.3", "; ttt=2..QW5u..0.0.0:408.1.0.0:"][..]);
    let site = select(&["", "same-origin", "cross-site"][..]);
    let values = bytes(&[
        "GET",
        "/",
        "?",
        "/TicTacToe.jsp",
        "on",
        "prefetch",
        "cross-site",
        "friend",
    ]);
    let requests = (
        query,
        cookies,
        game,
        site,
        vec((select(VARIABLES), values), 0..4),
    );

    let (statuses, texts) = (RefCell::new(BTreeSet::new()), RefCell::new(String::new()));
    let result =
        TestRunner::new(seeded(1000)).run(&requests, |(query, cookies, game, site, variables)| {
            let call = Call::new(query)
                .cookies([&cookies, game.as_bytes()].concat())
                .var("HTTP_SEC_FETCH_SITE", site);
            let reply = variables
                .iter()
                .fold(call, |call, (name, value)| call.var(name, value))
                .run();
            let html = &reply.page.0;
            prop_assert_eq!(reply.header("content-length"), None);
            prop_assert!(html.starts_with("<!DOCTYPE html>") && html.ends_with("</html>\n"));
            prop_assert!(reply.status < 400 || reply.cookie().is_none());
            let has_board = reply.status < 400 && !html.contains("<form");
            prop_assert_eq!(reply.page.cells().len(), if has_board { 9 } else { 0 });
            statuses.borrow_mut().insert(reply.status);
            texts.borrow_mut().extend(reply.page.texts("title"));
            Ok(())
        });
    result.unwrap();
    assert_eq!(statuses.take(), [200, 303, 400, 403, 405, 503].into());
    for words in ["Players", "Replay", "Score reset", "could not be read"] {
        assert!(texts.borrow().contains(words), "{words}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_bytes_in_another_key_leave_a_move_alone(noise in vec(1..=u8::MAX, 0..40)) {
        let noise: Vec<u8> = noise.into_iter().filter(|&byte| byte != b'&').collect();
        let reply = Call::new([b"other=", &noise[..], b"&move=0"].concat())
            .cookies([b"other=", &noise[..], b"; ttt=1.4.0.0.0"].concat())
            .run();
        prop_assert_eq!(reply.cookie(), Some("ttt=1.40.0.0.0"));
    }

    #[test]
    fn a_key_that_is_not_ours_changes_nothing_wherever_it_stands(
        address in select(&ADDRESSES[..]),
        key in another_programs_key(),
    ) {
        let cookies = "ttt=1.862.0.0.0; ttt-by=222222";
        let (ours, expected) = (address.split('&'), ask(address, cookies));
        for place in 0..=ours.clone().count() {
            let mut parts: Vec<&str> = ours.clone().collect();
            parts.insert(place, &key);
            let query = parts.join("&");
            prop_assert!(ask(&query, cookies) == expected, "{}", query);
        }
    }

    #[test]
    fn the_executable_and_respond_answer_alike(
        method in select(&["GET", "GET", "GET", "HEAD", "POST"][..]),
        query in query(),
        cookie in prop_oneof![cookie_with_offer(), select(&["", "ttt=junk", "city=Zürich; ttt=1.4.0.0.0"][..]).prop_map(String::from)],
        (header, value) in select(&[
            ("sec-fetch-site", "same-origin"),
            ("sec-fetch-site", "cross-site"),
            ("sec-purpose", "prefetch"),
            ("purpose", "prefetch"),
            ("x-moz", "prefetch"),
            ("referer", "https://example.org/?friend"),
        ][..]),
        https: bool,
    ) {
        let executable = Call::new(&query)
            .var("REQUEST_METHOD", method)
            .var("SCRIPT_NAME", "/ttt.cgi")
            .var("HTTPS", if https { "on" } else { "off" })
            .var(&format!("HTTP_{}", header.to_uppercase().replace('-', "_")), value)
            .cookies(&cookie);

        let request = cgi::http::Request::builder().method(method).uri(format!("/ttt.cgi?{query}"));
        let request = request.header("cookie", cookie.as_bytes()).header(header, value).body(Vec::new()).unwrap();
        let mut mount = Mount::default();
        (mount.target, mount.https) = (LinkTarget::SamePage, https);
        let mut library = Reply::from(respond(&request, mount));
        // The gateway leaves this one to the server.
        library.headers.remove("content-length");

        prop_assert_eq!(executable.run(), library);
    }

    #[test]
    fn any_state_and_offer_survive_format_2(state in state(), offer in state()) {
        // Without an offer, only names need format 2.
        let has_names = state.split('.').count() > 4;
        let alone = if has_names { format!("ttt=2.{state}::") } else { format!("ttt=1.{state}") };
        prop_assert_eq!(ask("move", &alone).cookie().map(String::from), Some(alone.clone()));

        let cookie = format!("ttt=2.{state}:{offer}:");
        let kept = ask("move", &cookie);
        let is_offered = kept.page.link("Bring it back").is_some();
        prop_assert_eq!(kept.cookie(), Some(if is_offered { &*cookie } else { &*alone }));

        // From an empty table, all that is on offer comes back.
        let restored = ask("restore", &format!("ttt=2..0.0.0:{state}:"));
        prop_assert_eq!(restored.cookie(), Some(&*alone));
    }

    #[test]
    fn any_series_survives_format_1(series in series()) {
        let (game, bank, score) = (series.game(), series.bank(), series.score());
        let cookie = format!("ttt=1.{game}.{}.{}.{}", bank.player_one, bank.player_two, bank.ties);
        let reply = ask("move", &cookie);
        prop_assert_eq!(reply.cookie(), Some(&*cookie));
        prop_assert_eq!(reply.page.score(), format!("{} {} {}", score.player_one, score.player_two, score.ties));
    }
}

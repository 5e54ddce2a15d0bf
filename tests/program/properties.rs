//! What holds for any input.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use proptest::{collection::vec, prelude::*, sample::select};
use ttt_cgi::{LinkTarget, Mount, respond};
use ttt_core::{Cell, Game, Score, Series};
use ttt_tests::{Call, Page, Reply};

use crate::model::{Action, Model};
use crate::seeded;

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

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        30 => (0..10_usize).prop_map(Action::Move),
        2 => Just(Action::New),
        3 => Just(Action::Undo),
        1 => Just(Action::Reset),
        3 => Just(Action::Swap),
        2 => Just(Action::Restore),
        2 => (0..2_usize, select(&["", "Ann", "Bo", "O'Neil.", "twenty-one-characters"][..])).prop_map(|(side, name)| Action::Name(side, name)),
        2 => vec(0..10_usize, 0..7).prop_map(Action::Load),
    ]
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

/// The handler without a process, for the properties that need thousands of requests.
fn get(link: &str, header: &str, value: &str) -> Reply {
    let request = cgi::http::Request::get(format!("/{link}")).header(header, value);
    respond(&request.body(Vec::new()).unwrap(), Mount::default()).into()
}

fn ask(query: &str, cookie: &str) -> Reply {
    get(&format!("?{query}"), "cookie", cookie)
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_bytes_give_a_well_formed_reply(
        query in bytes(&["&move=", "&game=", "&at=", "&load=", "&new", "&undo", "&friend=", "&sender=O", "&check=", "%3D", "&score=", "&name1=", "&swap", "&restore", "QW5u.", "4", "0", "1,", "%", "-"]),
        cookies in bytes(&["ttt=", "ttt=1.", "ttt=1.40.1.2.3;", "ttt=2.4.0.0.0:", ":", "4", ".0", "; ", ","]),
        variables in vec((select(VARIABLES), bytes(&["GET", "/", "?", "/TicTacToe.jsp", "on", "prefetch", "cross-site", "friend"])), 0..4),
    ) {
        let call = Call::new(query).cookies(cookies);
        let reply = variables.iter().fold(call, |call, (name, value)| call.var(name, value)).run();
        prop_assert!([200, 303, 400, 403, 405, 503].contains(&reply.status));
        prop_assert_eq!(reply.header("content-length"), None);
        prop_assert!(reply.page.0.starts_with("<!DOCTYPE html>") && reply.page.0.ends_with("</html>\n"));
        prop_assert!(reply.status < 400 || reply.cookie().is_none());
        prop_assert_eq!(reply.page.cells().len(), if reply.status < 400 { 9 } else { 0 });
    }

    #[test]
    fn any_bytes_in_another_key_leave_a_move_alone(noise in vec(1..=u8::MAX, 0..40)) {
        let noise: Vec<u8> = noise.into_iter().filter(|&byte| byte != b'&').collect();
        let reply = Call::new([b"other=", &noise[..], b"&move=0"].concat())
            .cookies([b"other=", &noise[..], b"; ttt=1.4.0.0.0"].concat())
            .run();
        prop_assert_eq!(reply.cookie(), Some("ttt=1.40.0.0.0"));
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
        let cookie = format!("ttt=2.{state}:{offer}:");
        let (kept, restored) = (ask("move", &cookie), ask("restore", &cookie));
        prop_assert_eq!(kept.cookie(), Some(&*cookie));
        // Without an offer, only names need format 2.
        let has_names = offer.split('.').count() > 4;
        let expected = if has_names { format!("ttt=2.{offer}::") } else { format!("ttt=1.{offer}") };
        prop_assert_eq!(restored.cookie(), Some(&*expected));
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

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn in_a_cookie_any_run_of_actions_agrees_with_the_model(actions in vec(action(), 0..80)) {
        let (mut model, mut cookie) = (Model::default(), String::new());
        for action in actions {
            model.apply(&action);
            if let Some(saved) = ask(&action.query(), &cookie).cookie() {
                cookie = saved.into();
            }
            let page = ask("play", &cookie).page;
            prop_assert_eq!(view(&page), model.table.view(None));
            prop_assert_eq!(page.link("Bring it back").is_some(), model.offer.is_some());
        }
    }

    /// Before each action, the address may go to the other friend. The model follows the people.
    #[test]
    fn in_a_link_any_run_of_actions_and_sending_agrees_with_the_model(
        steps in vec((any::<bool>(), action()), 0..80),
    ) {
        let (mut model, mut side) = (Model::default(), 0);
        let mut address = String::from("?friend");
        let mut page = ask("friend", "").page;
        for (is_sent, action) in steps {
            if is_sent && address.contains("sender") {
                side = 1 - side;
                page = ask(&address[1..], "").page;
            }
            prop_assert_eq!(view(&page), model.table.view(Some(side)));

            if matches!(action, Action::Swap) && model.table.is_over() {
                side = 1 - side;
            }
            model.apply(&action);
            model.offer = None;
            address = address_after(&page, &action);
            page = click(&address).page;
            prop_assert!(address.ends_with(|c: char| c.is_ascii_alphanumeric()));
            prop_assert_eq!(page.you(), ["O", "X"][side]);
            prop_assert_eq!(view(&page), model.table.view(Some(side)));
        }
    }
}

/// A click on a page of a game by link.
fn click(link: &str) -> Reply {
    get(link, "referer", "http://a/?friend")
}

/// Where an action leads in a game by link: by the page's own link for it, or else by a redirect.
fn address_after(page: &Page, action: &Action) -> String {
    let link = match action {
        Action::Move(cell) if *cell < 9 => page.cell_link(char::from(b"012345678"[*cell])),
        Action::New => page.link("New Game"),
        Action::Undo => page.link("Undo"),
        Action::Swap => page.link("Rematch"),
        _ => None,
    };
    link.unwrap_or_else(|| {
        let here = page.link("Players").unwrap().replace("&players", "");
        let reply = click(&format!("{here}&{}", action.query()));
        reply.header("location").unwrap_or(&here).into()
    })
}

fn view(page: &Page) -> [String; 4] {
    [
        page.message(),
        page.board(),
        page.score(),
        page.players().join(", "),
    ]
}

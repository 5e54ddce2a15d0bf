//! Every kind of page, on every kind of screen.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::json;
use thirtyfour::Cookie;

use ttt_tests::{Call, Page};

use crate::browser::Browser;

/// A page: its name, its query, and the cookie that leads to it. `LONG` stands for two names of
/// twenty wide characters, `MIXED` for a right-to-left one and emoji, and `TALL` for names with
/// marks above and below the line.
pub type State = (&'static str, &'static str, &'static str);

/// The pages that must need no scrolling.
pub const GAMES: [State; 21] = [
    ("empty", "", ""),
    ("underway", "", "1.408.2.1.0"),
    ("won", "", "2.40216.MIXED.1.1.1::"),
    ("won by X", "", "1.031485.0.0.4294967295"),
    ("won twice", "", "2.012587634.LONG.10.20.30:4.LONG.99.0.0:"),
    ("tied", "", "1.012435768.0.0.0"),
    ("three losses", "", "2.40.LONG.0.0.0:862.MIXED.5.3.2:"),
    ("swapped", "play&swapped=1.0.0", "2..LONG.1.0.0::"),
    ("no cookies", "check", ""),
    ("unreadable", "", "junk"),
    ("friend", "friend=02135467&score=LONG.10.20.30", ""),
    ("friend, swapped", "friend&score=MIXED.1.0.0&swapped", ""),
    ("friend, won", "friend=012587634&score=LONG.0.0.0", ""),
    ("friend, unnamed", "friend=40187", ""),
    (
        "friend, to send",
        "sender=O&by=481516&friend=4&score=LONG.10.20.30",
        "",
    ),
    (
        "friend, has won",
        "sender=O&by=481516&friend=40187&score=MIXED.1.0.0",
        "",
    ),
    (
        "friend, waiting",
        "sender=O&friend&score=LONG.1.0.0&swapped",
        "",
    ),
    (
        "friend, to move",
        "sender=O&by=481516&friend=4&score=0.0.0",
        "",
    ),
    ("before the end", "", "1.0314.2.1.0"),
    ("after Undo", "", "2.0314.2.1.0:03142.2.1.0:"),
    ("tall names", "", "2.40.TALL.1.0.0::"),
];

pub const OTHERS: [State; 9] = [
    ("replay", "game=012435768&at=3", "1.862.0.0.0"),
    ("replay's end", "game=031485&at=9", ""),
    ("replay underway", "game=408&at=0", ""),
    (
        "friend's replay",
        "friend=41078&score=LONG.1.0.0&game=41078&at=2",
        "",
    ),
    ("players", "players", "2.4.MIXED.1.0.0::"),
    ("friend's players", "friend=4&score=LONG.1.0.0&players", ""),
    ("long name", "name1=WWWWWWWWWWWWWWWWWWWWW", ""),
    ("refusal", "game=4,%00<x", ""),
    (FROM_ELSEWHERE, "reset", "1.4.1.0.0"),
];

pub const FROM_ELSEWHERE: &str = "other site";

pub fn all() -> impl Iterator<Item = State> {
    GAMES.into_iter().chain(OTHERS)
}

pub fn named(wanted: &str) -> State {
    all().find(|(name, ..)| *name == wanted).unwrap()
}

/// The state's page as one file, which needs no server.
pub fn page(state: State) -> Page {
    page_as_sent(state).standalone()
}

/// The state's page, straight from the executable.
pub fn page_as_sent((name, query, cookie): State) -> Page {
    let mut call = Call::new(with_names(query));
    if !cookie.is_empty() {
        call = call.cookies(format!("ttt={}", with_names(cookie)));
    }
    match name {
        FROM_ELSEWHERE => call.var("HTTP_SEC_FETCH_SITE", "cross-site"),
        "friend, to send" | "friend, has won" => call.var("HTTP_REFERER", "http://a/?friend"),
        _ => call,
    }
    .run()
    .page
}

pub fn with_names(text: &str) -> String {
    let pair = |names: [&str; 2]| {
        names
            .map(|name| BASE64_URL_SAFE_NO_PAD.encode(name))
            .join(".")
    };
    text.replace("LONG", &pair([&"W".repeat(20), &"M".repeat(20)]))
        .replace("MIXED", &pair(["عبد الرحمن بن محمد", &"😀".repeat(20)]))
        .replace("TALL", &pair(["Ẩn ಲಕ್ಷ್ಮಿ", "မြင့်ကျော်"]))
}

pub type Screen = (u32, u32);

pub const LAPTOP: Screen = (1366, 650);
pub const PHONE: Screen = (390, 664);
pub const LOW_LAPTOP: Screen = (1366, 600);
pub const SMALL_PHONE: Screen = (375, 553);

impl Browser {
    pub fn set_screen(&self, (width, height): Screen) {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 900 });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Makes the screen a touch screen, or one with a mouse.
    pub fn set_touch(&self, enabled: bool) {
        self.devtools(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": enabled }),
        );
    }

    /// Sets one feature that a media query can ask for.
    pub fn prefer(&self, name: &str, value: &str) {
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": name, "value": value }] }),
        );
    }

    /// Leaves the browser, which must be at the game's address, with this state's cookie alone.
    pub fn hold(&self, (_, _, cookie): State) {
        self.wait(self.driver.delete_all_cookies());
        if !cookie.is_empty() {
            let mut cookie = Cookie::new("ttt", with_names(cookie));
            cookie.set_path("/ttt");
            self.wait(self.driver.add_cookie(cookie));
        }
    }

    pub fn show(&self, address: &str, state: State) {
        if !self.address().starts_with(address) {
            self.open(address);
        }
        self.hold(state);
        let (name, query, _) = state;
        let address = format!("{address}?{}", with_names(query));
        let page = match name {
            FROM_ELSEWHERE => self.arrive_from_elsewhere(&address),
            _ => self.open(&address),
        };
        assert_eq!(
            page.says("could not be read"),
            name == "unreadable",
            "{name}"
        );
        assert_eq!(
            page.says("did not work"),
            ["refusal", FROM_ELSEWHERE].contains(&name),
            "{name}"
        );
    }
}

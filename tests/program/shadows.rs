//! Several cookies of our name in one browser, against a model of its jar (RFC 6265).

use std::cmp::Reverse;

use proptest::{collection::vec, prelude::*, sample::select};
use ttt_cgi::{Mount, respond};
use ttt_tests::{Page, Reply};

use crate::seeded;

/// The addresses of one install, and the depth that the gateway finds in each. Servers hide some
/// doubled slashes from it.
const ALIASES: &[(&str, usize)] = &[
    ("/ttt/TicTacToe.jsp", 0),
    ("/ttt", 0),
    ("/ttt/", 0),
    ("/ttt//TicTacToe.jsp", 0),
    ("/ttt///TicTacToe.jsp", 0),
    ("/ttt/TicTacToe.jsp/", 0),
    ("/ttt//TicTacToe.jsp", 1),
    ("/ttt//TicTacToe.jsp/", 1),
    ("/ttt/TicTacToe.jsp/", 1),
];

/// Other installs: a sibling, and two inside each other and the first.
const NEIGHBOURS: &[(&str, usize)] = &[
    ("/other/ttt.cgi", 0),
    ("/ttt/a/ttt.cgi", 0),
    ("/ttt/a/b/ttt.cgi", 0),
];

/// Each cookie's path and its `name=value`.
#[derive(Default)]
struct Jar(Vec<(String, String)>);

impl Jar {
    /// Sections 5.1.4 and 5.4: those whose path matches, longer paths first.
    fn cookies_for(&self, address: &str) -> Vec<&str> {
        let matches = |path: &str| {
            address
                .strip_prefix(path)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('/') || path.ends_with('/'))
        };
        let mut sent: Vec<_> = self.0.iter().filter(|(path, _)| matches(path)).collect();
        sent.sort_by_key(|(path, _)| Reverse(path.len()));
        sent.into_iter().map(|(_, cookie)| &**cookie).collect()
    }

    /// Sections 5.1.4 and 5.3: it replaces the one of its name under the default path.
    fn store(&mut self, address: &str, cookie: &str) {
        let path = &address[..address.rfind('/').unwrap().max(1)];
        let name = &cookie[..=cookie.find('=').unwrap()];
        self.0
            .retain(|old| old.0 != path || !old.1.starts_with(name));
        self.0.push((path.into(), cookie.into()));
    }

    fn count(&self, (address, depth): (&str, usize)) -> usize {
        let cookies = self.cookies_for(address).into_iter();
        cookies
            .filter(|cookie| cookie.starts_with(["ttt=", "ttt1="][depth]))
            .count()
    }

    /// The reply's page, and the query that should show it again.
    fn get(&mut self, (address, depth): (&str, usize), query: &str) -> (Page, String) {
        let request = cgi::http::Request::get(format!("{address}?{query}"))
            .header("cookie", self.cookies_for(address).join("; "));
        let mut mount = Mount::default();
        mount.depth = depth;
        let reply = Reply::from(respond(&request.body(Vec::new()).unwrap(), mount));
        if let Some(cookie) = reply.cookie() {
            self.store(address, cookie);
        }
        let again = reply.header("location").map_or(query, |to| &to[1..]).into();
        (reply.page, again)
    }
}

fn click() -> impl Strategy<Value = String> {
    prop_oneof![
        3 => (0..9).prop_map(|cell| format!("move={cell}")),
        2 => select(&["play", "new", "undo", "restore"][..]).prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(seeded(300))]

    /// An action's own reply has the page that it should lead to.
    #[test]
    fn every_click_shows_except_the_one_that_creates_a_second_cookie(
        visits in vec((select([ALIASES, NEIGHBOURS].concat()), click()), 0..40),
    ) {
        let mut jar = Jar::default();
        for (address, query) in visits {
            let brought = jar.count(address);
            let (expected, again) = jar.get(address, &query);
            if (brought, jar.count(address)) != (1, 2) {
                prop_assert_eq!(jar.get(address, &again).0, expected, "{:?} {}", address, query);
            }
        }
    }

    /// Each neighbour starts with a score of its own. Two cookies that are equal to the byte have
    /// one fingerprint, which is among the reference's limits.
    #[test]
    fn sibling_and_nested_installs_keep_their_own_games(
        visits in vec((select([ALIASES, NEIGHBOURS].concat()), click()), 0..40),
    ) {
        let mut jar = Jar::default();
        let mut shown = Vec::new();
        for (ties, &neighbour) in (100..).zip(NEIGHBOURS) {
            jar.store(neighbour.0, &format!("ttt=1..0.0.{ties}"));
            shown.push(jar.get(neighbour, "play"));
        }
        for (address, query) in visits {
            let reply = jar.get(address, &query);
            for (&neighbour, shown) in NEIGHBOURS.iter().zip(&mut shown) {
                if neighbour == address {
                    shown.clone_from(&reply);
                }
                prop_assert_eq!(&jar.get(neighbour, &shown.1), &*shown);
            }
        }
    }
}

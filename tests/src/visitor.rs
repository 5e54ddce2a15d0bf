use std::time::Duration;

use ureq::Agent;
use url::Url;

use crate::{Call, EMPTY, O_WINS, Page, Reply, TIE, X_WINS};

/// An HTTP client with a cookie jar, which follows a page's own links.
pub struct Visitor {
    agent: Agent,
    address: Url,
    /// The last reply, after any redirect.
    pub reply: Reply,
}

impl Visitor {
    /// A client with an empty jar, which reuses its connections, follows no redirect and takes any status.
    pub fn agent() -> Agent {
        let config = Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false);
        config
            .timeout_global(Some(Duration::from_secs(30)))
            .build()
            .into()
    }

    /// A newcomer opens an address.
    pub fn at(address: &str) -> Self {
        let (agent, mut address) = (Self::agent(), Url::parse(address).unwrap());
        let reply = follow(&agent, &mut address, "");
        Self {
            agent,
            address,
            reply,
        }
    }

    /// The page on show.
    pub fn page(&self) -> &Page {
        &self.reply.page
    }

    /// Opens an address, which may be relative to the page on show.
    pub fn open(&mut self, href: &str) -> &Page {
        let referer = self.address.to_string();
        self.address = self.address.join(href).unwrap();
        self.reply = follow(&self.agent, &mut self.address, &referer);
        self.page()
    }

    /// Follows the link with this label.
    pub fn click(&mut self, label: &str) -> &Page {
        let href = self.page().link(label);
        self.open(&href.unwrap_or_else(|| panic!("no link {label} in {:?}", self.reply)))
    }

    /// Follows the link in each of these cells.
    pub fn play(&mut self, moves: &str) -> &Page {
        for cell in moves.chars() {
            let href = self.page().cell_link(cell);
            self.open(
                &href.unwrap_or_else(|| panic!("no link in cell {cell} of {:?}", self.reply)),
            );
        }
        self.page()
    }

    /// Checks that each file of a game by link comes from this address as the executable prints it.
    pub fn load_files(&self) {
        let get = |href: &str| follow(&self.agent, &mut self.address.join(href).unwrap(), "");
        let files = get("?friend").page.files();
        assert_eq!(files.len(), 3, "{}", self.address);
        for href in files {
            let (served, printed) = (get(&href), Call::new(&href[1..]).run());
            assert_eq!((served.status, served.cookie()), (200, None), "{href}");
            assert!(served.page == printed.page, "{href}");
            for name in ["content-type", "cache-control", "x-content-type-options"] {
                // Tomcat takes the space out of a type.
                let value = |reply: &Reply| reply.header(name).map(|value| value.replace(' ', ""));
                assert_eq!(value(&served), value(&printed), "{href}");
            }
        }
    }

    /// Loads the files, plays both wins and a tie with New Game after each, and checks every result.
    pub fn play_whole_games(&mut self) {
        self.load_files();
        for (moves, board, message) in [
            (O_WINS, "OOO XX_ ___", "Player 1 won!! A new game?"),
            (X_WINS, "OO_ XXX __O", "Player 2 won!! A new game?"),
            (TIE, "OXO OXX XOO", "Tied! A new game?"),
        ] {
            let page = self.play(moves);
            assert_eq!([page.board(), page.message()], [board, message]);
            let page = self.click("New Game");
            assert_eq!([page.board(), page.message()], [EMPTY, "Next move please:"]);
        }
        assert_eq!(self.page().score(), "1 1 1");
    }
}

/// Gets an address. After a redirect, which must be the only one, `address` is where it led.
fn follow(agent: &Agent, address: &mut Url, referer: &str) -> Reply {
    let get = |address: &Url| {
        let (head, mut body) = agent
            .get(address.as_str())
            .header("Referer", referer)
            .call()
            .unwrap()
            .into_parts();
        Reply::from(ureq::http::Response::from_parts(
            head,
            body.read_to_vec().unwrap(),
        ))
    };
    let reply = get(address);
    if reply.status != 303 {
        return reply;
    }
    *address = address.join(reply.header("location").unwrap()).unwrap();
    let reply = get(address);
    assert_ne!(reply.status, 303, "{address} redirects again");
    reply
}

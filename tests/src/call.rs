use std::{path::Path, process::Command};

use crate::{Page, Reply, build, os_string};

/// One run of the executable, with no variables but those given.
#[must_use]
pub struct Call(pub Command);

impl Call {
    /// A run of the debug build with this query.
    pub fn new(query: impl AsRef<[u8]>) -> Self {
        Self::of(build::debug_program()).var("QUERY_STRING", query)
    }

    /// A run of any build.
    pub fn of(program: &Path) -> Self {
        let mut command = Command::new(program);
        command.env_clear();
        Self(command)
    }

    /// Sets a variable to any bytes.
    pub fn var(mut self, name: &str, value: impl AsRef<[u8]>) -> Self {
        self.0.env(name, os_string(value.as_ref()));
        self
    }

    /// Sets the `Cookie` header.
    pub fn cookies(self, header: impl AsRef<[u8]>) -> Self {
        self.var("HTTP_COOKIE", header)
    }

    /// Brings a saved game with these moves, and no score.
    pub fn after(self, moves: &str) -> Self {
        self.cookies(format!("ttt=1.{moves}.0.0.0"))
    }

    /// Runs the program, which must succeed in silence and print a well-formed CGI reply.
    pub fn run(mut self) -> Reply {
        let output = self.0.output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert!(output.status.success(), "{}", output.status);
        Reply::from_cgi(&String::from_utf8(output.stdout).unwrap())
    }
}

/// Runs of the executable that hand the cookies on, as a browser would.
#[derive(Default)]
pub struct Session {
    /// The game's cookie that it holds, as `name=value`.
    pub cookie: String,
    /// The cookie with its number, likewise.
    pub by_cookie: String,
    /// The query in its address bar, after [`open`](Self::open).
    pub address: String,
    referer: String,
}

impl Session {
    /// A browser that holds this cookie.
    pub fn with(cookie: &str) -> Self {
        Self {
            cookie: cookie.into(),
            ..Self::default()
        }
    }

    /// Sends one query, follows its redirect if there is one, and gives the page.
    pub fn open(&mut self, query: &str) -> Page {
        self.address = query.trim_start_matches('?').into();
        let reply = self.ask(&self.address.clone());
        match reply.header("location") {
            Some(location) => self.open(location),
            None => reply.page,
        }
    }

    /// As [`open`](Self::open), for a link on the page that is open: it sends that as the `Referer`.
    pub fn click(&mut self, link: &str) -> Page {
        self.referer = format!("https://example.org/ttt.cgi?{}", self.address);
        let page = self.open(link);
        self.referer.clear();
        page
    }

    /// Sends one query.
    pub fn ask(&mut self, query: &str) -> Reply {
        let cookies = [self.cookie.as_str(), self.by_cookie.as_str()];
        let cookies: Vec<&str> = cookies
            .into_iter()
            .filter(|cookie| !cookie.is_empty())
            .collect();
        let reply = Call::new(query)
            .cookies(cookies.join("; "))
            .var("HTTP_REFERER", &self.referer)
            .run();
        match reply.cookie() {
            Some(cookie) if cookie.starts_with("ttt-by=") => self.by_cookie = cookie.into(),
            Some(cookie) => self.cookie = cookie.into(),
            None => {}
        }
        reply
    }

    /// Makes each move in a request of its own, then asks for the page.
    pub fn play(&mut self, moves: &str) -> Reply {
        for cell in moves.chars() {
            self.ask(&format!("move={cell}"));
        }
        self.ask("play")
    }
}

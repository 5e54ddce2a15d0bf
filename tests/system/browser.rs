//! Real Chromium, driven through chromedriver. The driver crate is async; this face on it blocks.

use std::fmt::Debug;

use serde_json::{Value, json};
use thirtyfour::{By, WebDriver};
use tokio::runtime::{Builder, Runtime};
use ttt_tests::{Daemon, Page, Site, tool, wait_until};

pub struct Browser {
    pub driver: WebDriver,
    runtime: Runtime,
    _chromedriver: Daemon,
}

impl Browser {
    /// Starts Chromium on the site's own profile, which is empty the first time.
    pub fn start(site: &Site) -> Self {
        Self::with_preferences(site, &json!({}))
    }

    pub fn with_preferences(site: &Site, preferences: &Value) -> Self {
        let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
            --disable-background-networking --disable-component-update --no-proxy-server";
        let mut args: Vec<String> = flags.split(' ').map(String::from).collect();
        args.push(format!(
            "--user-data-dir={}",
            site.path("profile").display()
        ));
        if rustix::process::geteuid().is_root() {
            args.push("--no-sandbox".into());
        }
        let mut capabilities = thirtyfour::Capabilities::new();
        let options =
            json!({ "binary": tool("chromium", "chromium"), "args": args, "prefs": preferences });
        capabilities.set("goog:chromeOptions", options).unwrap();
        capabilities
            .set("goog:loggingPrefs", json!({ "browser": "ALL" }))
            .unwrap();

        let port = Daemon::free_port();
        let mut command = site.logged("chromedriver", "chromium-driver");
        let chromedriver = Daemon::listening(command.arg(format!("--port={port}")), port);
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let driver = runtime.block_on(WebDriver::new(
            format!("http://127.0.0.1:{port}"),
            capabilities,
        ));
        Self {
            driver: driver.unwrap(),
            runtime,
            _chromedriver: chromedriver,
        }
    }

    /// Finishes one of the driver's commands.
    pub fn wait<T, E: Debug>(&self, command: impl Future<Output = Result<T, E>>) -> T {
        self.runtime.block_on(command).unwrap()
    }

    /// Sends a command of Chromium's debugging protocol.
    pub fn devtools(&self, method: &str, parameters: Value) -> Value {
        self.wait(self.driver.cdp().send_raw(method, parameters))
    }

    /// Runs a function body in the page, and gives what it returns.
    pub fn script(&self, body: &str) -> Value {
        self.wait(self.driver.execute(body, Vec::new()))
            .json()
            .clone()
    }

    pub fn page(&self) -> Page {
        Page(self.wait(self.driver.source()))
    }

    pub fn open(&self, address: &str) -> Page {
        self.wait(self.driver.goto(address));
        self.page()
    }

    pub fn click(&self, label: &str) -> Page {
        self.follow(By::LinkText(label))
    }

    /// Clicks each of these cells.
    pub fn play(&self, moves: &str) -> Page {
        for cell in moves.chars() {
            self.follow(By::Css(Page::cell_link_selector(cell)));
        }
        self.page()
    }

    pub fn press(&self, key: thirtyfour::Key) {
        self.wait(self.driver.action_chain().send_keys(key).perform());
    }

    /// Does something that leads to another page, and waits until the browser has settled on the
    /// game's `?play` or `?check`, or on a replay.
    pub fn navigate(&self, act: impl FnOnce()) -> Page {
        const ARRIVED: &str = "return !window.left && document.readyState == 'complete'
            && /^.(play|check|game)/.test(location.search)";
        self.script("window.left = true");
        act();
        wait_until("the next page has loaded", || {
            let arrived = self
                .runtime
                .block_on(self.driver.execute(ARRIVED, Vec::new()));
            arrived.is_ok_and(|arrived| *arrived.json() == true)
        });
        self.page()
    }

    fn follow(&self, link: By) -> Page {
        let link = self.wait(self.driver.find(link));
        self.navigate(|| self.wait(link.click()))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _already_gone = self.runtime.block_on(self.driver.clone().quit());
    }
}

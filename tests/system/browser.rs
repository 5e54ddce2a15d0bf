//! Real browsers, driven through their drivers. The driver crate is async; this face on it blocks.

use std::{fmt::Debug, process::Command};

use serde_json::{Value, json};
use thirtyfour::{By, WebDriver, WebElement, action_chain::ActionChain};
use tokio::runtime::{Builder, Runtime};
use ttt_tests::{Daemon, Page, Site, tool, wait_until};

/// A key's name and its code.
pub type Key = (&'static str, u8);
pub const TAB: Key = ("Tab", 9);
pub const ENTER: Key = ("Enter", 13);

/// A script that skips the moment in which a new page ignores the pointer.
pub const END_GUARD: &str = "document.getAnimations().forEach(guard => guard.finish())";

/// A script that puts the page back in its first moment, and keeps it there. A control's guard begins
/// again when the control is shown again.
pub const RESTART_GUARD: &str = "const { body } = document;
    for (const display of ['none', '']) { body.style.display = display; body.offsetWidth }
    document.getAnimations().forEach(guard => guard.pause())";

/// A script that gives each control's label, and its place on the screen.
pub const PLACES_OF_CONTROLS: &str = "return [...document.querySelectorAll('a, button')]
    .map(control => [control.textContent, control.getBoundingClientRect().toJSON()])";

/// An expression for the link with this label.
pub fn link_with(label: &str) -> String {
    format!("[...document.links].find(link => link.text == '{label}')")
}

pub struct Browser {
    pub driver: WebDriver,
    runtime: Runtime,
    _driver_process: Daemon,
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
        let capabilities = json!({
            "goog:chromeOptions": { "binary": tool("chromium", "chromium"), "args": args, "prefs": preferences },
            "goog:loggingPrefs": { "browser": "ALL" },
        });
        Self::drive(site.logged("chromedriver", "chromium-driver"), capabilities)
    }

    pub fn firefox(site: &Site) -> Self {
        Self::firefox_with(site, &json!({}))
    }

    pub fn firefox_with(site: &Site, preferences: &Value) -> Self {
        let binary = tool("firefox-esr", "firefox-esr");
        let options = json!({ "binary": binary, "args": ["-headless"], "prefs": preferences });
        let mut driver = site.logged("geckodriver", "geckodriver, from conda-forge or crates.io");
        driver.env("HOME", site.path(""));
        Self::drive(driver, json!({ "moz:firefoxOptions": options }))
    }

    /// It has no headless mode, so it gets a screen of its own.
    pub fn webkit(site: &Site) -> Self {
        let mut driver = site.logged("xvfb-run", "xvfb");
        driver
            .env("HOME", site.path(""))
            .args(["-a", "-s", "-screen 0 1600x1400x24"]);
        driver.arg(tool("WebKitWebDriver", "webkit2gtk-driver"));
        Self::drive(driver, json!({}))
    }

    fn drive(mut command: Command, capabilities: Value) -> Self {
        let port = Daemon::free_port();
        let process = Daemon::listening(command.arg(format!("--port={port}")), port);
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let capabilities: thirtyfour::Capabilities = serde_json::from_value(capabilities).unwrap();
        let driver = runtime.block_on(WebDriver::new(
            format!("http://127.0.0.1:{port}"),
            capabilities,
        ));
        Self {
            driver: driver.unwrap(),
            runtime,
            _driver_process: process,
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

    /// By script, because in a frame `WebKit`'s driver gives the source of the page around it.
    pub fn page(&self) -> Page {
        let html = self.script("return document.documentElement.outerHTML");
        Page(html.as_str().unwrap().into())
    }

    pub fn open(&self, address: &str) -> Page {
        self.wait(self.driver.goto(address));
        self.page()
    }

    /// What the address bar has.
    pub fn address(&self) -> String {
        self.wait(self.driver.current_url()).into()
    }

    /// Lets a page of another site send the browser on, by a refresh tag.
    pub fn arrive_from_elsewhere(&self, address: &str) -> Page {
        let elsewhere = format!("data:text/html,<meta http-equiv=refresh content='0;{address}'>");
        self.navigate(|| self.wait(self.driver.goto(elsewhere)))
    }

    /// A click of a real mouse. `count` is 2 for the second half of a double click.
    pub fn click_at(&self, [x, y]: [f64; 2], count: u8) {
        for kind in ["mousePressed", "mouseReleased"] {
            let event =
                json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": count });
            self.devtools("Input.dispatchMouseEvent", event);
        }
    }

    /// The mouse of any engine, at the pixel nearest to a point. It aims by place, because `WebKit`'s
    /// driver refuses to aim at an element that ignores the pointer.
    pub fn mouse_at(&self, point: [f64; 2]) -> ActionChain {
        #[expect(clippy::cast_possible_truncation, reason = "a window is small")]
        let [x, y] = point.map(|pixels| pixels.round() as i64);
        self.driver.action_chain().move_to(x, y)
    }

    /// A click that slides from left to right, across the place where this mouse is.
    pub fn slide_across(&self, mouse: ActionChain, pixels: i64) {
        let mut mouse = mouse.move_by_offset(-pixels / 2, 0).click_and_hold();
        for _ in 0..5 {
            mouse = mouse.move_by_offset(pixels / 5, 0);
        }
        self.wait(mouse.release().perform());
    }

    /// A tap of a real finger, which is 32 px wide.
    pub fn tap_at(&self, [x, y]: [f64; 2]) {
        let finger = json!({ "x": x, "y": y, "radiusX": 16, "radiusY": 16 });
        for (kind, points) in [("touchStart", json!([finger])), ("touchEnd", json!([]))] {
            self.devtools(
                "Input.dispatchTouchEvent",
                json!({ "type": kind, "touchPoints": points }),
            );
        }
    }

    /// Keeps each new page in its first moment, until [`end_guard`](Self::end_guard).
    pub fn stop_the_clock(&self) {
        self.devtools("Animation.enable", json!({}));
        self.devtools("Animation.setPlaybackRate", json!({ "playbackRate": 0 }));
    }

    /// Skips the moment in which a new page ignores the pointer.
    pub fn end_guard(&self) {
        self.script(END_GUARD);
    }

    /// Finds a control, once it takes the pointer.
    pub fn control(&self, control: By) -> WebElement {
        self.end_guard();
        self.wait(self.driver.find(control))
    }

    /// `autofocus` takes effect a moment after the page has loaded.
    pub fn wait_for_focus(&self, label: &str) {
        self.wait_for(&format!("document.activeElement.text == '{label}'"));
    }

    /// Waits until an expression is true in the page.
    pub fn wait_for(&self, expression: &str) {
        wait_until(expression, || {
            self.script(&format!("return Boolean({expression})")) == true
        });
    }

    /// The point of an element that is this far from its left end, as a share of its width.
    pub fn point(&self, element: &str, share: f64) -> [f64; 2] {
        let script = format!(
            "const box = {element}.getClientRects()[0];
            return [box.left + box.width * {share}, box.top + box.height / 2]"
        );
        serde_json::from_value(self.script(&script)).unwrap()
    }

    pub fn style(&self, selector: &str, pseudo: &str, property: &str) -> String {
        let script = format!(
            "return getComputedStyle(document.querySelector(`{selector}`), '{pseudo}').{property}"
        );
        self.script(&script).as_str().unwrap().into()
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

    /// Types into the two fields of the Players page, and saves.
    pub fn save_names(&self, names: [&str; 2]) -> Page {
        for (field, name) in ["name1", "name2"].into_iter().zip(names) {
            if !name.is_empty() {
                self.wait(self.wait(self.driver.find(By::Name(field))).send_keys(name));
            }
        }
        self.follow(By::Tag("button"))
    }

    /// One event for each half of the stroke. Through the driver's own actions, a single Enter
    /// now and then reached the next page too.
    pub fn press(&self, (key, code): Key) {
        for kind in ["rawKeyDown", "keyUp"] {
            let event = json!({ "type": kind, "key": key, "windowsVirtualKeyCode": code });
            self.devtools("Input.dispatchKeyEvent", event);
        }
    }

    /// Does something that leads to another page, and waits for that.
    pub fn navigate(&self, act: impl FnOnce()) -> Page {
        self.script("document.documentElement.dataset.left = true");
        act();
        self.settle()
    }

    /// Waits until one of our pages has loaded, and is not one that redirects by `Refresh`.
    fn settle(&self) -> Page {
        const ARRIVED: &str =
            "return !document.documentElement.dataset.left && document.readyState == 'complete'
            && document.title.endsWith('Tic-tac-toe')
            && !(/[?&](move|new|undo)/.test(location.search) && document.querySelector('table'))";
        wait_until("the next page has loaded", || {
            let arrived = self
                .runtime
                .block_on(self.driver.execute(ARRIVED, Vec::new()));
            arrived.is_ok_and(|arrived| *arrived.json() == true)
        });
        self.page()
    }

    pub fn follow(&self, link: By) -> Page {
        let link = self.control(link);
        self.navigate(|| self.wait(link.click()))
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _already_gone = self.runtime.block_on(self.driver.clone().quit());
    }
}

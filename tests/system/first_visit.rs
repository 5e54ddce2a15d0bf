//! An invited friend's first page, in every engine. The cache is empty, so the stylesheet and the
//! script race each other. The server holds either of them back until the test lets it go.

use std::{fs, thread, time::Duration};

use serde_json::{Value, json};
use ttt_tests::{Daemon, Site, wait_until};

use crate::browser::{Browser, END_GUARD, PLACES_OF_CONTROLS, RESTART_GUARD};
use crate::{recipes::install_script, states::PHONE};

const INVITATION: &str = "sender=O&friend=4&score=0.0.0&by=123456";
const WORDS: &str = "To send it, copy this page’s address from the address bar.";

/// The game on a slow line: `?style=…` waits for as long as there is a file `held-style`.
const SLOW_GAME: &str = r#"while [ -e "../../held-${QUERY_STRING%%=*}" ]; do sleep 0.01; done
exec ./TicTacToe.jsp"#;

/// A new browser on a new site. The game is in a frame of a phone's size, because a driver takes no
/// command while its own page is loading.
struct Visit {
    browser: Browser,
    _apache: Daemon,
    site: Site,
}

impl Visit {
    fn begin(start: fn(&Site) -> Browser) -> Self {
        let site = Site::with(&["ttt/TicTacToe.jsp"]);
        install_script(&site, "ttt/slow.cgi", SLOW_GAME);
        let (width, height) = PHONE;
        let frame =
            format!("<!DOCTYPE html><iframe name=game width={width} height={height}></iframe>");
        site.write("www/html/page.html", &frame);
        let apache = site.plain_apache(site.ports[0]);
        let browser = start(&site);
        browser.wait(browser.driver.set_window_rect(0, 0, 1500, 1000));
        browser.open(&site.url("/page.html"));
        Self {
            browser,
            _apache: apache,
            site,
        }
    }

    /// Opens the invitation, and waits until all of it has come but the file with this key.
    fn open_without(&self, key: &str) {
        self.site.write(&format!("held-{key}"), "");
        let open = format!("game.location = '/ttt/slow.cgi?{INVITATION}'");
        self.browser.script(&open);
        let other = if key == "style" { "script" } else { "style" };
        wait_until("the other file has been sent", || {
            self.site.log().contains(&format!("?{other}="))
        });
    }

    /// Opens the invitation, and waits until it has its styles, but no script.
    fn open_without_script(&self) {
        self.open_without("script");
        self.browser
            .wait_for("game.document.querySelector('footer') && game.document.styleSheets.length");
    }

    /// Lets the file go, and waits until Send works.
    fn release(&self, key: &str) {
        fs::remove_file(self.site.path(&format!("held-{key}"))).unwrap();
        self.browser.wait_for(
            "game.document.readyState == 'complete' && game.document.querySelector('[data-send]:enabled')",
        );
    }

    /// Runs a script whose `document` is the game's.
    fn in_game(&self, script: &str) -> Value {
        self.browser
            .script(&format!("const {{ document }} = game; {script}"))
    }

    /// What can be read below Send, once the page's first moment is over.
    fn words(&self) -> Value {
        self.in_game(END_GUARD);
        self.in_game("return document.querySelector('.send p').innerText")
    }

    fn assert_the_page_is_clean(&self) {
        assert_eq!(self.words(), "");
        let below_the_screen = "return [...game.document.links]
            .filter(link => link.getBoundingClientRect().bottom > game.innerHeight)
            .map(link => link.text)";
        assert_eq!(self.browser.script(below_the_screen), json!([]));
    }
}

fn a_script_before_the_stylesheet_leaves_no_words(visit: &Visit) {
    visit.open_without("style");
    // Time to run the script, for an engine that does not wait for the stylesheet.
    thread::sleep(Duration::from_secs(1));
    visit.release("style");
    visit.assert_the_page_is_clean();
}

fn a_script_just_after_the_stylesheet_leaves_no_words(visit: &Visit) {
    visit.open_without_script();
    // The first moment then waits for a slow machine.
    visit.in_game(RESTART_GUARD);
    visit.release("script");
    visit.assert_the_page_is_clean();
}

fn a_late_script_leaves_the_words_and_moves_nothing(visit: &Visit) {
    visit.open_without_script();
    assert!(visit.words().as_str().unwrap().starts_with(WORDS));
    assert_ne!(
        visit
            .browser
            .script("game.scrollTo(0, 9999); return game.scrollY"),
        0
    );
    let before = (visit.words(), visit.in_game(PLACES_OF_CONTROLS));
    visit.release("script");
    assert_eq!((visit.words(), visit.in_game(PLACES_OF_CONTROLS)), before);
}

fn a_frame_that_is_hidden_while_it_loads_has_no_words(visit: &Visit) {
    let browser = &visit.browser;
    browser.script("game.frameElement.style.display = 'none'");
    visit.open_without("style");
    visit.release("style");
    browser.script("game.frameElement.style.display = ''");
    browser.wait_for("game.document.body.offsetWidth");
    visit.assert_the_page_is_clean();
}

fn check(start: fn(&Site) -> Browser) {
    a_script_before_the_stylesheet_leaves_no_words(&Visit::begin(start));
    a_script_just_after_the_stylesheet_leaves_no_words(&Visit::begin(start));
    a_late_script_leaves_the_words_and_moves_nothing(&Visit::begin(start));
    a_frame_that_is_hidden_while_it_loads_has_no_words(&Visit::begin(start));
}

#[test]
fn only_a_late_script_leaves_words_below_send_in_chromium() {
    check(Browser::start);
}

#[test]
fn only_a_late_script_leaves_words_below_send_in_firefox() {
    check(Browser::firefox);
}

#[test]
fn only_a_late_script_leaves_words_below_send_in_webkit() {
    check(Browser::webkit);
}

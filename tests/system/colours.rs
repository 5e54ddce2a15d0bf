//! What can be told apart, in each of Chromium's ways to paint the page.

use std::process::Command;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::json;
use ttt_tests::{Page, output_of, tool};

use crate::states::{self, LAPTOP};
use crate::{
    behind_apache,
    browser::{Browser, TAB},
};

/// The marks have the exam's two colours.
pub fn assert_red_and_blue(browser: &Browser, address: &str) {
    browser.open(&format!("{address}?friend=40"));
    let colours =
        [2, 1].map(|row| browser.style(&format!("tr:nth-child({row}) span"), "", "color"));
    assert_eq!(colours, ["rgb(255, 0, 0)", "rgb(0, 0, 255)"]);
}

/// WCAG's ratio of two colours that are written as `rgb(1, 2, 3)`.
fn contrast(colours: [&str; 2]) -> f64 {
    let [a, b] = colours.map(|colour| {
        let channels = colour[4..colour.len() - 1]
            .split(", ")
            .map(|part| part.parse::<f64>().unwrap() / 255.0);
        let linear = channels.map(|c| {
            if c <= 0.040_45 {
                c / 12.92
            } else {
                ((c + 0.055) / 1.055).powf(2.4)
            }
        });
        linear
            .zip([0.2126, 0.7152, 0.0722])
            .map(|(c, weight)| c * weight)
            .sum::<f64>()
            + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn in_both_themes_marks_and_edges_stand_out_and_the_console_stays_clean() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let backgrounds = ["light", "dark"].map(|theme| {
        browser.prefer("prefers-color-scheme", theme);
        states::all().for_each(|state| browser.show(&address, state));
        assert_red_and_blue(&browser, &address);
        let page = browser.style("html", "", "backgroundColor");
        assert_eq!(browser.style("td:has(a)", "", "borderWidth"), "1px");
        assert!(
            contrast([&browser.style("td:has(a)", "", "borderColor"), &page]) >= 3.0,
            "{theme}"
        );
        page
    });
    assert_ne!(backgrounds[0], backgrounds[1]);
    let mut console = browser.wait(browser.driver.browser_log());
    console.retain(|entry| !entry.message.contains("responded with a status of 40"));
    assert!(console.is_empty(), "{console:?}");
    // The program is all that a page needs: no other file, such as a font, follows it.
    let log = site.log();
    let mut requests = log
        .lines()
        .filter(|line| line.starts_with(char::is_numeric));
    assert!(
        requests.all(|line| line.contains("/TicTacToe.jsp")),
        "{log}"
    );
}

#[test]
fn an_open_cell_invites_until_the_game_ends() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    let link = Page::cell_link_selector('5');
    let hint = || ["content", "opacity"].map(|property| browser.style(&link, "::after", property));

    browser.open(&format!("{address}?load=0314"));
    assert_eq!(hint()[1], "0");
    browser.press(TAB);
    browser.press(TAB);
    assert_eq!(hint(), [r#""O" / """#, "0.5"]);
    assert_eq!(browser.style(&link, "", "outlineWidth"), "3px");
    assert_eq!(browser.style(&link, "", "cursor"), "pointer");

    browser.play("2");
    assert_eq!(hint()[0], "none");
    assert_eq!(browser.style(&link, "", "cursor"), "default");
}

/// Before Safari 17.4 and Firefox 128, a `content` with a slash is dropped. They would read a plain
/// one in a cell's link as a part of its name, "_ O", so they show no mark under the pointer.
#[test]
fn an_older_browser_shows_the_ticks_and_the_mistakes_and_adds_nothing_to_a_cells_name() {
    let (site, _apache, _) = behind_apache();
    let browser = Browser::start(&site);
    for (number, (query, selector, sign)) in (0..).zip([
        ("game=41038&at=2", "[data-better]", r#""✓""#),
        ("game=41038&at=2", "[data-mistake] a", r#""?""#),
        ("friend", "td a", "none"),
        ("friend=4", "td a", "none"),
    ]) {
        let older = states::page(("", query, ""))
            .0
            .replace("\" / ", "\" unknown ");
        site.write(&format!("www/html/{number}.html"), &older);
        browser.open(&site.url(&format!("/{number}.html")));
        let shown = browser.style(selector, "::after", "content");
        assert_eq!(shown, sign);
    }
}

/// Forced colours drop backgrounds and shadows, and leave shapes.
#[test]
fn in_forced_colours_shapes_tell_things_apart() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.set_screen(LAPTOP);
    browser.prefer("forced-colors", "active");
    browser.open(&format!("{address}?game=40187"));
    assert_eq!(
        browser.style(".win span", "", "color"),
        browser.style("h1", "", "color")
    );
    for (special, plain, pseudo, property) in [
        (".win span", "td:not(.win) span", "", "borderWidth"),
        ("[aria-current]", "ol a", "", "textDecorationLine"),
        ("[aria-disabled]", "nav a", "", "borderStyle"),
        ("[data-mistake] a", "ol a", "::after", "content"),
    ] {
        assert_ne!(
            browser.style(special, pseudo, property),
            browser.style(plain, pseudo, property),
            "{special}"
        );
    }

    browser.open(&format!("{address}?move=4"));
    browser.press(TAB);
    let hint = ["opacity", "scale"].map(|property| browser.style("td a", "::after", property));
    assert_eq!(hint, ["0.5", "0.6"]);
}

#[test]
fn a_print_without_backgrounds_has_the_grid_the_result_and_the_moves() {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    browser.prefer("prefers-color-scheme", "dark");
    let print = || {
        let pdf = browser.devtools("Page.printToPDF", json!({ "printBackground": false }));
        let pdf = BASE64_STANDARD
            .decode(pdf["data"].as_str().unwrap())
            .unwrap();
        std::fs::write(site.path("page.pdf"), pdf).unwrap();
        let mut reader = Command::new(tool("pdftotext", "poppler-utils"));
        let text = output_of(reader.arg("-layout").arg(site.path("page.pdf")).arg("-"));
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    browser.open(&format!("{address}?game=014826753"));
    let text = print();
    assert!(text.contains("5 O top right? 6 X bottom left"), "{text}");

    browser.show(&address, states::named("tied"));
    let text = print();
    for words in [
        "Tied!",
        "O X O O X X X O O",
        "1 O top left",
        "9 O bottom right",
    ] {
        assert!(text.contains(words), "{words}: {text}");
    }
    assert!(!text.contains("New Game"), "{text}");

    for (name, words, links) in [
        ("three losses", "Score reset", ["Bring it back", "Replay"]),
        ("friend, won", "You are X", ["Not you?", "Review this game"]),
        ("friend's replay", "decided it", ["Back to the game", "X ·"]),
    ] {
        browser.show(&address, states::named(name));
        let text = print();
        assert!(text.contains(words), "{text}");
        assert!(!links.iter().any(|link| text.contains(link)), "{text}");
    }

    browser.devtools("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    assert!(
        contrast([
            &browser.style("td", "", "borderColor"),
            "rgb(255, 255, 255)"
        ]) >= 3.0
    );
}

//! A brisk player's mouse moves while it clicks. The browser must not take that for dragging a link.

use thirtyfour::By;
use ttt_tests::{EMPTY, Page, Site};

use crate::{behind_apache, browser::Browser};

/// Presses a control, slides across its middle, and lets go.
fn slide(browser: &Browser, control: By, pixels: i64) -> Page {
    let control = browser.control(control);
    let mouse = browser.driver.action_chain();
    let mouse = mouse.move_to_element_center(&control);
    browser.navigate(|| browser.slide_across(mouse, pixels))
}

/// `pixels` is a distance at which this engine would drag.
fn a_sliding_click_counts(start: fn(&Site) -> Browser, pixels: i64) {
    let (site, _apache, address) = behind_apache();
    let browser = start(&site);
    browser.wait(browser.driver.set_window_rect(0, 0, 1500, 1000));
    for query in ["play", "friend"] {
        let cell = |cell| slide(&browser, By::Css(Page::cell_link_selector(cell)), pixels);
        let link = |label| slide(&browser, By::LinkText(label), pixels);
        browser.open(&format!("{address}?{query}"));
        assert_eq!(cell('4').board(), "___ _O_ ___");
        assert_eq!(cell('0').board(), "X__ _O_ ___");
        assert_eq!(link("Replay").message(), "Replay: move 2 of 2");
        let first_move = slide(&browser, By::Css("ol a"), pixels);
        assert_eq!(first_move.message(), "Replay: move 1 of 2");
        assert_eq!(link("Play on from here").board(), "___ _O_ ___");
        assert_eq!(link("Undo").board(), EMPTY);
        link("Players");
        assert_eq!(slide(&browser, By::Tag("button"), pixels).board(), EMPTY);
    }
}

#[test]
fn a_sliding_click_counts_in_chromium() {
    a_sliding_click_counts(Browser::start, 5);
}

#[test]
fn a_sliding_click_counts_in_firefox() {
    a_sliding_click_counts(Browser::firefox, 20);
}

#[test]
fn a_sliding_click_counts_in_webkit() {
    a_sliding_click_counts(Browser::webkit, 45);
}

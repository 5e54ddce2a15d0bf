//! Measures a page in many windows. A frame is the window, because it can take any size at once in
//! any engine.

use serde_json::{Value, json};
use ttt_tests::{Page, Site};

use crate::browser::Browser;
use crate::states::{self, GAMES, PHONE, Screen};

const MEASURE: &str = include_str!("measure.js");

/// Real devices, and both sides of each size at which the stylesheet changes.
pub fn windows() -> Vec<Screen> {
    let widths = [
        195, 280, 320, 341, 375, 390, 447, 448, 480, 568, 700, 829, 830, 844, 1024, 1366, 1920,
    ];
    let heights = [
        162, 235, 340, 390, 480, 481, 553, 599, 600, 664, 700, 767, 768, 844, 1180,
    ];
    widths
        .into_iter()
        .flat_map(|width| heights.map(|height| (width, height)))
        .collect()
}

/// What `measure.js` finds in the page that is open, which must be no fault.
pub fn measure(browser: &Browser, case: &str) -> Value {
    let found = browser.script(&format!("{MEASURE}; return measure(window)"));
    assert_eq!(found["faults"], json!([]), "{case}");
    found
}

/// The same for a page in each of these windows. The site must have a server running.
pub fn sweep(
    browser: &Browser,
    site: &Site,
    name: &str,
    page: &Page,
    windows: &[Screen],
) -> Vec<Value> {
    // Each page gets a name of its own, so that none comes from the browser's cache.
    let file = format!(
        "{}-{}",
        name.replace(|c: char| !c.is_alphanumeric(), ""),
        page.0.len()
    );
    site.write(&format!("www/html/{file}.html"), &page.0);
    site.write(
        &format!("www/html/{file}-frame.html"),
        &format!("<!DOCTYPE html><iframe src={file}.html></iframe>"),
    );
    browser.open(&site.url(&format!("/{file}-frame.html")));
    let found = browser.script(&format!(
        "{MEASURE}; const frame = document.querySelector('iframe');
        return {}.map(([width, height]) => {{
            Object.assign(frame, {{ width, height }}).getBoundingClientRect();
            return measure(frame.contentWindow);
        }})",
        json!(windows)
    ));
    let found = found.as_array().unwrap().clone();
    let mut faults = Vec::new();
    for (found, window) in found.iter().zip(windows) {
        assert_eq!(found["window"], json!(window));
        faults.extend(
            found["faults"]
                .get(0)
                .map(|fault| format!("{window:?}: {fault}")),
        );
    }
    assert!(faults.is_empty(), "{name}: {}", faults.join(", "));
    found
}

/// Holds every kind of page to all that is promised at the usual size of text.
pub fn assert_every_page_fits(browser: &Browser, site: &Site, windows: &[Screen]) {
    let of = |name: &str| {
        sweep(
            browser,
            site,
            name,
            &states::page(states::named(name)),
            windows,
        )
    };
    let (empty, before_the_end) = (of("empty"), of("before the end"));
    for state @ (name, ..) in states::all() {
        for (number, found) in of(name).iter().enumerate() {
            let (width, height) = windows[number];
            let case = format!("{name}, {width} by {height}");
            assert!(found["smallestText"].as_f64().unwrap() >= 15.0, "{case}");
            assert_eq!(found["wayBackInView"], true, "{case}");
            assert!(
                !name.contains("replay") || found["movesShown"] == true,
                "{case}"
            );
            // In a lower window, the first line moves to the right of the board.
            assert!(height <= 480 || found["tabReadsOn"] == true, "{case}");

            if width >= PHONE.0 && height >= PHONE.1 && !found["board"].is_null() {
                assert_eq!(
                    found["board"], empty[number]["board"],
                    "the board moved: {case}"
                );
                assert!(found["boardWidth"].as_f64().unwrap() >= 279.5, "{case}");
                assert!(
                    !GAMES.contains(&state) || found["tooTallBy"] == 0,
                    "{case}: {found}"
                );
            }
            // Any phone, upright or on its side. In less room, an offer may need a third line.
            let is_phone_or_more = width >= 568 || (width >= 320 && height >= 390);
            if is_phone_or_more && ["tied", "after Undo"].contains(&name) {
                assert_eq!(
                    found["undo"], before_the_end[number]["undo"],
                    "Undo moved: {case}"
                );
            }
        }
    }
}

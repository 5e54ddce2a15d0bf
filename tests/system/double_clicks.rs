//! A double click on each link of each kind of page. Its second half lands on the next page.

use crate::states::{self, FROM_ELSEWHERE, SCREENS, SMALL_PHONE, Screen};
use crate::{behind_apache, browser::Browser};

/// Between them, these have every link that a page can have.
const PAGES: [&str; 11] = [
    "three losses",
    "won",
    "no cookies",
    "friend, swapped",
    "friend, unnamed",
    "replay",
    "friend's replay",
    "players",
    "friend's players",
    "refusal",
    FROM_ELSEWHERE,
];

const LINKS: &str = "document.querySelectorAll('a, button')";

fn assert_no_second_click_does_anything_else(screens: &[Screen]) {
    let (site, _apache, address) = behind_apache();
    let browser = Browser::start(&site);
    for &screen in screens {
        browser.set_screen(screen);
        for state in PAGES.map(states::named) {
            browser.show(&address, state);
            for number in 0..browser
                .script(&format!("return {LINKS}.length"))
                .as_u64()
                .unwrap()
            {
                browser.show(&address, state);
                let link = format!("{LINKS}[{number}]");
                // As far down as the page goes with the link in view: the next page starts at its top.
                let target = browser.script(&format!(
                    "const link = {link}; link.scrollIntoView();
                    return link.href ?? String(new URLSearchParams(new FormData(link.form)))"
                ));
                let target = target.as_str().unwrap();
                let logged = site.log().len();
                browser.double_click(browser.point(&link, 0.5));

                // In any order: the server may log a redirect after the page that it leads to.
                let log = site.log().split_off(logged);
                for action in log.lines().filter(|line| line.starts_with("303")) {
                    // Undo twice is two of the same, and the offer brings both back.
                    assert_eq!(
                        last_pair(action),
                        last_pair(target),
                        "{}, {screen:?}: {target}",
                        state.0
                    );
                }
                // Only a link to the page itself, with a fragment, needs no request.
                assert!(
                    log.contains("/TicTacToe.jsp") || target.contains('#'),
                    "missed {target}"
                );
            }
        }
    }
}

/// The end of an address's query, which is its action if it has one.
fn last_pair(line: &str) -> &str {
    line.rsplit(['?', '&']).next().unwrap()
}

#[test]
fn on_large_screens_it_does_only_what_was_clicked() {
    assert_no_second_click_does_anything_else(&[&SCREENS[..3], &[(1366, 740)]].concat());
}

#[test]
fn on_phones_it_does_only_what_was_clicked() {
    assert_no_second_click_does_anything_else(&[&SCREENS[3..], &[SMALL_PHONE]].concat());
}

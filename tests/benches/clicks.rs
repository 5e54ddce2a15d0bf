//! What one click on a cell costs on the wire, and what a first visit does.

use std::path::Path;

use ttt_tests::{Call, Page, build, output_of};

/// Slow 4G.
const ROUND_TRIP_SECONDS: f64 = 0.150;
const BITS_PER_SECOND: f64 = 1_600_000.0;

pub struct Cost {
    requests: u32,
    /// All that the program printed: headers and pages, uncompressed.
    bytes: u32,
}

impl Cost {
    /// In `examples/exam.rs`, which answers as the exam's JSP page does.
    pub fn in_the_exam() -> Self {
        Self::of(&build::example("exam"), "", "exam=4081")
    }

    pub fn with_the_cookie() -> Self {
        Self::of(build::static_program(), "", "ttt=2.4081.QW5u.Qm8.3.2.1::")
    }

    pub fn by_link() -> Self {
        Self::of(
            build::static_program(),
            "sender=X&by=481516&friend=4081&score=QW5u.Qm8.3.2.1",
            "ttt-by=222222",
        )
    }

    /// A newcomer's page and its stylesheet, which is all that a browser waits for before it draws.
    pub fn of_a_first_visit() -> Self {
        let get = |query: &str| {
            output_of(
                &mut Call::of(build::static_program())
                    .var("QUERY_STRING", query)
                    .0,
            )
        };
        let page = Page(get(""));
        let address = page.attributes("[rel=stylesheet]", "href").concat();
        let stylesheet = get(address.strip_prefix('?').unwrap());
        Self {
            requests: 2,
            bytes: u32::try_from(page.0.len() + stylesheet.len()).unwrap(),
        }
    }

    /// Opens a page, follows its link in cell 2 and any redirect, and counts what follows the page.
    fn of(program: &Path, query: &str, cookie: &str) -> Self {
        let mut cookie = cookie.to_owned();
        let mut get = |query: &str| {
            let call = Call::of(program).var("QUERY_STRING", query);
            let reply = output_of(&mut call.cookies(&cookie).0);
            if let Some(set) = header(&reply, "set-cookie: ") {
                cookie = set.split(';').next().unwrap().into();
            }
            reply
        };
        let mut cost = Self {
            requests: 0,
            bytes: 0,
        };
        let mut next = Page(get(query)).cell_link('2');
        while let Some(link) = next {
            let reply = get(link.split_once('?').unwrap().1);
            cost.requests += 1;
            cost.bytes += u32::try_from(reply.len()).unwrap();
            next = header(&reply, "location: ").map(String::from);
        }
        cost
    }

    /// Calculated, not timed: a round trip for each request, and the time to carry the bytes.
    fn seconds_on_slow_4g(&self) -> f64 {
        f64::from(self.requests) * ROUND_TRIP_SECONDS
            + f64::from(self.bytes) * 8.0 / BITS_PER_SECOND
    }

    pub fn compared_with(&self, exam: &Self) -> String {
        let ratio = self.seconds_on_slow_4g() / exam.seconds_on_slow_4g();
        format!("{}, {}, {ratio:.2}", self.requests, self.bytes)
    }
}

fn header<'a>(reply: &'a str, start: &str) -> Option<&'a str> {
    reply.lines().find_map(|line| line.strip_prefix(start))
}

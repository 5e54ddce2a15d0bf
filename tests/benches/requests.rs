//! The time of requests, against the floor or another build of the game.

use std::{cell::RefCell, path::Path, process::Command};

use ttt_tests::{Call, Site, Visitor, build, output_of, repository, tool};

use crate::ratio::{Ratio, seconds};

/// A process's time depends on how its file was written, so each program has this many fresh copies.
const COPIES: usize = 8;

#[derive(Clone, Copy)]
pub struct Request {
    name: &'static str,
    query: &'static str,
    cookie: &'static str,
    /// Something in the reply, to show that the work was done.
    proof: &'static str,
}

pub const MOVE: Request = Request {
    name: "move",
    query: "move=2",
    cookie: "ttt=2.4081.QW5u.Qm8.3.2.1::",
    proof: "ttt=2.40812.QW5u.Qm8.3.2.1::;",
};

/// Where `MOVE` redirects.
pub const VIEW: Request = Request {
    name: "view",
    query: "play",
    cookie: "ttt=2.40812.QW5u.Qm8.3.2.1::",
    proof: "<title>Bo (X) to move",
};

/// Seven mistakes, which no game exceeds, with long names in every link.
pub const REVIEW: Request = Request {
    name: "review",
    query: "sender=O&friend=702584316&score=TWF4aW1pbGlhbmUgU2Nocm9kZXI.QmFydGhvbG9tZXcgT2thZm9y.3.2.1&game=702584316&at=3",
    cookie: "",
    proof: "Try again",
};

impl Request {
    pub fn to(self, program: &Path) -> Command {
        let call = Call::of(program)
            .var("GATEWAY_INTERFACE", "CGI/1.1")
            .var("REQUEST_METHOD", "GET");
        call.var("QUERY_STRING", self.query).cookies(self.cookie).0
    }

    /// The path under `/var/www` of a copy that answers this request. `program` is `game`, `floor`
    /// or `baseline`.
    fn place(self, program: &str, copy: usize) -> String {
        format!("ttt/{copy}/{program}-{}", self.name)
    }
}

/// A site with the copies of each program, for each request.
pub fn site(baseline: Option<&Path>) -> Site {
    let site = Site::with(&[]);
    for request in [MOVE, VIEW, REVIEW] {
        let reply = output_of(&mut request.to(build::static_program()));
        assert!(reply.contains(request.proof), "{reply}");
        let bytes: Vec<String> = reply.bytes().map(|byte| byte.to_string()).collect();
        site.write("reply.inc", &bytes.join(","));

        let mut cc = Command::new(tool("cc", "gcc"));
        cc.current_dir(site.path(""))
            .args(["-O2", "-static", "-s", "-I.", "-o", "floor"]);
        output_of(cc.arg(repository().join("tests/benches/floor.c")));

        let floor = site.path("floor");
        assert_eq!(output_of(&mut request.to(&floor)), reply);
        let programs = [
            ("game", Some(build::static_program())),
            ("floor", Some(&floor)),
            ("baseline", baseline),
        ];
        for (program, file) in programs {
            let Some(file) = file else { continue };
            for copy in 0..COPIES {
                site.install(file, &request.place(program, copy));
            }
        }
    }
    site
}

/// The game's measure over another program's. A round adds it up over one program's copies, in shuffled order.
fn game_over(other: &str, rounds: usize, measure: impl Fn(&str, usize) -> f64) -> Ratio {
    let random = RefCell::new(fastrand::Rng::with_seed(2004));
    let total = |program: &str| {
        let mut copies: Vec<usize> = (0..COPIES).collect();
        random.borrow_mut().shuffle(&mut copies);
        copies.into_iter().map(|copy| measure(program, copy)).sum()
    };
    Ratio::of(rounds, || total("game"), || total(other))
}

pub fn time_as_process(site: &Site, other: &str, requests: &[Request]) -> Ratio {
    game_over(other, 400, |program, copy| {
        let time = |request: &Request| {
            let mut command = request.to(&site.path("www").join(request.place(program, copy)));
            seconds(|| assert!(command.output().unwrap().status.success()))
        };
        requests.iter().map(time).sum()
    })
}

/// Apache must be running.
pub fn rate_behind_apache(site: &Site, request: Request) -> Ratio {
    let ratio = game_over("floor", 20, |program, copy| {
        load(
            &address(site, request, program, copy),
            100,
            &["-C", request.cookie],
        )
    });
    assert_eq!(
        site.log().lines().find(|line| line.starts_with(['4', '5'])),
        None
    );
    ratio
}

/// One visitor on one connection. Apache must be running.
pub fn time_behind_apache(site: &Site, requests: &[Request]) -> Ratio {
    let agent = Visitor::agent();
    game_over("floor", 200, |program, copy| {
        let time = |&request: &Request| {
            agent.cookie_jar_lock().clear();
            let get = agent
                .get(address(site, request, program, copy))
                .header("Cookie", request.cookie);
            seconds(|| {
                assert!(
                    get.call()
                        .unwrap()
                        .body_mut()
                        .read_to_string()
                        .unwrap()
                        .contains("</html>")
                );
            })
        };
        requests.iter().map(time).sum()
    })
}

fn address(site: &Site, request: Request, program: &str, copy: usize) -> String {
    site.url(&format!(
        "/{}?{}",
        request.place(program, copy),
        request.query
    ))
}

/// Sends `count` requests, four at a time and for a minute at most, and gives their rate.
pub fn load(address: &str, count: u32, options: &[&str]) -> f64 {
    let mut ab = Command::new(tool("ab", "apache2-utils"));
    ab.args(["-q", "-t", "60", "-c", "4", "-n", &count.to_string()]);
    let report = output_of(ab.args(options).arg(address));
    let figure = |label: &str| {
        let (_, rest) = report.split_once(label).unwrap();
        rest.split_whitespace().next().unwrap()
    };
    assert_eq!(
        [figure("Complete requests:"), figure("Failed requests:")],
        [&count.to_string(), "0"]
    );
    figure("Requests per second:").parse().unwrap()
}

//! One move, against the floor.

use std::{path::Path, process::Command};

use ttt_tests::{Call, Site, output_of, repository, tool};

use crate::ratio::{Ratio, seconds};

const QUERY: &str = "move=2";
const COOKIE: &str = "ttt=1.4081.3.2.1";

pub fn a_move(program: &Path) -> Command {
    let call = Call::of(program)
        .var("GATEWAY_INTERFACE", "CGI/1.1")
        .var("REQUEST_METHOD", "GET");
    call.var("QUERY_STRING", QUERY).cookies(COOKIE).0
}

pub fn install_floor(site: &Site) {
    let reply = output_of(&mut a_move(&site.path("www/ttt/game")));
    assert!(
        reply.contains("ttt=1.40812.3.2.1;"),
        "the move was not played"
    );
    let bytes: Vec<String> = reply.bytes().map(|byte| byte.to_string()).collect();
    site.write("reply.inc", &bytes.join(","));

    let mut cc = Command::new(tool("cc", "gcc"));
    cc.current_dir(site.path(""))
        .args(["-O2", "-static", "-s", "-I.", "-o", "floor"]);
    output_of(cc.arg(repository().join("benches/floor.c")));
    site.install(&site.path("floor"), "ttt/floor");
    assert_eq!(output_of(&mut a_move(&site.path("www/ttt/floor"))), reply);
}

pub fn as_process(site: &Site) -> Ratio {
    let time = |program: &str| {
        let mut command = a_move(&site.path(program));
        seconds(|| (0..20).for_each(|_| assert!(command.output().unwrap().status.success())))
    };
    Ratio::of(300, || time("www/ttt/game"), || time("www/ttt/floor"))
}

pub fn behind_apache(site: &Site) -> Ratio {
    let _apache = site.plain_apache(site.ports[0]);
    let rate = |program: &str| {
        let address = site.url(&format!("/ttt/{program}?{QUERY}"));
        load(&address, 300, &["-C", COOKIE])
    };
    let ratio = Ratio::of(40, || rate("game"), || rate("floor"));
    let log = site.log();
    assert_eq!(log.lines().find(|line| !line.starts_with(['[', '3'])), None);
    ratio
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

//! `cargo bench -p ttt-benches`. The method is in `docs/performance.md`.

mod clicks;
mod memory;
mod ratio;
mod requests;
mod tree;

use std::{env, fmt::Display, path::PathBuf};

use clicks::Cost;
use requests::{MOVE, REVIEW, VIEW, rate_behind_apache, time_as_process, time_behind_apache};
use ttt_tests::{Site, build};

fn main() {
    // Another build of the game, such as the last release, to compare with in the same run.
    let baseline = env::var_os("BASELINE").map(PathBuf::from);
    let site = requests::site(baseline.as_deref());
    report_processes(&site, "floor");
    if baseline.is_some() {
        report_processes(&site, "baseline");
    }

    println!("Behind Apache, over the floor");
    let apache = site.plain_apache(site.ports[0]);
    report("Moves a second", rate_behind_apache(&site, MOVE));
    report(
        "Time of a move and redirect",
        time_behind_apache(&site, &[MOVE, VIEW]),
    );
    drop(apache);

    println!("A click: requests, bytes, and time on slow 4G over the exam's");
    let exam = Cost::in_the_exam();
    report("In the exam", exam.compared_with(&exam));
    report("By link", Cost::by_link().compared_with(&exam));
    report(
        "With the cookie",
        Cost::with_the_cookie().compared_with(&exam),
    );
    report(
        "A first visit",
        Cost::of_a_first_visit().compared_with(&exam),
    );

    println!("Speed through the game tree, over open_ttt_lib's");
    report("On Board", tree::on_board());
    report("On Game", tree::on_game());

    println!("KiB");
    report("Peak of one request", memory::of_one_request(&site));
    report(
        "serve, each 20,000 visitors",
        format!("{:?}", memory::of_serve()),
    );
    report(
        "The static file",
        build::static_program().metadata().unwrap().len() / 1024,
    );
}

fn report_processes(site: &Site, other: &str) {
    println!("Time as processes, over the {other}'s");
    for (work, requests) in [
        ("One move", &[MOVE][..]),
        ("A move and its redirect", &[MOVE, VIEW]),
        ("The dearest review", &[REVIEW]),
    ] {
        report(work, time_as_process(site, other, requests));
    }
}

fn report(work: &str, result: impl Display) {
    println!("  {work:30}{result}");
}

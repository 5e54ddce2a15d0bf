//! `cargo bench -p ttt-benches`. The method is in `docs/performance.md`.

mod memory;
mod ratio;
mod requests;
mod tree;

use std::fmt::Display;

use requests::{MOVE, REVIEW, VIEW, rate_behind_apache, time_as_process, time_behind_apache};
use ttt_tests::build;

fn main() {
    let site = requests::site();
    println!("Time as processes, over the floor's");
    report("One move", time_as_process(&site, "game", &[MOVE]));
    report(
        "A whole click",
        time_as_process(&site, "game", &[MOVE, VIEW]),
    );
    report(
        "The dearest review",
        time_as_process(&site, "game", &[REVIEW]),
    );
    report(
        "A bare Rust program",
        time_as_process(&site, "bare", &[MOVE]),
    );

    println!("Behind Apache, over the floor");
    let apache = site.plain_apache(site.ports[0]);
    report("Moves a second", rate_behind_apache(&site, MOVE));
    report(
        "A whole click's time",
        time_behind_apache(&site, &[MOVE, VIEW]),
    );
    drop(apache);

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

fn report(work: &str, result: impl Display) {
    println!("  {work:30}{result}");
}

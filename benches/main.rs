//! `cargo bench -p ttt-benches`. The method is in `docs/performance.md`.

mod memory;
mod ratio;
mod requests;
mod tree;

use ttt_tests::{Site, build};

fn main() {
    let bytes = build::static_program().metadata().unwrap().len();
    let site = Site::with(&["ttt/game"]);
    requests::install_floor(&site);

    println!(
        "One move as a process, time over the floor's:   {}",
        requests::as_process(&site)
    );
    println!(
        "Moves a second behind Apache, over the floor's: {}",
        requests::behind_apache(&site)
    );
    println!(
        "The game tree, speed over open_ttt_lib's:       {}",
        format_args!("{} on Board, {} on Game", tree::on_board(), tree::on_game())
    );
    println!(
        "Peak memory of one request:                     {} KiB",
        memory::of_one_request(&site)
    );
    println!(
        "Memory of serve after each 20,000 new visitors: {:?} KiB",
        memory::of_serve()
    );
    println!(
        "Size of the static file:                        {} KiB",
        bytes / 1024
    );
}

//! Resident memory, in KiB.

use std::fs;

use ttt_tests::{Daemon, Site, build, output_of, tool};

use crate::requests::{MOVE, load};

/// The highest of 20 runs.
pub fn of_one_request(site: &Site) -> u32 {
    let peak = |_| {
        let mut time = MOVE.to(&tool("time", "time"));
        output_of(
            time.args(["-f", "%M", "-o"])
                .arg(site.path("peak"))
                .arg(build::static_program()),
        );
        fs::read_to_string(site.path("peak"))
            .unwrap()
            .trim()
            .parse()
            .unwrap()
    };
    (0..20).map(peak).max().unwrap()
}

/// After each fifth of 100,000 first moves, which come without a cookie on a new connection.
pub fn of_serve() -> [u32; 5] {
    let (serve, address) = Daemon::serve();
    [20_000; 5].map(|visitors| {
        load(&format!("{address}TicTacToe.jsp?move=4"), visitors, &[]);
        let status = fs::read_to_string(format!("/proc/{}/status", serve.id())).unwrap();
        let (_, rest) = status.split_once("VmRSS:").unwrap();
        rest.split_whitespace().next().unwrap().parse().unwrap()
    })
}

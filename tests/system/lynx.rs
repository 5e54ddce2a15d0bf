//! The game in a text browser.

use std::process::Command;

use ttt_tests::{output_of, tool};

use crate::behind_apache;

#[test]
fn the_board_is_three_rows() {
    let (_site, _apache, address) = behind_apache();
    let mut lynx = Command::new(tool("lynx", "lynx"));
    lynx.args([
        "-dump",
        "-nolist",
        "-accept_all_cookies",
        &format!("{address}?load=408"),
    ]);
    let screen = output_of(&mut lynx);
    let lines: Vec<String> = screen.lines().map(|line| line.replace(' ', "")).collect();
    assert!(
        lines.windows(3).any(|rows| rows == ["X__", "_O_", "__O"]),
        "{screen}"
    );
}

/// The links are followed by their numbers on the screen, so a stale board would play other cells.
#[test]
fn two_games_in_a_row_play_without_a_stale_board() {
    let (site, _apache, address) = behind_apache();
    let links = [1, 3, 1, 2, 1, 5, 1, 3, 1, 2, 5, 2];
    let requests =
        "move=0 move=3 move=1 move=4 move=2 new move=0 move=3 move=1 move=4 move=8 move=5";

    // ^L draws the whole screen again, so that the terminal gets each message in one piece.
    let keys = links
        .map(|link| format!("key 0\nkey {link}\nkey ^J\nkey ^L\n"))
        .concat();
    let script = site.write("keys", &format!("{keys}key Q\n"));
    let lynx = format!(
        "{} -number_links -accept_all_cookies -nopause -cmd_script={} {address}",
        tool("lynx", "lynx").display(),
        script.display(),
    );
    let mut terminal = Command::new(tool("timeout", "coreutils"));
    terminal
        .arg("60")
        .arg(tool("script", "bsdutils"))
        .args(["-qec", &lynx, "/dev/null"]);
    let screen = output_of(
        terminal
            .env("TERM", "vt100")
            .env("LINES", "40")
            .env("COLUMNS", "80"),
    );

    let log = site.log();
    let sent: Vec<_> = log
        .lines()
        .filter_map(|line| line.strip_prefix("303 /ttt/TicTacToe.jsp?"))
        .collect();
    assert_eq!(sent.join(" "), requests);
    assert!(
        screen.contains("Player 1 won!!") && screen.contains("Player 2 won!!"),
        "{screen}"
    );
}

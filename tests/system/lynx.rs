//! The game in a text browser.

use std::process::Command;

use ttt_tests::{Site, output_of, tool, wait_until};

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

    let (screen, sent) = drive(&site, &address, &links.map(follow).concat());
    assert_eq!(sent, requests);
    assert!(
        screen.contains("Player 1 won!!") && screen.contains("Player 2 won!!"),
        "{screen}"
    );
}

#[test]
fn a_friends_game_plays_through_the_form_and_the_review() {
    let (site, _apache, address) = behind_apache();
    let keys = [
        // Players, the first field, a name, and Save names.
        follow(14),
        "key ^I\nkey B\nkey o\nkey ^I\nkey ^I\nkey ^J\nkey ^L\n".into(),
        // The winning move, Review this game, and Try again.
        follow(6),
        follow(9),
        follow(6),
    ];
    let (screen, sent) = drive(&site, &format!("{address}?friend=4018"), &keys.concat());
    // lynx sends no `Referer` that has a query, so each page is the other friend's view.
    assert_eq!(sent, "sender=X&friend=4018&score=0.0.0&name1=Bo&name2=");
    let last = "200 /ttt/TicTacToe.jsp?sender=O&friend=401&score=Qm8..1.0.0";
    wait_until("Try again is logged", || site.log().contains(last));
    for words in [
        "Bo wins",
        "address from the address bar",
        "decided it",
        "(a mistake)",
        "ticked: bottom centre",
    ] {
        assert!(screen.contains(words), "{words}: {screen}");
    }
}

#[test]
fn after_an_invitation_it_keeps_its_side_without_any_referer() {
    let (site, _apache, address) = behind_apache();
    // Play a friend by link, the centre, and Undo.
    let keys = [13, 6, 3].map(follow).concat();
    let (screen, sent) = drive(&site, &address, &keys);
    assert_eq!(sent, "friend&invite");
    wait_until("three pages are logged", || {
        let is_own_page = |line: &&str| {
            line.starts_with("200 /ttt/TicTacToe.jsp?sender=O&") && line.contains("&by=")
        };
        site.log().lines().filter(is_own_page).count() == 3
    });
    assert!(
        screen.contains("Waiting for your friend") && !screen.contains("You are X"),
        "{screen}"
    );
}

#[test]
fn a_loss_and_a_refusal_lead_back_to_the_game() {
    let (site, _apache, address) = behind_apache();
    // Back to the game, a move, Undo, and Bring it back.
    let keys = [1, 5, 10, 1].map(follow).concat();
    let (_, sent) = drive(&site, &format!("{address}?game=44"), &keys);
    assert_eq!(sent, "move=4 undo restore");
}

/// ^L draws the whole screen again, so that the terminal gets each message in one piece.
fn follow(link: u32) -> String {
    let digits = format!("0{link}");
    let keys: Vec<String> = digits
        .chars()
        .map(|digit| format!("key {digit}\n"))
        .collect();
    format!("{}key ^J\nkey ^L\n", keys.concat())
}

/// Gives all that the terminal showed, and the actions that the server carried out.
fn drive(site: &Site, address: &str, keys: &str) -> (String, String) {
    let script = site.write("keys", &format!("{keys}key Q\n"));
    let lynx = format!(
        "{} -number_links -accept_all_cookies -nopause -cmd_script={} '{address}'",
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
    (screen, sent.join(" "))
}

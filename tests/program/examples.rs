//! `exam`, `serve` and `terminal`.

use std::io::{Seek, Write};
use std::{net::TcpListener, process::Command};

use ttt_tests::{Call, Daemon, EMPTY, O_WINS, Page, TIE, Visitor, X_WINS, build, output_of};

use crate::gateway::{ODD_VARIABLES, assert_a_closed_pipe_is_no_error};

#[test]
fn exam_plays_as_a_cgi_program_with_its_game_in_a_cookie() {
    let exam = build::example("exam");
    let mut cookie = String::from("exam=junk");
    let mut open = |link: &str| {
        let (_, query) = link.split_once('?').unwrap_or_default();
        let call = Call::of(&exam).var("QUERY_STRING", query);
        let output = output_of(&mut call.cookies(format!("other=1; {cookie}")).0);
        let (head, body) = output.split_once("\n\n").unwrap();
        assert!(head.starts_with("Status: 200 OK"), "{head}");
        cookie = head
            .lines()
            .find_map(|line| line.strip_prefix("set-cookie: "))
            .unwrap()
            .into();
        Page(body.into())
    };

    let mut page = open("TicTacToe.jsp");
    assert_eq!(page.cells()[4], "<a href=TicTacToe.jsp?move=4>_</a>");
    for (moves, board, message) in [
        (O_WINS, "OOO XX_ ___", "Player 1 won!! A new game?"),
        (X_WINS, "OO_ XXX __O", "Player 2 won!! A new game?"),
        (TIE, "OXO OXX XOO", "Tied! A new game?"),
    ] {
        for cell in moves.chars() {
            page = open(&page.cell_link(cell).unwrap());
            for invalid in [&cell.to_string(), "9", "-1", "abc"] {
                assert_eq!(open(&format!("TicTacToe.jsp?move={invalid}")), page);
            }
        }
        assert_eq!([page.board(), page.message()], [board, message]);
        page = open(&page.link("New Game").unwrap());
        assert_eq!([page.board(), page.message()], [EMPTY, "Next move please:"]);
    }
}

#[test]
fn exam_survives_what_the_real_program_survives() {
    let exam = build::example("exam");
    let a_move = || {
        Call::of(&exam)
            .var("QUERY_STRING", "move=0")
            .cookies("exam=4")
    };
    let expected = output_of(&mut a_move().0);
    assert!(expected.contains("set-cookie: exam=40\n") && !expected.contains("content-length"));
    let awkward: [(&str, &[u8]); 3] = [
        ("HTTP_COOKIE", "city=Zürich; exam=4".as_bytes()),
        ("HTTP_COOKIE", b"latin=\xfc, exam=4"),
        ("QUERY_STRING", b"q=\"<a b\xff>\"&move=0"),
    ];
    for (name, value) in awkward.into_iter().chain(ODD_VARIABLES) {
        assert_eq!(
            output_of(&mut a_move().var(name, value).0),
            expected,
            "{name}"
        );
    }
    assert_a_closed_pipe_is_no_error(a_move());

    let head = output_of(&mut a_move().var("REQUEST_METHOD", "HEAD").0);
    assert!(
        head.contains("exam=4\n") && head.ends_with("no-cache\n\n"),
        "{head}"
    );
}

#[test]
fn serve_prints_an_address_that_leads_to_the_exams_page() {
    let (_serve, address) = Daemon::serve();
    let mut visitor = Visitor::at(&address);
    assert_eq!(
        visitor.page().cells()[0],
        "<a href=TicTacToe.jsp?move=0>_</a>"
    );
    visitor.play_whole_games();
    let page = visitor.click("Play a friend by link");
    assert!(page.link("Undo").unwrap().contains("&by="));
}

#[test]
fn serve_leads_any_other_path_to_the_game_with_its_query() {
    let (_serve, address) = Daemon::serve();
    for path in ["", "tictactoe.jsp", "TicTacToe.jsp/", "a//b"] {
        let visitor = Visitor::at(&format!("{address}{path}?game=40187&at=2"));
        assert_eq!(visitor.page().message(), "Replay: move 2 of 5", "{path}");
    }
}

#[test]
fn serve_refuses_what_the_gateway_refuses() {
    let (_serve, address) = Daemon::serve();
    let (agent, game) = (Visitor::agent(), format!("{address}TicTacToe.jsp"));
    assert_eq!(agent.post(&game).send_empty().unwrap().status(), 405);
    assert_eq!(
        agent
            .get(format!("{game}?{}", "x".repeat(8193)))
            .call()
            .unwrap()
            .status(),
        414
    );
}

#[test]
fn serve_explains_a_port_in_use() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let in_use = TcpListener::bind(&address).unwrap_err().to_string();
    let output = Command::new(build::example("serve"))
        .arg(&address)
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains(&address) && message.contains(&in_use),
        "{message}"
    );
}

#[test]
fn terminal_plays_and_survives_mistakes_and_the_end_of_input() {
    let terminal = build::example("terminal");
    let cases: [(&[u8], &[&str]); 5] = [
        (b"0\n3\n1\n4\n2", &["O O O\nX X 5\n6 7 8\n\nPlayer 1 won!"]),
        (b"0\n1\n2\n4\n3\n5\n7\n6\n8\n", &["Tied!"]),
        (
            b"0\r\n0\n9\nabc\n\n\xff\n 3 \n6\nUNDO\n1\n4\n8\n5\n",
            &["taken", "off the board", "not a number", "Player 2 won!"],
        ),
        (b"4\n", &["left unfinished"]),
        (b"0\n3\n1\n4\nquit\n2\n", &["left unfinished"]),
    ];
    for (keys, expected) in cases {
        let mut input = tempfile::tempfile().unwrap();
        input.write_all(keys).unwrap();
        input.rewind().unwrap();
        let screen = output_of(Command::new(&terminal).stdin(input));
        assert!(
            expected.iter().all(|words| screen.contains(words)),
            "{screen}"
        );
    }
}

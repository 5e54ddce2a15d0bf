//! Each sentence of the exam's contract.

use ttt_core::TttBean;
use ttt_tests::{Call, EMPTY, O_WINS, Session, TIE, X_WINS};

const O: &str = "<span style='color:red'>O</span>";
const X: &str = "<span style='color:blue'>X</span>";

#[test]
fn player_one_is_o_and_moves_first_and_player_two_is_x() {
    let reply = Session::default().play("40");
    assert_eq!([reply.page.cells()[4], reply.page.cells()[0]], [O, X]);
}

#[test]
fn cells_are_numbered_row_by_row_and_link_to_their_move() {
    let empty = Call::new("").run();
    for cell in 0..9 {
        assert_eq!(
            empty.page.cells()[cell],
            format!("<a href=TicTacToe.jsp?move={cell}>_</a>")
        );
        assert_eq!(
            Call::new(format!("move={cell}")).run().page.cells()[cell],
            O
        );
    }
    assert_eq!(Session::default().play("25").page.board(), "__O __X ___");
}

#[test]
fn every_row_column_and_diagonal_wins_for_either_player() {
    for (o_wins, x_wins) in [
        ("03142", "304162"),
        ("30415", "031465"),
        ("60718", "061738"),
        ("01326", "102346"),
        ("10427", "012437"),
        ("20518", "021538"),
        ("01428", "102438"),
        ("20416", "021436"),
    ] {
        assert_eq!(
            Session::default().play(o_wins).page.message(),
            "Player 1 won!! A new game?"
        );
        assert_eq!(
            Session::default().play(x_wins).page.message(),
            "Player 2 won!! A new game?"
        );
    }
}

#[test]
fn a_win_on_the_ninth_move_is_not_a_tie() {
    assert_eq!(
        Session::default().play("142538670").page.message(),
        "Player 1 won!! A new game?"
    );
}

#[test]
fn the_page_has_exactly_one_message_in_one_piece() {
    let messages = [
        ("40", "Next move please:"),
        (O_WINS, "Player 1 won!! A new game?"),
        (X_WINS, "Player 2 won!! A new game?"),
        (TIE, "Tied! A new game?"),
    ];
    for (moves, expected) in messages {
        let html = Session::default().play(moves).page.0;
        for (_, message) in messages {
            assert_eq!(
                html.matches(message).count(),
                usize::from(message == expected),
                "{moves}"
            );
        }
    }
}

#[test]
fn a_move_off_the_board_or_on_a_taken_cell_is_ignored_and_the_turn_stays() {
    let mut session = Session::default();
    session.play("4");
    for invalid in ["move=4", "move=9", "move=-1"] {
        assert_eq!(session.ask(invalid).page.board(), "___ _O_ ___");
    }
    assert_eq!(session.play("0").page.board(), "X__ _O_ ___");
}

#[test]
fn after_the_end_empty_cells_stay_links_and_a_move_is_ignored() {
    let reply = Call::new("move=5").after(O_WINS).run();
    assert_eq!(reply.page.board(), "OOO XX_ ___");
    assert_eq!(reply.page.cells()[5], "<a href=TicTacToe.jsp?move=5>_</a>");
}

#[test]
fn new_game_clears_the_board_and_player_one_is_next() {
    let mut session = Session::default();
    assert_eq!(session.play("4").page.link("New Game").unwrap(), "?new");
    assert_eq!(session.ask("new").page.board(), EMPTY);
    assert_eq!(session.play("8").page.board(), "___ ___ __O");
}

#[test]
fn the_first_table_is_three_by_three_and_holds_only_the_beans_strings() {
    let (mut session, mut bean) = (Session::default(), TttBean::default());
    for cell in [0, 3, 1, 4, 2] {
        bean.set_move(cell);
        let page = session.ask(&format!("move={cell}")).page;
        assert_eq!(page.cells(), bean.board());
        assert_eq!(
            ["table", "tr", "tr > td:nth-child(3)"].map(|s| page.texts(s).len()),
            [1, 3, 3]
        );
        assert!(!page.0.contains("<script"));
    }
}

#[test]
fn the_links_name_the_jsp_only_when_the_browsers_address_does() {
    for (request_uri, script_name, path_info, target) in [
        ("", "", "", "TicTacToe.jsp"),
        ("/a/TicTacToe.jsp?play", "/other.cgi", "", "TicTacToe.jsp"),
        ("", "/a/TicTacToe.jsp", "", "TicTacToe.jsp"),
        ("", "/ttt.cgi", "/TicTacToe.jsp", "TicTacToe.jsp"),
        ("/game", "/TicTacToe.jsp", "", ""),
        ("/game?from=/TicTacToe.jsp", "", "", ""),
        ("/MyTicTacToe.jsp", "", "", ""),
        ("", "/TicTacToe.jsp", "/", ""),
        ("", "/ttt.cgi", "", ""),
    ] {
        let call = Call::new("")
            .var("REQUEST_URI", request_uri)
            .var("SCRIPT_NAME", script_name);
        let page = call.var("PATH_INFO", path_info).run().page;
        assert_eq!(
            page.cells()[4],
            format!("<a href={target}?move=4>_</a>"),
            "{request_uri} {script_name}"
        );
    }
}

//! The rules and the move list, case by case.

use ttt_core::{Cell, CellError, Game, MoveFault, PlayError, Player, Status};

fn game(list: &str) -> Game {
    list.parse().unwrap()
}

#[test]
fn each_line_wins_and_names_its_cells() {
    for (list, line, names) in [
        ("03142", "012", "top row"),
        ("30415", "345", "middle row"),
        ("60718", "678", "bottom row"),
        ("01326", "036", "left column"),
        ("10427", "147", "centre column"),
        ("20518", "258", "right column"),
        ("01428", "048", "falling diagonal"),
        ("20416", "246", "rising diagonal"),
        ("142538670", "01236", "top row, left column"),
    ] {
        let game = game(list);
        assert_eq!(game.status(), Status::Won(Player::One), "{list}");
        let cells: String = game.winning_cells().map(|cell| cell.to_string()).collect();
        assert_eq!(cells, line);
        assert!(game.board().winning_line_names().eq(names.split(", ")));
    }
}

#[test]
fn a_tie_has_no_line_no_turn_and_no_moves() {
    let tie = game("012435768");
    assert_eq!(tie.status(), Status::Tied);
    assert_eq!(tie.winning_cells().len(), 0);
    assert_eq!(tie.turn(), None);
    assert_eq!(tie.legal_moves().len(), 0);
}

#[test]
fn a_refused_move_names_its_cause() {
    assert_eq!(game("4").play(Cell::Centre), Err(PlayError::Taken));
    assert_eq!(
        game("03142").play(Cell::BottomRight),
        Err(PlayError::GameOver)
    );
    assert_eq!(game("03142").play(Cell::Centre), Err(PlayError::GameOver));
}

#[test]
fn undo_on_an_empty_board_does_nothing() {
    let mut game = Game::new();
    assert_eq!(game.undo(), None);
    assert_eq!(game, Game::new());
}

#[test]
fn move_lists_are_read_as_people_type_them() {
    for list in [
        "4,0,8",
        "4-0-8",
        "4 0 8",
        "4, 0, 8,",
        "4;0;8",
        "4 - 0 – 8",
        "4\u{a0}0\t8",
        " 408\r\n",
        "04,00,+8",
    ] {
        assert_eq!(game(list), game("408"), "{list:?}");
    }
    assert_eq!(game(" "), Game::new());
}

#[test]
fn a_bad_move_list_names_the_move_and_the_cause() {
    let off_board = MoveFault::Cell(CellError::OffBoard);
    let no_number = MoveFault::Cell(CellError::NotANumber);
    for (list, number, fault, words) in [
        ("404", 3, MoveFault::Play(PlayError::Taken), "taken"),
        (
            "031428",
            6,
            MoveFault::Play(PlayError::GameOver),
            "game is over",
        ),
        ("49", 2, off_board, "off the board"),
        ("4,10", 2, off_board, "off the board"),
        ("4,-1", 2, off_board, "off the board"),
        ("4,99999999999999999999", 2, off_board, "off the board"),
        ("-1", 1, no_number, "not a number"),
        ("1.5", 2, no_number, "not a number"),
        ("408 look at 2", 4, no_number, "\"look\""),
        ("4é", 2, no_number, "\"é\""),
    ] {
        let error = list.parse::<Game>().unwrap_err();
        assert_eq!(
            (error.move_number(), error.fault()),
            (number, fault),
            "{list}"
        );
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn an_error_quotes_only_the_start_of_a_long_move() {
    let error = format!("4,{}", "x".repeat(5000))
        .parse::<Game>()
        .unwrap_err();
    assert!(error.to_string().starts_with("move 2 (\"xxxxxxxxxxxx\")"));
}

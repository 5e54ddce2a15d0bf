//! The exam's bean, property by property.

use ttt_core::TttBean;

const O: &str = "<span style='color:red'>O</span>";
const X: &str = "<span style='color:blue'>X</span>";

fn bean(moves: &[i32]) -> TttBean {
    let mut bean = TttBean::default();
    for &cell in moves {
        bean.set_move(cell);
    }
    bean
}

#[test]
fn the_board_has_the_three_exact_strings() {
    let board = bean(&[4, 0]).board();
    assert_eq!([&board[4], &board[0]], [O, X]);
    for cell in [1, 2, 3, 5, 6, 7, 8] {
        assert_eq!(
            board[cell],
            format!("<a href=TicTacToe.jsp?move={cell}>_</a>")
        );
    }
}

#[test]
fn the_status_is_a_number() {
    assert_eq!(bean(&[]).status(), 0);
    assert_eq!(bean(&[0, 3, 1, 4, 2]).status(), 1);
    assert_eq!(bean(&[0, 3, 1, 4, 8, 5]).status(), 2);
    assert_eq!(bean(&[0, 1, 2, 4, 3, 5, 7, 6, 8]).status(), 3);
}

#[test]
fn an_invalid_move_is_ignored_and_the_turn_stays() {
    for invalid in [4, -1, 9, 256, 65_536, i32::MIN, i32::MAX] {
        assert_eq!(
            bean(&[4, invalid, 8]).board(),
            bean(&[4, 8]).board(),
            "{invalid}"
        );
    }
    assert_eq!(
        bean(&[0, 3, 1, 4, 2, 5]).board(),
        bean(&[0, 3, 1, 4, 2]).board()
    );
}

#[test]
fn new_clears_the_board_and_player_one_is_next() {
    let mut played = bean(&[0, 3, 1, 4, 2]);
    played.set_new();
    played.set_move(8);
    assert_eq!(played.board(), bean(&[8]).board());
}

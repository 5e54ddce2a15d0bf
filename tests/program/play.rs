//! What the page adds to the exam: the turn, the winning line, undo and the score.

use ttt_tests::{Call, EMPTY, O_WINS, Page, Session, TIE, X_WINS};

fn page_after(moves: &str) -> Page {
    Call::new("").after(moves).run().page
}

#[test]
fn it_shows_whose_turn_it_is_and_which_mark_came_last() {
    for (moves, summary, last) in [
        ("", "Player 1 (O) to move", ""),
        ("4", "Player 2 (X) to move Last move: O centre", "4"),
        ("40", "Player 1 (O) to move Last move: X top left", "0"),
        (
            X_WINS,
            "Three in a row for Player 2 (X) Last move: X middle right",
            "5",
        ),
        (
            TIE,
            "A full board, and no winner Last move: O bottom right",
            "8",
        ),
    ] {
        let page = page_after(moves);
        assert_eq!(page.texts(".summary"), [summary]);
        assert_eq!(page.cells_with("data-last", ""), last);
    }
}

#[test]
fn the_winning_cells_have_the_class_win() {
    for (moves, cells) in [
        ("0314", ""),
        (TIE, ""),
        (O_WINS, "012"),
        (X_WINS, "345"),
        ("142538670", "01236"),
    ] {
        assert_eq!(page_after(moves).cells_with("class", "win"), cells);
    }
}

#[test]
fn undo_takes_back_the_winning_move_and_its_point() {
    let mut session = Session::default();
    let won = session.play(O_WINS).page;
    assert_eq!([won.score(), won.link("Undo").unwrap()], ["1 0 0", "?undo"]);
    let page = session.ask("undo").page;
    assert_eq!([page.board(), page.score()], ["OO_ XX_ ___", "0 0 0"]);
}

#[test]
fn a_result_shows_at_once_and_counts_once() {
    let mut session = Session::default();
    session.play("0314");
    for query in [
        "move=2",
        "play",
        "move=2",
        "move=8",
        "undo&move=2",
        "new",
        "new",
        "undo",
    ] {
        assert_eq!(session.ask(query).page.score(), "1 0 0", "{query}");
    }
    assert_eq!(session.ask("").page.board(), EMPTY);
}

#[test]
fn the_score_shows_wins_then_ties_and_no_abandoned_game() {
    let mut session = Session::default();
    for moves in [O_WINS, X_WINS, "0314", X_WINS] {
        session.play(moves);
        session.ask("new");
    }
    let page = session.ask("").page;
    assert_eq!(page.score(), "1 2 0");
    assert_eq!(
        page.texts("[data-score] li"),
        ["Player 1 (O) 1", "Player 2 (X) 2", "Ties 0"]
    );
    assert_eq!(page.link("Reset score"), None);
    let players = session.open(&page.link("Players").unwrap());
    assert_eq!(players.link("Reset score").unwrap(), "?reset");
    assert!(players.says("also clears a finished board"));
}

#[test]
fn reset_clears_a_finished_game_with_the_score() {
    let page = Session::with("ttt=1.03142.1.2.3").open("reset");
    assert_eq!([page.board(), page.score()], [EMPTY, "0 0 0"]);
}

#[test]
fn the_fullest_pages_are_under_14_kb() {
    let cookie = format!("ttt=1.142538670.{0}.{0}.{0}", u32::MAX);
    for (query, cookie) in [
        ("", &*cookie),
        ("undo", &cookie),
        ("game=142538670&at=8", "ttt=junk"),
    ] {
        assert!(Call::new(query).cookies(cookie).run().page.0.len() < 14_000);
    }
}

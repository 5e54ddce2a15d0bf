//! What the page adds to the exam: the turn, the winning line, undo and the score.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use ttt_tests::{Call, EMPTY, O_WINS, Page, Session, TIE, X_WINS, output_of};

fn page_after(moves: &str) -> Page {
    Call::new("").after(moves).run().page
}

#[test]
fn it_shows_whose_turn_it_is_and_which_mark_came_last() {
    for (moves, headline, words, last) in [
        ("", "Player 1 (O) to move", "Next move", ""),
        ("4", "Player 2 (X) to move", "Last move: O centre", "4"),
        ("40", "Player 1 (O) to move", "Last move: X top left", "0"),
        (
            X_WINS,
            "Player 2 (X) wins",
            "Three in a row: middle row",
            "5",
        ),
        (TIE, "It is a tie", "Tied!", "8"),
    ] {
        let page = page_after(moves);
        assert_eq!(page.headline(), headline);
        assert!(page.says(words), "{words}");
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
    assert!(!page.says("Reset score"));
    let players = session.open(&page.link("Players").unwrap());
    assert_eq!(players.texts("form button[name=reset]"), ["Reset score"]);
    assert!(players.says("also clears a finished board"));
}

#[test]
fn reset_clears_a_finished_game_with_the_score() {
    let page = Session::with("ttt=1.03142.1.2.3").open("reset");
    assert_eq!([page.board(), page.score()], [EMPTY, "0 0 0"]);
}

#[test]
fn the_title_says_how_the_game_stands_and_the_text_names_the_line() {
    for (query, title) in [
        ("move=0", "Player 1 (O) to move"),
        ("load=4018&move=7", "Player 1 (O) wins"),
        ("friend=012435768", "It is a tie"),
        (
            "game=408&at=1",
            "Replay: move 1 of 3 · O played centre · Player 2 (X) to move",
        ),
        ("players", "Players"),
        ("game=44", "That did not work"),
    ] {
        let page = Call::new(query).after("4").run().page;
        assert_eq!(page.texts("title"), [format!("{title} · Tic-tac-toe")]);
    }
    assert!(page_after("142538670").says("top row and left column"));
}

#[test]
fn an_idle_button_says_so() {
    for (query, idle) in [
        ("", &["Undo"][..]),
        ("move=4", &[]),
        ("game=408&at=0", &["First", "Previous"]),
        ("game=408&at=1", &[]),
        ("game=408", &["Next", "Last"]),
    ] {
        assert_eq!(
            Call::new(query).run().page.texts("[aria-disabled=true]"),
            idle,
            "{query}"
        );
    }
}

/// `docs/performance.md` has today's sizes. These bounds are a tenth above them.
#[test]
fn with_names_of_20_letters_the_fullest_replies_have_not_grown() {
    for (letter, bound) in [("W", 7_100), ("Ж", 8_100), ("龍", 9_000)] {
        let name = letter.repeat(20);
        let code = BASE64_URL_SAFE_NO_PAD.encode(&name);
        let rest = format!("{code}.{code}.30.20.10");
        let cookie = format!("ttt=2.{TIE}.{rest}::");
        let link = |moves| format!("sender=O&by=481516&friend={moves}&score={rest}");
        for query in [
            "undo&name2=".into(),
            "players".into(),
            link("4"),
            link(TIE),
            format!("{}&game=702584316&at=3", link("702584316")),
            format!("{}&game=085724631&at=8", link("085724631")),
        ] {
            let reply = output_of(&mut Call::new(&query).cookies(&cookie).0);
            assert!(reply.contains(&name), "{query}");
            assert!(reply.len() < bound, "{query}: {}", reply.len());
        }
    }
}

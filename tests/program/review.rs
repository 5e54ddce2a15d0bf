//! What the replay of a finished game says about its mistakes.

use ttt_tests::{Call, Page, Session, TIE};

fn page(query: &str) -> Page {
    Call::new(query).run().page
}

#[test]
fn one_sentence_names_the_move_that_decided_it_and_links_to_its_step() {
    for (game, number, rest) in [
        (
            "40187",
            4,
            "X played bottom right, and only bottom centre would have held the tie.",
        ),
        (
            "41078",
            2,
            "X played top centre, and only top left, top right, bottom left or bottom right would have held the tie.",
        ),
        (
            "031485",
            5,
            "O played bottom right, and only top right would have kept the win.",
        ),
        (
            TIE,
            7,
            "O played bottom centre, and only bottom left would have kept the win.",
        ),
    ] {
        let step = format!("?game={game}&at={number}");
        for at in ["", "0", "3"] {
            let page = page(&format!("game={game}&at={at}"));
            assert_eq!(
                page.texts(".advice"),
                [format!("Move {number} decided it: {rest}")]
            );
            assert_eq!(page.attributes(".advice a", "href"), [&*step]);
        }
        assert_eq!(
            Call::new("")
                .after(game)
                .run()
                .page
                .link("Review this game"),
            Some(step)
        );
    }
}

#[test]
fn a_game_without_mistakes_is_told_so() {
    let page = page("game=402635178");
    assert!(page.says("neither player made a mistake"));
    assert!(page.texts("[data-mistake]").is_empty());
}

#[test]
fn the_list_marks_each_mistake_in_words_too() {
    let page = page(&format!("game={TIE}"));
    assert_eq!(
        page.attributes("li[data-mistake] a", "href"),
        [2, 3, 5, 6, 7].map(|at| format!("?game={TIE}&at={at}"))
    );
    assert_eq!(page.texts("ol").concat().matches("a mistake").count(), 5);
}

#[test]
fn a_mistakes_step_says_what_it_cost_and_shows_the_better_cells() {
    for (query, cost, names, cells) in [
        (
            "game=40187&at=4",
            "X gave the game away.",
            "bottom centre",
            "7",
        ),
        (
            "game=012435768&at=3",
            "O missed a win.",
            "middle left, centre or bottom left",
            "346",
        ),
        (
            "game=031485&at=5",
            "O missed a win and gave the game away.",
            "top right",
            "2",
        ),
    ] {
        let page = page(query);
        assert_eq!(
            page.notice(),
            format!("{cost} Better moves are ticked: {names}.")
        );
        assert_eq!(page.cells_with("data-better", ""), cells);
        assert!(page.link("Try again").is_some() && page.link("Play on from here").is_none());
    }
    let sound = page("game=40187&at=3");
    assert_eq!(
        [sound.notice(), sound.cells_with("data-better", "")],
        ["", ""]
    );
    assert_eq!(sound.link("Try again"), None);
}

#[test]
fn the_large_line_describes_the_board_that_is_shown() {
    for (at, headline) in [
        (0, "Player 1 (O) to move"),
        (3, "Player 2 (X) to move"),
        // The ticks are for X, so this board is not about O's turn.
        (4, "X played bottom right"),
        (5, "Player 1 (O) wins"),
    ] {
        assert_eq!(page(&format!("game=40187&at={at}")).headline(), headline);
    }
}

#[test]
fn try_again_plays_on_from_just_before_the_mistake() {
    for carrier in ["", "friend=40187&"] {
        let mut session = Session::default();
        let link = session
            .open(&format!("{carrier}game=40187&at=4"))
            .link("Try again");
        let page = session.open(&link.unwrap());
        assert_eq!(
            [page.message(), page.board()],
            ["Next move please:", "XO_ _O_ ___"]
        );
    }
}

#[test]
fn a_game_underway_gets_no_hints() {
    for query in ["", "friend=4018", "game=4018", "game=4018&at=4"] {
        let page = Call::new(query).after("4018").run().page;
        assert!(page.texts("[data-mistake], [data-better]").is_empty());
        for words in ["mistake", "decided", "Review", "Try again"] {
            assert!(!page.says(words), "{query}: {words}");
        }
    }
}

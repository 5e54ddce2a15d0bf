//! The score.

use ttt_core::{Game, Score, Series};

fn series(list: &str, [player_one, player_two, ties]: [u32; 3]) -> Series {
    Series::from_parts(
        list.parse().unwrap(),
        Score {
            player_one,
            player_two,
            ties,
        },
    )
}

#[test]
fn a_new_series_has_no_move_and_no_score() {
    const NEW: Series = Series::new();
    assert_eq!(NEW, series("", [0, 0, 0]));
    assert_eq!(NEW, Series::default());
}

#[test]
fn a_new_game_banks_the_result_that_was_already_shown() {
    for (list, bank) in [
        ("03142", [2, 2, 3]),
        ("031485", [1, 3, 3]),
        ("012435768", [1, 2, 4]),
        ("0314", [1, 2, 3]),
    ] {
        let mut played = series(list, [1, 2, 3]);
        let shown = played.score();
        played.new_game();
        played.undo();
        played.new_game();
        assert_eq!(played, series("", bank), "{list}");
        assert_eq!(played.score(), shown);
    }
}

#[test]
fn a_rematch_takes_the_wins_to_the_other_side_and_waits_for_the_end() {
    for (list, next) in [
        ("03142", Some([2, 2, 3])),
        ("031485", Some([3, 1, 3])),
        ("012435768", Some([2, 1, 4])),
        ("0314", None),
        ("", None),
    ] {
        let mut played = series(list, [1, 2, 3]);
        let expected = next.map_or(played, |bank| series("", bank));
        assert_eq!(played.rematch(), next.is_some(), "{list}");
        assert_eq!(played, expected, "{list}");
    }
}

#[test]
fn load_banks_the_result_and_refuses_a_finished_game() {
    let mut played = series("03142", [0; 3]);
    let error = played.load("031485".parse().unwrap()).unwrap_err();
    assert!(error.to_string().contains("over at move 6"));
    assert_eq!(played, series("03142", [0; 3]));
    played.load("40".parse::<Game>().unwrap()).unwrap();
    assert_eq!(played, series("40", [1, 0, 0]));
}

#[test]
fn reset_keeps_a_game_underway_and_clears_a_finished_one() {
    for (before, after) in [("0314", "0314"), ("03142", "")] {
        let mut played = series(before, [1, 2, 3]);
        played.reset_score();
        assert_eq!(played, series(after, [0; 3]));
    }
}

#[test]
fn the_score_cannot_overflow() {
    for list in ["03142", "031485", "012435768"] {
        let mut played = series(list, [u32::MAX; 3]);
        played.new_game();
        assert_eq!(played, series("", [u32::MAX; 3]));
    }
}

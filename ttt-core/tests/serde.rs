//! The stored forms, which other programs' files depend on.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use ttt_core::{Board, Cell, Game, Player, Score, Series, Status};

fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, json: &str) {
    assert_eq!(serde_json::to_string(value).unwrap(), json);
    assert_eq!(&serde_json::from_str::<T>(json).unwrap(), value);
}

#[test]
fn each_type_has_a_fixed_form() {
    let game: Game = "048".parse().unwrap();
    let bank = Score {
        player_one: 1,
        player_two: 2,
        ties: 3,
    };
    assert_stored_as(&game, r#""048""#);
    assert_stored_as(&game.board(), r#""O...X...O""#);
    assert_stored_as(&Cell::Centre, "4");
    assert_stored_as(&Status::Tied, r#""Tied""#);
    assert_stored_as(&Status::Won(Player::Two), r#"{"Won":"Two"}"#);
    assert_stored_as(
        &Series::from_parts(game, bank),
        r#"{"game":"048","bank":{"player_one":1,"player_two":2,"ties":3}}"#,
    );
}

#[test]
fn a_review_and_the_legal_moves_can_be_json() {
    let game: Game = "4018".parse().unwrap();
    assert_eq!(
        serde_json::to_string(&game.legal_moves()).unwrap(),
        "[2,3,5,6,7]"
    );
    assert_eq!(
        serde_json::to_string(&game.review()).unwrap(),
        r#"[{"number":4,"player":"Two","cell":8,"better":[7],"missed_win":false,"gave_game_away":true}]"#
    );
}

#[test]
fn data_that_breaks_the_rules_is_an_error() {
    let error = serde_json::from_str::<Cell>("9").unwrap_err();
    assert!(error.to_string().contains("off the board"), "{error}");
    let error = serde_json::from_str::<Board>(r#""X........""#).unwrap_err();
    assert!(error.to_string().contains("X has started"), "{error}");
    for (list, cause) in [
        ("44", "taken"),
        ("9", "off the board"),
        ("031425", "game is over"),
    ] {
        let json =
            format!(r#"{{"game":"{list}","bank":{{"player_one":0,"player_two":0,"ties":0}}}}"#);
        let error = serde_json::from_str::<Series>(&json).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_long_string_is_not_copied() {
    let json = format!("\"{}\"", "4".repeat(1_000_000));
    let allocated = allocation_counter::measure(|| {
        assert!(serde_json::from_str::<Game>(&json).is_err());
        assert!(serde_json::from_str::<Board>(&json).is_err());
    });
    assert!(allocated.bytes_total < 1_000, "{allocated:?}");
}

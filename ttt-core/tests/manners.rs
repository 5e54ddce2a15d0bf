//! The small things that a caller reaches for.

use std::{error::Error, hash::Hash};

use ttt_core::{
    Board, Cell, CellError, Cells, Game, LinkTarget, LoadError, Mistake, MoveFault,
    ParseBoardError, ParseGameError, PlayError, Player, Score, Status, TttBean,
};

#[test]
fn a_cell_has_an_index_a_row_and_a_column() {
    for (index, cell) in Cell::ALL.into_iter().enumerate() {
        assert_eq!(
            (Cell::from_index(index), usize::from(cell)),
            (Some(cell), index)
        );
        assert_eq!((cell.row(), cell.column()), (index / 3, index % 3));
        assert_eq!(Cell::from_row_and_column(index / 3, index % 3), Some(cell));
    }
    for (row, column) in [(0, 3), (3, 0), (usize::MAX, usize::MAX)] {
        assert_eq!(Cell::from_row_and_column(row, column), None);
    }
    assert_eq!(Cell::from_index(9), None);
    // Released code leaves the number's type to inference.
    assert!(
        Cell::try_from(9)
            .unwrap_err()
            .to_string()
            .contains("off the board")
    );
}

#[test]
fn players_index_a_score_and_come_with_their_moves() {
    let mut score = Score::default();
    score[Player::Two] += 3;
    assert_eq!(
        (Player::ALL.map(|player| score[player]), score.player_two),
        ([0, 3], 3)
    );

    let game: Game = "408".parse().unwrap();
    let expected = [
        (Player::One, Cell::Centre),
        (Player::Two, Cell::TopLeft),
        (Player::One, Cell::BottomRight),
    ];
    assert!(game.moves_with_players().eq(expected));
}

#[test]
fn a_status_has_a_winner_and_cells_can_be_empty() {
    let statuses = [Status::default(), Status::Tied, Status::Won(Player::Two)];
    assert_eq!(
        statuses.map(Status::winner),
        [None, None, Some(Player::Two)]
    );
    assert!(Cells::default().is_empty() && !Board::new().legal_moves().is_empty());
}

#[test]
fn a_game_fills_a_width() {
    let game: Game = "408".parse().unwrap();
    assert_eq!(format!("{game:5}|{game:.>5}|{game:1}"), "408  |..408|408");
}

#[test]
fn the_types_have_the_traits_that_the_guidelines_expect() {
    fn value<T: Clone + Eq + Hash + Send + Sync>() {}
    fn error<T: Error + Clone + Eq + Hash + Send + Sync + 'static>() {}
    value::<(Board, Cells, LinkTarget, Mistake, TttBean)>();
    error::<CellError>();
    error::<LoadError>();
    error::<MoveFault>();
    error::<ParseBoardError>();
    error::<ParseGameError>();
    error::<PlayError>();
    assert_eq!(size_of::<Board>(), 4);
}

#[test]
fn no_parser_allocates_in_proportion_to_its_input() {
    for piece in ["4", "4,", "x", ".", " ", "0"] {
        let text = piece.repeat(1_000_000) + "?";
        let allocated = allocation_counter::measure(|| {
            assert!(text.parse::<Game>().is_err());
            assert!(text.parse::<Board>().is_err());
            assert!(text.parse::<Cell>().is_err());
        });
        assert!(allocated.bytes_total < 100, "{piece}: {allocated:?}");
    }
}

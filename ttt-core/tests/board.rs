//! Positions: reading them, their symmetries and perfect play, against the published figures.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ttt_core::{Board, Cell, Game, ParseBoardError, Player, Status};

/// Each way to fill nine cells, as `OX.......`.
fn fillings() -> impl Iterator<Item = String> {
    (0..19_683).map(|number| {
        (0..9)
            .map(|place| ['.', 'O', 'X'][number / 3_usize.pow(place) % 3])
            .collect()
    })
}

fn positions() -> impl Iterator<Item = (String, Board)> {
    fillings().filter_map(|text| text.parse().ok().map(|board| (text, board)))
}

fn count<T: Ord>(values: impl Iterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts
}

#[test]
fn exactly_the_boards_that_a_game_reaches_are_read() {
    assert_eq!(positions().count(), 5_478);
    for (text, board) in positions() {
        let shown: String = Cell::ALL
            .map(|cell| board[cell].map_or('.', Player::mark))
            .iter()
            .collect();
        assert_eq!(shown, text);
        assert_eq!(board.to_string().parse(), Ok(board));

        let game = Game::from(board);
        assert_eq!(game.to_string().parse(), Ok(game), "{text}");
        assert_eq!(game.board(), board);
    }
}

#[test]
fn boards_are_read_as_people_write_them() {
    let board = "408".parse::<Game>().unwrap().board();
    for text in [
        "X...O...O",
        "x__/_o_/__o",
        "x,-,-,-,O,-,-,-,o",
        "| X | . | . |\r\n| . | O | . |\r\n| . | . | O |\n",
        " x12\u{a0}3o5\t67o ",
    ] {
        assert_eq!(text.parse(), Ok(board), "{text:?}");
    }
    assert_eq!(".........".parse(), Ok(Board::default()));
}

#[test]
fn an_impossible_board_names_the_cause() {
    use ParseBoardError::{CellCount, Character, MovedTwice, PlayAfterWin, XStarted};
    for (text, error, words) in [
        ("", CellCount(0), "9 cells, and this has 0"),
        ("O.......", CellCount(8), "has 8"),
        ("O........X", CellCount(10), "has 10"),
        ("O...?....", Character('?'), "'?'"),
        ("X...0...O", Character('0'), "'0'"),
        ("OO.......", MovedTwice(Player::One), "O has moved twice"),
        ("OXXX.....", MovedTwice(Player::Two), "X has moved twice"),
        ("XOX......", XStarted, "X has started"),
        ("OOOXX.X..", PlayAfterWin, "after a win"),
        ("XXXOO.OO.", PlayAfterWin, "after a win"),
        ("OOOXXXO..", PlayAfterWin, "after a win"),
    ] {
        assert_eq!(text.parse::<Board>(), Err(error), "{text}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn up_to_symmetry_the_positions_match_the_published_totals() {
    let classes: BTreeSet<Board> = positions().map(|(_, board)| board.canonical()).collect();
    assert_eq!(classes.len(), 765);
    let ends = classes
        .iter()
        .map(|board| board.status())
        .filter(|status| status.is_over());
    let expected = [(Some(Player::One), 91), (Some(Player::Two), 44), (None, 3)];
    assert_eq!(count(ends.map(Status::winner)), expected.into());
}

#[test]
fn a_turn_or_a_mirror_keeps_the_canonical_board() {
    for (text, board) in positions() {
        for order in [[6, 3, 0, 7, 4, 1, 8, 5, 2], [6, 7, 8, 3, 4, 5, 0, 1, 2]] {
            let moved: Board = order
                .map(|cell| &text[cell..=cell])
                .concat()
                .parse()
                .unwrap();
            assert_eq!(moved.canonical(), board.canonical(), "{text}");
        }
    }
}

#[test]
fn the_outlooks_match_the_published_totals() {
    let expected = [
        (Some(Player::One), 2_936),
        (Some(Player::Two), 1_474),
        (None, 1_068),
    ];
    assert_eq!(
        count(positions().map(|(_, board)| board.outlook())),
        expected.into()
    );
    assert_eq!(Board::new().outlook(), None);
    for (opening, replies) in [(Cell::TopRight, &[4][..]), (Cell::Centre, &[0, 2, 6, 8])] {
        let best = Board::new().after(opening).unwrap().best_moves();
        assert_eq!(best.map(usize::from).collect::<Vec<_>>(), replies);
    }
}

/// A plain minimax with depth, on text, which shares nothing with the core. It gives the position's
/// value and each move's. A value is 10 if O has won and -10 if X has, and one nearer to zero for
/// each move that is still to be made.
fn minimax(text: &str, known: &mut HashMap<String, i8>) -> (i8, Vec<(usize, i8)>) {
    let lines = [
        [0, 1, 2],
        [3, 4, 5],
        [6, 7, 8],
        [0, 3, 6],
        [1, 4, 7],
        [2, 5, 8],
        [0, 4, 8],
        [2, 4, 6],
    ];
    for (mark, value) in [("O", 10), ("X", -10)] {
        if lines
            .iter()
            .any(|line| line.iter().all(|&cell| &text[cell..=cell] == mark))
        {
            return (value, Vec::new());
        }
    }
    let (mark, sign) = [("X", -1), ("O", 1)][text.matches('.').count() % 2];
    let mut values = Vec::new();
    for (cell, _) in text.match_indices('.') {
        let next = [&text[..cell], mark, &text[cell + 1..]].concat();
        let value = known
            .get(&next)
            .copied()
            .unwrap_or_else(|| minimax(&next, known).0);
        known.insert(next, value);
        values.push((cell, value - value.signum()));
    }
    let best = values
        .iter()
        .map(|&(_, value)| value)
        .max_by_key(|value| value * sign)
        .unwrap_or(0);
    (best, values)
}

#[test]
fn every_position_agrees_with_a_plain_minimax() {
    let mut known = HashMap::new();
    for (text, board) in positions() {
        let (best, moves) = minimax(&text, &mut known);
        let outlook = board
            .outlook()
            .map_or(0, |winner| if winner == Player::One { 1 } else { -1 });
        assert_eq!(outlook, best.signum(), "{text}");

        let keeping = moves.iter().filter(|(_, value)| value.signum() == outlook);
        assert!(
            board
                .best_moves()
                .map(Cell::index)
                .eq(keeping.map(|&(cell, _)| cell)),
            "{text}"
        );

        let first_best = moves.iter().find(|&&(_, value)| value == best);
        assert_eq!(
            board.best_move().map(Cell::index),
            first_best.map(|&(cell, _)| cell),
            "{text}"
        );
    }
}

#[test]
fn the_moves_to_the_end_are_those_of_a_plain_minimax() {
    let mut known = HashMap::new();
    for (text, board) in positions() {
        let (best, moves) = minimax(&text, &mut known);
        let expected = match best {
            0 => text.matches('.').count(),
            won => usize::from(10 - won.unsigned_abs()),
        };
        assert_eq!(board.moves_to_end(), expected, "{text}");

        // The README's bot picks from these, so it plays perfectly whatever number it draws.
        let keeps_pace = |&cell: &Cell| board.after(cell).unwrap().moves_to_end() + 1 == expected;
        let choices = board.best_moves().filter(keeps_pace).map(Cell::index);
        let perfect = moves.iter().filter(|&&(_, value)| value == best);
        assert!(choices.eq(perfect.map(|&(cell, _)| cell)), "{text}");
    }
}

#[test]
fn the_best_move_wins_at_once_and_blocks_even_in_a_lost_game() {
    for (moves, best) in [
        ("4130", Some(5)),
        ("310", Some(6)),
        ("", Some(0)),
        ("03142", None),
    ] {
        let board = moves.parse::<Game>().unwrap().board();
        assert_eq!(board.best_move().map(Cell::index), best, "{moves}");
    }
}

#[test]
fn a_review_lists_exactly_the_moves_that_are_not_among_the_best() {
    for (_, board) in positions() {
        let game = Game::from(board);
        let mut review = game.review().into_iter().peekable();
        for (done, (player, cell)) in game.moves_with_players().enumerate() {
            let before = game.after(done).unwrap().board();
            let mistake = review.next_if(|mistake| mistake.number == done + 1);
            assert_eq!(
                mistake.is_none(),
                before.best_moves().contains(cell),
                "{game}"
            );
            if let Some(mistake) = mistake {
                assert_eq!(
                    (mistake.player, mistake.cell, mistake.better),
                    (player, cell, before.best_moves())
                );
                assert_eq!(mistake.missed_win, before.outlook() == Some(player));
                assert_eq!(
                    mistake.gave_game_away,
                    before.after(cell).unwrap().outlook() == Some(player.opponent())
                );
            }
        }
        assert_eq!(review.next(), None);
    }
}

//! Every game, walked in the same way through each library: copy, play, go deeper.

use std::hint::black_box;

use crate::ratio::{Ratio, seconds};

pub fn on_game() -> Ratio {
    speed(|| ours(black_box(ttt_core::Game::new())))
}

pub fn on_board() -> Ratio {
    speed(|| ours_on_board(black_box(ttt_core::Board::new())))
}

fn speed(walk: fn() -> u32) -> Ratio {
    let time = |walk: fn() -> u32| seconds(|| assert_eq!(walk(), 255_168));
    Ratio::of(
        30,
        || time(|| theirs(&black_box(open_ttt_lib::game::Game::new()))),
        || time(walk),
    )
}

fn ours_on_board(board: ttt_core::Board) -> u32 {
    let after = |cell| {
        let next = board.after(cell).unwrap();
        if next.status().is_over() {
            1
        } else {
            ours_on_board(next)
        }
    };
    board.legal_moves().map(after).sum()
}

fn ours(game: ttt_core::Game) -> u32 {
    let after = |cell| {
        let mut next = game;
        if next.play(cell).unwrap().is_over() {
            1
        } else {
            ours(next)
        }
    };
    game.legal_moves().map(after).sum()
}

fn theirs(game: &open_ttt_lib::game::Game) -> u32 {
    let after = |position| {
        let mut next = game.clone();
        if next.do_move(position).unwrap().is_game_over() {
            1
        } else {
            theirs(&next)
        }
    };
    game.free_positions().map(after).sum()
}

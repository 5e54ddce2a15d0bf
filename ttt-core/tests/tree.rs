//! The whole game tree, against the published totals.

use std::collections::{HashMap, HashSet};

use ttt_core::{Cell, Game, Player, Status};

fn walk(game: Game, visit: &mut impl FnMut(Game)) {
    visit(game);
    for cell in game.legal_moves() {
        let mut next = game;
        next.play(cell).unwrap();
        walk(next, visit);
    }
}

#[test]
fn the_games_match_the_published_totals() {
    let mut results = HashMap::new();
    let mut lengths = [0; 10];
    walk(Game::new(), &mut |game| {
        if game.status().is_over() {
            *results.entry(game.status()).or_insert(0) += 1;
            lengths[game.moves().len()] += 1;
        }
    });
    assert_eq!(results.values().sum::<u32>(), 255_168);
    assert_eq!(results[&Status::Won(Player::One)], 131_184);
    assert_eq!(results[&Status::Won(Player::Two)], 77_904);
    assert_eq!(results[&Status::Tied], 46_080);
    assert_eq!(
        lengths,
        [0, 0, 0, 0, 0, 1_440, 5_328, 47_952, 72_576, 127_872]
    );
}

/// One game for each position.
fn positions() -> Vec<Game> {
    let mut seen = HashSet::from([Game::new().board()]);
    let mut games = vec![Game::new()];
    let mut done = 0;
    while let Some(&game) = games.get(done) {
        for cell in game.legal_moves() {
            let mut next = game;
            next.play(cell).unwrap();
            if seen.insert(next.board()) {
                games.push(next);
            }
        }
        done += 1;
    }
    games
}

#[test]
fn the_positions_match_the_published_totals() {
    let games = positions();
    assert_eq!(games.len(), 5_478);
    assert_eq!(
        games.iter().filter(|game| game.status().is_over()).count(),
        958
    );
}

#[test]
fn in_every_position_a_move_is_legal_and_undone_or_refused_and_harmless() {
    for game in positions() {
        for cell in Cell::ALL {
            let mut next = game;
            let played = next.play(cell).is_ok();
            assert_eq!(
                played,
                game.legal_moves().contains(cell),
                "{game} then {cell}"
            );
            if played {
                assert_eq!(next.owner(cell), game.turn());
                assert_eq!(next.undo(), Some(cell));
            }
            assert_eq!(next, game);
        }
    }
}

#[test]
fn every_position_survives_its_move_list() {
    for game in positions() {
        assert_eq!(game.to_string().parse(), Ok(game));
    }
}

#[test]
fn a_game_is_small_and_its_moves_allocate_nothing() {
    assert!(size_of::<Game>() <= 16);
    let allocations = allocation_counter::measure(|| {
        walk(Game::new(), &mut |mut game| {
            game.undo();
        });
    });
    assert_eq!(allocations.count_total, 0);
}

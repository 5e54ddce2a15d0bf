use maud::{Markup, PreEscaped, html};
use ttt_core::{Cell, Game, Player, Status};

/// The table, under a line that says how the game stands. `cells` has the HTML of each.
pub(super) fn board(game: &Game, cells: &[String; 9]) -> Markup {
    let last = game.last_move().map(|(_, cell)| cell);
    let winning = game.winning_cells();
    html! {
        (summary(game))
        table aria-label="Board" data-turn=[game.turn().map(Player::mark)] {
            @for (row, contents) in Cell::ALL.chunks(3).zip(cells.chunks(3)) {
                tr {
                    @for (&cell, content) in row.iter().zip(contents) {
                        @let class = winning.contains(cell).then_some("win");
                        td class=[class] data-last[last == Some(cell)] {
                            (PreEscaped(content))
                        }
                    }
                }
            }
        }
    }
}

fn summary(game: &Game) -> Markup {
    html! {
        p.summary {
            @if let Some(next) = game.turn() {
                (player(next)) " to move"
            } @else if let Status::Won(winner) = game.status() {
                "Three in a row for " (player(winner))
            } @else {
                "A full board, and no winner"
            }
            @if let Some((mover, cell)) = game.last_move() {
                " " span { "Last move: " (mark(mover)) " " (cell.name()) }
            }
        }
    }
}

/// `Player 1 (O)`.
pub(super) fn player(player: Player) -> Markup {
    html! { (player) " (" (mark(player)) ")" }
}

/// A player's letter in running text, in that player's colour.
pub(super) fn mark(player: Player) -> Markup {
    html! { b class=(player.mark()) { (player.mark()) } }
}

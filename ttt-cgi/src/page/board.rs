use maud::{Markup, PreEscaped, html};
use ttt_core::{Cell, Cells, Game, Player};

use super::words::{mark, standing};
use crate::state::Names;

/// The table, under a line that says how the game stands. `cells` has the HTML of each,
/// and the `better` ones get a tick.
pub(super) fn board(names: &Names, game: &Game, cells: &[String; 9], better: &Cells) -> Markup {
    let last = game.last_move().map(|(_, cell)| cell);
    let winning = game.winning_cells();
    html! {
        (summary(names, game))
        // WebKit takes a styled table or list for layout, unless it has a role.
        table role="table" aria-label="Board" data-turn=[game.turn().map(Player::mark)] {
            @for (row, contents) in Cell::ALL.chunks(3).zip(cells.chunks(3)) {
                tr {
                    @for (&cell, content) in row.iter().zip(contents) {
                        @let class = winning.contains(cell).then_some("win");
                        td class=[class] data-last[last == Some(cell)] data-better[better.contains(cell)] {
                            (PreEscaped(content))
                        }
                    }
                }
            }
        }
    }
}

fn summary(names: &Names, game: &Game) -> Markup {
    html! {
        p.summary {
            (standing(names, game))
            @if game.status().winner().is_some() {
                " " br; span { (game.board().winning_line_names().collect::<Vec<_>>().join(" and ")) }
            } @else if let Some((mover, cell)) = game.last_move() {
                " " br; span { "Last move: " (mark(mover)) " " (cell.name()) }
            }
        }
    }
}

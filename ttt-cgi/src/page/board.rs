//! The board.

use maud::{Markup, PreEscaped, html};
use ttt_core::{Cell, Cells, Game, Player, Status};

/// The exam's table. `cells` has the HTML of each cell, and the `better` ones get a tick.
/// A `quick` board is not guarded against double taps.
pub(super) fn board(game: &Game, cells: &[String; 9], better: &Cells, quick: bool) -> Markup {
    let last = game.last_move().map(|(_, cell)| cell);
    let winning = game.winning_cells();
    // The class of a winning cell is `win` and nothing else, so it takes its colour from the `tbody`.
    let winners_colour = match game.status() {
        Status::Won(winner) => Some(colour(winner)),
        _ => None,
    };
    html! {
        // WebKit takes a styled table or list for layout, unless it has a role.
        table class=[quick.then_some("quick")] role="table" aria-label="Board" translate="no" data-turn=[game.turn().map(Player::mark)] {
            tbody class=[winners_colour] {
                @for (row, contents) in Cell::ALL.chunks(3).zip(cells.chunks(3)) {
                    tr {
                        @for (&cell, content) in row.iter().zip(contents) {
                            @let class = if winning.contains(cell) { Some("win") } else { game.owner(cell).map(colour) };
                            // So that a tap on a cell without a link stays there, as `style.css` explains.
                            @let tabindex = (!content.starts_with("<a ")).then_some(-1);
                            td class=[class] tabindex=[tabindex] data-last[last == Some(cell)] data-better[better.contains(cell)] {
                                (PreEscaped(content))
                            }
                        }
                    }
                }
            }
        }
        // For those who cannot see which cells are lit.
        @if !winning.is_empty() {
            p.unseen { "Three in a row: " (game.board().winning_line_names().collect::<Vec<_>>().join(" and ")) }
        }
    }
}

/// The class that colours a player's mark where a site's policy blocks the exam's `style` attribute.
fn colour(player: Player) -> &'static str {
    match player {
        Player::One => "red",
        Player::Two => "blue",
    }
}

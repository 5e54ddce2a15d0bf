use maud::{Markup, html};
use ttt_core::Game;

use super::{Context, words::mark};

/// The moves of `game`, each a link to that step of its replay. `current` is the step on show.
pub(super) fn moves(context: &Context, game: &Game, current: Option<usize>) -> Markup {
    let moves = (1..).map_while(|at| Some((at, game.after(at)?.last_move()?)));
    html! {
        @if !game.moves().is_empty() {
            ol aria-label="Moves" {
                @for (at, (player, cell)) in moves {
                    @let shown = (current == Some(at)).then_some("step");
                    li {
                        a href=(context.to_replay(game, Some(at))) aria-current=[shown] {
                            (mark(player)) " " (cell.name())
                        }
                    }
                }
            }
        }
    }
}

//! The list of moves.

use maud::{Markup, html};
use ttt_core::{Game, Mistake};

use super::{Context, words::mark};

/// The moves of `game`, each a link to that step of its replay. In a replay, `current` is the step
/// on show. The game's page has none, and shows the list only if it has room.
pub(super) fn moves(
    context: &Context,
    game: &Game,
    current: Option<usize>,
    mistakes: &[Mistake],
) -> Markup {
    let kind = current.map_or("if-room", |_| "steps");
    html! {
        @if !game.moves().is_empty() {
            ol.moves.(kind) role="list" aria-label="Moves" {
                @for (at, (player, cell)) in (1..).zip(game.moves_with_players()) {
                    @let shown = (current == Some(at)).then_some("step");
                    @let mistake = mistakes.iter().any(|mistake| mistake.number == at);
                    li data-mistake[mistake] {
                        a href=(context.here.to_step(game, at)) aria-current=[shown] {
                            (mark(player)) span { " " (cell.name()) }
                        }
                        @if mistake { span.unseen { " (a mistake)" } }
                    }
                }
            }
        }
    }
}

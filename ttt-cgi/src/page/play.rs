use maud::{Markup, html};
use ttt_core::{Player, Score, TttBean};

use super::board::{board, player};
use super::context::{Context, to_do};
use super::{frame::frame, moves::moves, offer::offer};
use crate::action::Action;

/// The visitor's own game. As the exam demands, its message and its cells come from the bean.
pub(crate) fn play(context: &Context) -> Markup {
    let series = &context.saved.state.series;
    let game = series.game();
    let bean = TttBean::from(*game);
    let content = html! {
        h1 { (bean.message()) }
        (board(game, &bean.board_at(context.target)))
        p.buttons {
            a class=[game.status().is_over().then_some("primary")] href=(to_do(Action::New)) { "New Game" }
            " "
            a class=[game.moves().is_empty().then_some("idle")] href=(to_do(Action::Undo)) { "Undo" }
        }
        (score(series.score()))
        (moves(game, None))
    };
    let offer = context
        .saved
        .offer
        .as_ref()
        .map(|before| offer(before, &context.saved.state));
    frame(context, offer, &content)
}

fn score(
    Score {
        player_one,
        player_two,
        ties,
    }: Score,
) -> Markup {
    html! {
        div.heading {
            h2 { "Score" }
            a href=(to_do(Action::Reset)) { "Reset score" }
        }
        ul data-score={ (player_one) " " (player_two) " " (ties) } {
            li { (player(Player::One)) " " strong { (player_one) } }
            li { (player(Player::Two)) " " strong { (player_two) } }
            li { "Ties " strong { (ties) } }
        }
    }
}

use maud::{Markup, html};
use ttt_core::{Cells, Player, TttBean};

use super::frame::{Content, Page, button, frame, what_to_send};
use super::{Context, board::board, moves::moves, notice, words};
use crate::address::Carrier;
use crate::address::{Flag, Links};
use crate::state::{Action, State};

/// The game, on either carrier. As the exam demands, its message and its cells come from the bean.
pub(crate) fn play(context: &Context<'_>) -> Page {
    let (names, game) = (&context.state.names, context.state.game());
    let bean = TttBean::from(*game);
    let cells = match context.carrier {
        Carrier::Cookie(target) => bean.board_at(target),
        Carrier::Link => {
            bean.board_linking(|cell| context.links().to_do(Action::Move(Some(cell))).to_string())
        }
    };
    let body = html! {
        h1 { (bean.message()) }
        (board(names, game, &cells, &Cells::default()))
        p.buttons.play {
            (button("New Game", &context.links().to_do(Action::New), false))
            @if game.status().is_over() {
                a.primary href=(context.links().to_do(Action::Rematch)) { "Rematch" } " "
            }
            (button("Undo", &context.links().to_do(Action::Undo), game.moves().is_empty()))
        }
        (score(context.state))
        (advice(context))
        (moves(context, game, None, &[]))
    };
    let links = html! {
        a href=(context.links().to_players()) { "Players" } " "
        @if context.carrier == Carrier::Link {
            a href=(Links::to_own_game()) { "My own game" }
        } @else {
            // Apart, so that a double click does not land on the way back.
            a.far href=(context.links().to_new_friend()) { "Play a friend by link" }
        }
    };
    let page = Content {
        title: words::plain_standing(names, game),
        notices: [
            notice::offer(context).or_else(|| notice::notice(context)),
            None,
        ],
        body,
        links,
    };
    frame(context, &page)
}

fn score(State { series, names }: &State) -> Markup {
    let score = series.score();
    html! {
        ul role="list" aria-label="Score" data-score={ (score.player_one) " " (score.player_two) " " (score.ties) } {
            @for player in Player::ALL {
                li { (words::player(names, player)) " " strong { (score[player]) } }
            }
            li { "Ties " strong { (score.ties) } }
        }
    }
}

/// What to do next, where the board does not make it plain.
fn advice(context: &Context<'_>) -> Markup {
    let (names, game) = (&context.state.names, context.state.game());
    let here = context
        .links()
        .to_game(context.notice.map(|_| Flag::SidesSwapped));
    let review = || {
        let decisive = game.review().last().map(|mistake| mistake.number);
        html! { a href=(context.links().to_replay(game, decisive)) { "Review this game" } }
    };
    html! {
        p.advice {
            @match (context.carrier, game.turn()) {
                (Carrier::Cookie(_), Some(_)) => {},
                (Carrier::Cookie(_), None) => {
                    (review()) " · " a href=(context.links().to_replay(game, None)) { "Share this game" }
                },
                (Carrier::Link, Some(next)) => {
                    "It is " (words::name(names, next)) "’s move. If that is you, pick a cell; "
                    "if your friend, send them " (what_to_send(&here))
                },
                (Carrier::Link, None) => {
                    "To show your friend the result, send them " (what_to_send(&here)) " " (review())
                },
            }
        }
    }
}

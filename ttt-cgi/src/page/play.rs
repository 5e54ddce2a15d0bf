//! The game.

use maud::{Markup, html};
use ttt_core::{Cell, Cells, Player, TttBean, cell_html};

use super::controls::{Button, send};
use super::frame::{Page, Parts, Preview, frame};
use super::notice::{self, Message};
use super::{Context, board::board, friend, moves::moves, words::mark};
use crate::address::{Carrier, Intent, Place, Task};
use crate::state::Action;

/// As the exam demands, its message and its cells come from the bean.
pub(crate) fn play(context: &Context) -> Page {
    let (game, people, links) = (context.here.state.game(), context.people(), &context.here);
    let bean = TttBean::from(*game);
    let cells = match context.here.carrier {
        Carrier::Cookie => bean.board_at(context.target),
        Carrier::Link(reader) if !reader.may_move(game) => {
            Cell::ALL.map(|cell| cell_html(game, cell, None))
        }
        Carrier::Link(_) => {
            bean.board_linking(|cell| links.to_do(Action::Move(Some(cell))).to_string())
        }
    };
    let message = notice::message(context);
    let standing = people.standing(game);

    let (first_line, headline) = match context.here.carrier {
        Carrier::Link(reader) => (
            friend::who_you_are(context, reader.side),
            friend::headline(context),
        ),
        Carrier::Cookie => (notice::first_line(message.as_ref()), standing.clone()),
    };
    let header = html! {
        (first_line)
        h1 { (bean.message()) }
        p.large { (headline) }
    };
    let body = html! {
        (board(game, &cells, &Cells::default()))
        p.buttons.play {
            (Button::new("New Game", links.to_do(Action::New)))
            @if game.status().is_over() {
                (Button::new("Rematch", links.to_do(Action::Rematch)).primary(context.task == Task::Play))
            }
            (Button::new("Undo", links.to_do(Action::Undo)).idle(game.moves().is_empty()))
        }
        (score(context))
        (advice(context, message.as_ref().filter(|_| context.here.carrier != Carrier::Cookie)))
        @if context.here.carrier != Carrier::Cookie { (send("Send", "The answer will come as a new link.", context.task == Task::Send)) }
        (moves(context, game, None, &[]))
    };
    let parts = Parts {
        preview: (context.here.carrier != Carrier::Cookie).then(|| Preview {
            title: standing.text.clone(),
            description: format!(
                "{}. {}",
                standing.text,
                people.score_in_words(context.here.state.series.score())
            ),
        }),
        title: standing.text,
        message,
        header,
        body,
        links: other_pages(context),
    };
    frame(context, &parts)
}

fn score(context: &Context) -> Markup {
    let score = context.here.state.series.score();
    html! {
        ul role="list" aria-label="Score" data-score={ (score.player_one) " " (score.player_two) " " (score.ties) } {
            @for player in Player::ALL {
                li { (context.people().label(player)) " " strong { (score[player]) } }
            }
            li { "Ties " strong { (score.ties) } }
        }
    }
}

/// One line about the game: who starts it, its last move, or what can follow its end.
fn advice(context: &Context, swapped: Option<&Message>) -> Markup {
    let (game, links) = (context.here.state.game(), &context.here);
    let last_step = game.moves().len();
    html! {
        div.advice { p {
            @if game.status().is_over() {
                "Rematch swaps sides: "
                @match context.here.carrier {
                    Carrier::Cookie => { (mark(Player::Two)) " becomes " (mark(Player::One)) ", and starts. " },
                    Carrier::Link(reader) if reader.side == Player::One => "your friend starts. ",
                    Carrier::Link(_) => "you start. ",
                }
                @let decisive = game.review().last().map_or(last_step, |mistake| mistake.number);
                a href=(links.to_step(game, decisive)) { "Review this game" }
                @if context.here.carrier == Carrier::Cookie {
                    " " a href=(links.to_step(game, last_step)) { "Share this game" }
                }
            } @else if let Some((mover, cell)) = game.last_move() {
                "Last move: " (mark(mover)) " " (cell.name()) ". "
                a href=(links.to_step(game, last_step)) { "Replay" }
            } @else if let Some(swapped) = swapped {
                (swapped)
            }
            @if matches!(context.here.carrier, Carrier::Link(reader) if reader.by.is_none()) && game.turn().is_some() {
                " At one screen, the other player may simply tap."
            }
        } }
    }
}

fn other_pages(context: &Context) -> Markup {
    html! {
        a href=(context.here.to_players()) { "Players" } " "
        @if context.here.carrier != Carrier::Cookie {
            a href=(Place::own_game().to_game()) { "My own game" }
        } @else {
            // Apart, so that a double click does not land on the way back.
            a.far href=(context.here.with_a_friend().to(Intent::Apply(vec![Action::Invite]))) { "Play a friend by link" }
        }
    }
}

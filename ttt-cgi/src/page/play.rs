//! The game.

use maud::{Markup, Render, html};
use ttt_core::{Cell, Cells, Player, TttBean, cell_html};

use super::controls::{Button, send};
use super::frame::{Page, Parts, Preview, frame};
use super::notice::{self, Message};
use super::{Context, board::board, friend, moves::moves, words::mark};
use crate::address::{Carrier, Intent, Place, Task};
use crate::state::Action;

/// As the exam demands, its message and its cells come from the bean.
pub(crate) fn play(context: &Context) -> Page {
    let (game, people) = (context.here.state.game(), context.people());
    let bean = TttBean::from(*game);
    let message = notice::message(context);
    let standing = people.standing(game);

    let (first_line, headline, preview) = match context.here.carrier {
        Carrier::Cookie => {
            let name = || html! { p.line { strong { "Tic-tac-toe" } } };
            (
                message.as_ref().map_or_else(name, Message::render),
                standing.clone(),
                None,
            )
        }
        Carrier::Link(reader) => {
            let score = people.score_in_words(context.here.state.series.score());
            let preview = Preview {
                title: standing.text.clone(),
                description: format!("{}. {score}", standing.text),
            };
            (
                friend::who_you_are(context, reader.side),
                friend::headline(context),
                Some(preview),
            )
        }
    };
    let parts = Parts {
        title: standing.text,
        preview,
        first_line,
        headings: html! { h1 { (bean.message()) } p.large { (headline) } },
        board: Some(board(
            game,
            &cells(context, &bean),
            &Cells::default(),
            context.quick,
        )),
        panel: html! {
            (score(context))
            (buttons(context))
            (advice(context, message.as_ref()))
            (moves(context, game, None, &[]))
        },
        links: other_pages(context),
        message,
    };
    frame(context, &parts)
}

fn cells(context: &Context, bean: &TttBean) -> [String; 9] {
    match context.here.carrier {
        Carrier::Cookie => bean.board_at(context.target),
        Carrier::Link(reader) if reader.may_move(bean.game()) => {
            bean.board_linking(|cell| context.here.to_do(Action::Move(Some(cell))).to_string())
        }
        Carrier::Link(_) => Cell::ALL.map(|cell| cell_html(bean.game(), cell, None)),
    }
}

fn score(context: &Context) -> Markup {
    let score = context.here.state.series.score();
    html! {
        ul.score role="list" aria-label="Score" data-score={ (score.player_one) " " (score.player_two) " " (score.ties) } {
            @for player in Player::ALL {
                li { (context.people().label(player)) " " strong { (score[player]) } }
            }
            li { "Ties " strong { (score.ties) } }
        }
    }
}

/// Two to a row. Those that come and go are last, so that Undo stays where it is.
fn buttons(context: &Context) -> Markup {
    let (here, game) = (&context.here, context.here.state.game());
    // No Undo leads to a finished board, and a quick one would take the taps at the edge of the
    // guarded buttons around it.
    let is_undo_quick = context.quick && !game.status().is_over();
    html! {
        div.buttons {
            (Button::new("New Game", here.to_do(Action::New)))
            (Button::new("Undo", here.to_do(Action::Undo)).quick(is_undo_quick).idle(game.moves().is_empty()))
            @if game.status().is_over() {
                (Button::new("Rematch", here.to_do(Action::Rematch)).primary(context.task == Task::Play))
            }
            @match here.carrier {
                Carrier::Link(_) => (send("Send", friend::after_sending(context), context.task == Task::Send)),
                // This page has no script, so Send is on the replay.
                Carrier::Cookie => @if game.status().is_over() {
                    (Button::new("Share this game", here.to_step(game, game.moves().len())))
                },
            }
        }
    }
}

/// One line about the game: who starts it, its last move, or what can follow its end.
fn advice(context: &Context, message: Option<&Message>) -> Markup {
    let (here, game) = (&context.here, context.here.state.game());
    let last_step = game.moves().len();
    let may_tap = match here.carrier {
        Carrier::Link(reader) if reader.by.is_none() => "Here the other player may simply tap.",
        _ => "",
    };
    html! {
        @if game.status().is_over() {
            @let decisive = game.review().last().map_or(last_step, |mistake| mistake.number);
            p.line {
                span { "Rematch swaps sides: " br; (who_would_start(here.carrier)) } " "
                a href=(here.to_step(game, decisive)) { "Review this game" }
            }
        } @else if let Some((mover, cell)) = game.last_move() {
            p.line {
                span { "Last move: " (mark(mover)) " " (cell.name()) ". " (may_tap) } " "
                a href=(here.to_step(game, last_step)) { "Replay" }
            }
        } @else if here.carrier != Carrier::Cookie {
            // The first line says who you are, so a message stands here.
            @if let Some(message) = message { (message) } @else { p.line { (may_tap) } }
        }
    }
}

fn who_would_start(carrier: Carrier) -> Markup {
    html! {
        @match carrier {
            Carrier::Cookie => { (mark(Player::Two)) " becomes " (mark(Player::One)) ", and starts." },
            Carrier::Link(reader) if reader.side == Player::One => "your friend starts.",
            Carrier::Link(_) => "you start.",
        }
    }
}

fn other_pages(context: &Context) -> Markup {
    let here = &context.here;
    html! {
        a href=(here.to_players()) { "Players" } " "
        @match here.carrier {
            Carrier::Cookie => a href=(here.with_a_friend().to(Intent::Apply(vec![Action::Invite]))) { "Play a friend by link" },
            Carrier::Link(_) => a href=(Place::own_game().to_game()) { "My own game" },
        }
    }
}

//! Two players at one terminal, on the core alone: `cargo run --example terminal`.

use std::error::Error;
use std::io::{self, BufRead, Write};

use ttt_core::{Game, Status};

fn main() -> io::Result<()> {
    let mut out = io::stdout().lock();
    // Bytes, not `lines`: input that is not UTF-8 is one more typing mistake.
    let mut lines = io::stdin().lock().split(b'\n');
    let mut game = Game::new();

    while let Some(player) = game.turn() {
        writeln!(out, "\n{}\n", game.board())?;
        write!(
            out,
            "{player} ({}), type a cell's number, undo or quit: ",
            player.mark()
        )?;
        out.flush()?;
        let Some(line) = lines.next().transpose()? else {
            break;
        };
        match String::from_utf8_lossy(&line)
            .trim()
            .to_lowercase()
            .as_str()
        {
            "quit" | "q" => break,
            "undo" | "u" => _ = game.undo(),
            cell => {
                if let Err(error) = play(&mut game, cell) {
                    writeln!(out, "Try again: {error}.")?;
                }
            }
        }
    }

    match game.status() {
        Status::Won(player) => writeln!(out, "\n{}\n\n{player} won!", game.board()),
        Status::Tied => writeln!(out, "\n{}\n\nTied!", game.board()),
        Status::Underway => writeln!(out, "\nThe game was left unfinished."),
    }
}

fn play(game: &mut Game, cell: &str) -> Result<Status, Box<dyn Error>> {
    Ok(game.play(cell.parse()?)?)
}

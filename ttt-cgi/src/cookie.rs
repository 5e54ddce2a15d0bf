//! The saved state: `ttt=1.408.2.0.1` is format 1, the moves, and the banked wins and ties.
//!
//! Visitors keep it for a year, so a new format needs a new number, and the old ones stay readable.

use std::str;

use ttt_core::{Score, Series};

use crate::{Mount, request::Values};

const YEAR_IN_SECONDS: u32 = 365 * 24 * 60 * 60;

/// What a request brought with it.
#[derive(Clone, Copy)]
pub(crate) enum Saved {
    Readable(Series),
    Unreadable,
    Missing,
}

impl Saved {
    /// The saved series, or else a fresh one.
    pub(crate) fn series(self) -> Series {
        match self {
            Self::Readable(series) => series,
            Self::Unreadable | Self::Missing => Series::default(),
        }
    }
}

/// Finds the first readable cookie of our name. Other programs' cookies may hold any bytes.
pub(crate) fn read(headers: &Values<'_>, mount: Mount) -> Saved {
    let name = name(mount);
    let mut ours = headers
        .iter()
        // Some servers join two Cookie headers with a comma.
        .flat_map(|header| header.split(|byte| matches!(byte, b';' | b',')))
        .filter_map(|pair| pair.trim_ascii().strip_prefix(name.as_bytes()))
        .filter_map(|rest| rest.trim_ascii().strip_prefix(b"="))
        .peekable();
    if ours.peek().is_none() {
        return Saved::Missing;
    }
    ours.find_map(decode)
        .map_or(Saved::Unreadable, Saved::Readable)
}

/// The value of a `Set-Cookie` header.
///
/// It has no `Path`, so it belongs to the folder that the browser sees, behind a proxy too. With
/// `SameSite=Strict`, arriving by a link from another site would lose the game.
pub(crate) fn write(series: Series, mount: Mount) -> String {
    let (name, game) = (name(mount), series.game());
    let Score {
        player_one,
        player_two,
        ties,
    } = series.bank();
    let secure = if mount.https { "; Secure" } else { "" };
    format!(
        "{name}=1.{game}.{player_one}.{player_two}.{ties}; \
         Max-Age={YEAR_IN_SECONDS}; HttpOnly; SameSite=Lax{secure}"
    )
}

/// A cookie set at `TicTacToe.jsp/` is also sent, and first, to `TicTacToe.jsp`, which cannot
/// overwrite it. Under one name, the game there would be stuck.
fn name(mount: Mount) -> String {
    match mount.depth {
        0 => "ttt".into(),
        depth => format!("ttt{depth}"),
    }
}

fn decode(value: &[u8]) -> Option<Series> {
    let value = str::from_utf8(value.trim_ascii()).ok()?;
    let ["1", moves, player_one, player_two, ties] = *value.split('.').collect::<Vec<_>>() else {
        return None;
    };
    let bank = Score {
        player_one: player_one.parse().ok()?,
        player_two: player_two.parse().ok()?,
        ties: ties.parse().ok()?,
    };
    Some(Series::from_parts(moves.parse().ok()?, bank))
}

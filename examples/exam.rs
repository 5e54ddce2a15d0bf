//! The 2004 exam and nothing more, as a CGI program: a bean, a cookie and one page.
//!
//! `cargo build --release --example exam` builds it as `target/release/examples/exam`. Install that
//! file as `TicTacToe.jsp`.
//!
//! It reads its variables and prints its response itself. `cgi::handle` would do both, but panics on
//! input that a public server does meet, such as another program's cookie `city=Zürich`.

use std::env;
use std::io::{self, Write};

use cgi::http::header::CONTENT_LENGTH;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use ttt_core::{Game, TttBean};

fn main() {
    let mut bean = TttBean::from(saved_game().unwrap_or_default());
    let mut body = String::new();
    // HEAD only asks about the page, so it plays no move and gets no body.
    if variable("REQUEST_METHOD") != "HEAD" {
        set_properties(&mut bean, &variable("QUERY_STRING"));
        body = page(&bean).into_string();
    }
    // Printing fails if the visitor has left, and then there is nobody to tell.
    _ = print(&cgi::html_response(200, body), bean.game());
}

/// A variable can hold any bytes, but those that matter here are plain text.
fn variable(name: &str) -> String {
    env::var_os(name)
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// The cookie holds the moves so far, as in `exam=408`.
fn saved_game() -> Option<Game> {
    let cookies = variable("HTTP_COOKIE");
    let mut cookies = cookies.split([';', ',']);
    let moves = cookies.find_map(|cookie| cookie.trim().strip_prefix("exam="))?;
    moves.parse().ok()
}

/// As JSP's `<jsp:setProperty property="*">` does, hands each parameter to its setter.
fn set_properties(bean: &mut TttBean, query: &str) {
    let parameters: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
    for (name, value) in parameters {
        match (name.as_str(), value.parse()) {
            ("move", Ok(cell)) => bean.set_move(cell),
            ("new", _) => bean.set_new(),
            _ => {}
        }
    }
}

fn page(bean: &TttBean) -> Markup {
    html! {
        (DOCTYPE)
        title { "Tic-tac-toe" }
        h1 { (bean.message()) }
        table {
            @for row in bean.board().chunks(3) {
                tr { @for cell in row { td { (PreEscaped(cell)) } } }
            }
        }
        a href="TicTacToe.jsp?new" { "New Game" }
    }
}

fn print(response: &cgi::Response, game: &Game) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "Status: {}", response.status())?;
    // The server knows best how to say where the page ends.
    for (name, value) in response
        .headers()
        .iter()
        .filter(|(name, _)| *name != CONTENT_LENGTH)
    {
        writeln!(out, "{name}: {}", value.to_str().unwrap_or_default())?;
    }
    writeln!(out, "set-cookie: exam={game}")?;
    writeln!(out, "cache-control: no-store, no-cache\n")?;
    out.write_all(response.body())
}

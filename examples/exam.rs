//! The 2004 exam and nothing more, as a CGI program: a bean, a cookie and one page.
//!
//! Build it with `cargo build --example exam`, and install it as `TicTacToe.jsp`.

use cgi::http::{HeaderValue, header};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use ttt_core::{Game, TttBean};

fn main() {
    // This runner panics on input that a public server does meet, such as another program's cookie
    // `city=Zürich`. That is why the real program, `ttt-cgi`, has a gateway of its own.
    cgi::handle(|request| respond(&request));
}

fn respond(request: &cgi::Request) -> cgi::Response {
    let mut bean = TttBean::from(saved_game(request).unwrap_or_default());

    // As JSP's `<jsp:setProperty property="*">` does, hand each parameter to its setter.
    let query = request.uri().query().unwrap_or_default();
    let parameters: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
    for (name, value) in parameters {
        match (name.as_str(), value.parse()) {
            ("move", Ok(cell)) => bean.set_move(cell),
            ("new", _) => bean.set_new(),
            _ => {}
        }
    }

    let mut response = cgi::html_response(200, page(&bean));
    let cookie = HeaderValue::try_from(format!("exam={}", bean.game()));
    let headers = response.headers_mut();
    headers.insert(header::SET_COOKIE, cookie.expect("a game is only digits"));
    headers.insert(
        header::CACHE_CONTROL,
        HeaderValue::from_static("no-store, no-cache"),
    );
    response
}

/// The cookie holds the moves so far, as in `exam=408`.
fn saved_game(request: &cgi::Request) -> Option<Game> {
    let cookies = request.headers().get(header::COOKIE)?.to_str().ok()?;
    let moves = cookies
        .split(';')
        .find_map(|cookie| cookie.trim().strip_prefix("exam="))?;
    moves.parse().ok()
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

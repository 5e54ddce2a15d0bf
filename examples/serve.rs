//! The game on a server of its own: `cargo run --example serve [ADDRESS]`.

use std::hash::{BuildHasher, RandomState};
use std::{env, io, process::ExitCode};

use axum::extract::{RawQuery, Request};
use axum::response::{Redirect, Response};
use axum::{Router, body::Body, routing::any};
use tokio::net::TcpListener;
use ttt_cgi::{Mount, respond};

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    let address = env::args()
        .nth(1)
        .unwrap_or_else(|| "127.0.0.1:8080".into());
    let Err(error) = serve(&address).await else {
        return ExitCode::SUCCESS;
    };
    eprintln!("Cannot listen on {address}: {error}.");
    eprintln!("Name another address, such as: cargo run --example serve 127.0.0.1:8081");
    ExitCode::FAILURE
}

async fn serve(address: &str) -> io::Result<()> {
    let listener = TcpListener::bind(address).await?;
    println!("Play at http://{}/", listener.local_addr()?);
    let routes = Router::new()
        .route("/TicTacToe.jsp", any(game))
        .fallback(to_the_game);
    axum::serve(listener, routes).await
}

async fn game(request: Request) -> Response {
    let mut mount = Mount::default();
    mount.random = Some(RandomState::new().hash_one(()));
    respond(&request.map(|_unread| Vec::new()), mount).map(Body::from)
}

async fn to_the_game(RawQuery(query): RawQuery) -> Redirect {
    let query = query.map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::to(&format!("/TicTacToe.jsp{query}"))
}

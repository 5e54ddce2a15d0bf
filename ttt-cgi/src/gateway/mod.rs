//! The program as a process, and its only I/O: the environment comes in, and bytes go out.
//!
//! We make the `cgi` crate's `Request` and print its `Response` ourselves. In version 0.8, its own
//! runner panics on what real servers send: another program's cookie `city=Zürich`, a variable that
//! is not UTF-8, `SERVER_PROTOCOL=HTTP/2`, a raw space in the query, a short body or a closed pipe.
//! It also takes the query from before a rewrite, and sends a body for HEAD.

mod environment;
mod output;

use std::{env, ffi::OsStr, process::ExitCode};

use crate::handler::respond;

const USAGE: &str = include_str!("usage.txt");
const VERSION: &str = concat!("ttt-cgi ", env!("CARGO_PKG_VERSION"), "\n");

/// Runs the executable: answers the CGI request in the environment or, outside a web server,
/// `--help` and `--version`. It never reads standard input.
pub fn run() -> ExitCode {
    match env::args_os().nth(1) {
        // Servers pass a query such as `?--help` as arguments, so under one there are no options.
        Some(option) if !environment::is_under_server() => answer_option(&option),
        _ => answer_request(),
    }
}

fn answer_request() -> ExitCode {
    let response = respond(&environment::request(), environment::mount());
    output::exit_code(output::print_response(&response))
}

fn answer_option(option: &OsStr) -> ExitCode {
    match &*option.to_string_lossy() {
        "--help" | "-h" => output::exit_code(output::print(USAGE.as_bytes())),
        "--version" | "-V" => output::exit_code(output::print(VERSION.as_bytes())),
        unknown => {
            output::complain(&format!("unknown option '{unknown}'; try --help"));
            ExitCode::from(2)
        }
    }
}

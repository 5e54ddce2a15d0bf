//! The program as a process: its arguments, its output and its exit code.

use std::io::{self, ErrorKind, Write};
use std::{env, ffi::OsString, process::ExitCode};

use crate::{gateway, handler::handle};

const USAGE: &str = include_str!("usage.txt");
const VERSION: &str = concat!("ttt-cgi ", env!("CARGO_PKG_VERSION"), "\n");

/// Runs the executable: answers the CGI request in the environment or, outside a web server,
/// `--help` and `--version`. It never reads standard input.
pub fn run() -> ExitCode {
    let Some(option) = option() else {
        let response = handle(&gateway::request(), gateway::mount());
        return print(&gateway::serialize(response));
    };
    match option.to_str() {
        Some("--help" | "-h") => print(USAGE.as_bytes()),
        Some("--version" | "-V") => print(VERSION.as_bytes()),
        _ => {
            complain(&format!(
                "unknown option '{}'; try --help",
                option.to_string_lossy()
            ));
            ExitCode::from(2)
        }
    }
}

/// Servers pass a query such as `?--help` as arguments, so under one there are no options.
fn option() -> Option<OsString> {
    if gateway::is_under_server() {
        None
    } else {
        env::args_os().nth(1)
    }
}

fn print(output: &[u8]) -> ExitCode {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(output).and_then(|()| stdout.flush()) {
        // A closed pipe only means that the visitor has left.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("cannot write the reply: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// `eprintln!` would panic if standard error were closed too.
fn complain(message: &str) {
    let _nowhere_to_report = writeln!(io::stderr(), "ttt-cgi: {message}");
}

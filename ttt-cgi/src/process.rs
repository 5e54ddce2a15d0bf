//! The program as a process: its arguments, its output and its exit code.

use std::io::{self, ErrorKind, IoSlice, Write};
use std::{env, ffi::OsString, process::ExitCode};

use cgi::http::Method;

use crate::{gateway, handler::handle};

const USAGE: &str = include_str!("usage.txt");
const VERSION: &str = concat!("ttt-cgi ", env!("CARGO_PKG_VERSION"), "\n");

/// Runs the executable: answers the CGI request in the environment or, outside a web server,
/// `--help` and `--version`. It never reads standard input.
pub fn run() -> ExitCode {
    let Some(option) = option() else {
        return answer();
    };
    match option.to_str() {
        Some("--help" | "-h") => print([USAGE]),
        Some("--version" | "-V") => print([VERSION]),
        _ => {
            complain(&format!(
                "unknown option '{}'; try --help",
                option.to_string_lossy()
            ));
            ExitCode::from(2)
        }
    }
}

fn answer() -> ExitCode {
    let request = gateway::request();
    let reply = handle(&request, gateway::mount());
    let head = gateway::head(&reply);
    if request.method == Method::HEAD {
        return print([&head]);
    }
    let [start, style, rest] = reply.page.parts();
    print([&head, start, style, rest])
}

/// Servers pass a query such as `?--help` as arguments, so under one there are no options.
fn option() -> Option<OsString> {
    if gateway::is_under_server() {
        None
    } else {
        env::args_os().nth(1)
    }
}

fn print<const N: usize>(parts: [&str; N]) -> ExitCode {
    match write_at_once(&mut parts.map(|part| IoSlice::new(part.as_bytes()))) {
        // A closed pipe only means that the visitor has left.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("cannot write the reply: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// In one call, and without joining them: in a process this short, fresh memory is the main cost.
fn write_at_once(mut parts: &mut [IoSlice<'_>]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    while !parts.is_empty() {
        match stdout.write_vectored(parts)? {
            0 => return Err(ErrorKind::WriteZero.into()),
            written => IoSlice::advance_slices(&mut parts, written),
        }
    }
    stdout.flush()
}

/// `eprintln!` would panic if standard error were closed too.
fn complain(message: &str) {
    let _nowhere_to_report = writeln!(io::stderr(), "ttt-cgi: {message}");
}

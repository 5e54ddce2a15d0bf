//! From a response to standard output.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use cgi::http::header::CONTENT_LENGTH;

/// Prints the status, the headers and the body, as RFC 3875 has them.
pub(super) fn print_response(response: &cgi::Response) -> io::Result<()> {
    // BusyBox sees the status only on the first line.
    let mut head = format!("Status: {}\r\n", response.status()).into_bytes();
    for (name, value) in response.headers() {
        // BusyBox also closes each connection without saying so. A client that was told the length
        // would not wait for that, and would send its next request into the closed connection.
        if name != CONTENT_LENGTH {
            write!(head, "{name}: ")?;
            head.extend(value.as_bytes());
            head.extend(b"\r\n");
        }
    }
    head.extend(b"\r\n");
    print(&head)?;
    print(response.body())
}

pub(super) fn print(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    stdout.flush()
}

pub(super) fn exit_code(printed: io::Result<()>) -> ExitCode {
    match printed {
        // A closed pipe only means that the visitor has left.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            complain(&format!("cannot write the reply: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Writes to standard error. `eprintln!` would panic if that were closed.
pub(super) fn complain(message: &str) {
    let _nowhere_to_report = writeln!(io::stderr(), "ttt-cgi: {message}");
}

//! From a response to standard output.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use cgi::http::header::CONTENT_LENGTH;

/// The status, the headers and the body, as RFC 3875 has them.
pub(super) fn in_cgi_form(response: &cgi::Response) -> Vec<u8> {
    // BusyBox sees the status only on the first line.
    let mut bytes = format!("Status: {}\r\n", response.status()).into_bytes();
    for (name, value) in response.headers() {
        // BusyBox also closes each connection without saying so. A client that was told the length
        // would not wait for that, and would send its next request into the closed connection.
        if name != CONTENT_LENGTH {
            bytes.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
        }
    }
    bytes.extend(b"\r\n");
    bytes.extend(response.body());
    bytes
}

pub(super) fn print(bytes: &[u8]) -> ExitCode {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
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

//! CGI itself: odd environments, methods, limits and pipes.

use std::process::Stdio;

use ttt_tests::{Call, wait_until};

use crate::VERY_LONG;

fn a_move() -> Call {
    Call::new("move=0")
        .after("4")
        .var("SCRIPT_NAME", "/ttt.cgi")
}

pub const ODD_VARIABLES: [(&str, &[u8]); 15] = [
    ("PATH_TRANSLATED", "/home/josé".as_bytes()),
    ("LATIN", b"\xe9\xff"),
    ("HTTP_USER_AGENT", b"Z\xfcrich"),
    ("HTTP_PURPOSE", b"\xff\n"),
    ("SERVER_PROTOCOL", b"HTTP/2"),
    ("SERVER_PROTOCOL", b"HTTP/3"),
    ("SERVER_PROTOCOL", b"HTTP/3.0"),
    ("SERVER_PROTOCOL", b"INCLUDED"),
    ("SERVER_PROTOCOL", b""),
    ("REQUEST_METHOD", b""),
    ("REQUEST_URI", b""),
    ("REQUEST_URI", b"/before the \"rewrite\"?move=8"),
    ("PATH_INFO", b"a b\xff"),
    ("CONTENT_LENGTH", b"99999999999999"),
    ("CONTENT_LENGTH", b"many"),
];

#[test]
fn no_odd_variable_changes_the_reply() {
    for (name, value) in ODD_VARIABLES {
        assert_eq!(a_move().var(name, value).run(), a_move().run(), "{name}");
    }
}

#[test]
fn it_never_waits_for_standard_input() {
    for method in ["GET", "POST"] {
        let mut call = a_move()
            .var("REQUEST_METHOD", method)
            .var("CONTENT_LENGTH", "10");
        let mut child = call
            .0
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        wait_until("it ends", || child.try_wait().unwrap().is_some());
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    assert_a_closed_pipe_is_no_error(a_move());
}

pub fn assert_a_closed_pipe_is_no_error(mut call: Call) {
    // The input of a process that has ended. `io::pipe` is younger than our oldest Rust.
    let mut reader = a_move()
        .0
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let writer = reader.stdin.take().unwrap();
    reader.wait().unwrap();
    let output = call.0.stdout(writer).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error_that_names_its_cause() {
    let full_disk = std::fs::File::options().write(true).open("/dev/full");
    let output = a_move().0.stdout(full_disk.unwrap()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.starts_with("ttt-cgi: cannot write the reply: No space"),
        "{message}"
    );
}

#[test]
fn head_gets_the_headers_of_get_but_no_cookie_and_no_body() {
    for query in ["", "move=0", "game=4", "game=44", &"x".repeat(9000)] {
        let mut get = Call::new(query).after("4").run();
        get.headers.remove("set-cookie");
        get.page.0.clear();
        assert_eq!(
            Call::new(query)
                .after("4")
                .var("REQUEST_METHOD", "HEAD")
                .run(),
            get
        );
    }
}

#[test]
fn other_methods_get_405() {
    for method in ["POST", "PUT", "DELETE", "OPTIONS", "get", "no method", "é"] {
        let reply = a_move().var("REQUEST_METHOD", method).run();
        assert_eq!(
            (reply.status, reply.header("allow")),
            (405, Some("GET, HEAD")),
            "{method}"
        );
        assert_eq!(reply.cookie(), None);
        assert!(reply.page.says("only GET and HEAD"));
    }
}

#[test]
fn the_limit_of_a_query_is_8192_bytes_as_sent() {
    // Windows has no variable that is not text.
    for filler in [b'x', b' ', if cfg!(unix) { 0xff } else { b'"' }] {
        let ask = |length| {
            let mut query = b"move=0&pad=".to_vec();
            query.resize(length, filler);
            Call::new(query).after("4").run()
        };
        assert_eq!(ask(8192).cookie(), Some("ttt=1.40.0.0.0"));
        for reply in [ask(8193), ask(VERY_LONG)] {
            assert_eq!((reply.status, reply.cookie()), (414, None));
            assert!(reply.page.says("too long"));
        }
    }
}

#[test]
fn a_prefetch_changes_nothing() {
    for (name, value) in [
        ("HTTP_SEC_PURPOSE", "prefetch;prerender"),
        ("HTTP_PURPOSE", "Prefetch"),
        ("HTTP_X_MOZ", "prefetch"),
    ] {
        for query in ["move=0", "new", "undo", "reset", "load=1", "friend&invite"] {
            let reply = Call::new(query).after("4").var(name, value).run();
            assert_eq!((reply.status, reply.cookie()), (503, None));
            assert!(reply.page.says("prefetch"));
        }
        // A view sets a cookie only if no readable one came.
        for query in ["play", "game=4", "sender=O&by=481516&friend&score=0.0.0"] {
            for cookie in ["", "ttt=junk"] {
                let call = || Call::new(query).cookies(cookie);
                assert!(call().run().cookie().is_some());
                let reply = call().var(name, value).run();
                assert_eq!((reply.status, reply.cookie()), (200, None));
            }
        }
        let by_link = Call::new("friend&move=4").var(name, value).run();
        assert_eq!((by_link.status, by_link.cookie()), (303, None));
    }
}

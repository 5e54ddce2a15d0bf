//! The executable's arguments.

use ttt_tests::{Call, os_string, output_of};

#[test]
fn outside_a_server_it_has_help_and_a_version() {
    let help = output_of(Call::new("").0.arg("--help"));
    assert!(
        help.contains("Usage: ttt-cgi") && help.contains("install -D"),
        "{help}"
    );
    let version = output_of(Call::new("").0.arg("--version"));
    assert_eq!(version, format!("ttt-cgi {}\n", env!("CARGO_PKG_VERSION")));
    assert_eq!(output_of(Call::new("").0.arg("-h")), help);
    assert_eq!(output_of(Call::new("").0.arg("-V")), version);
}

#[test]
fn outside_a_server_an_unknown_option_is_an_error() {
    let output = Call::new("").0.arg(os_string(b"--\xff")).output().unwrap();
    assert_eq!((output.status.code(), output.stdout), (Some(2), Vec::new()));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("try --help")
    );
}

#[test]
fn under_a_server_it_ignores_its_arguments() {
    for (name, value) in [
        ("GATEWAY_INTERFACE", "CGI/1.1"),
        ("REQUEST_METHOD", "GET"),
        ("REQUEST_METHOD", ""),
    ] {
        for argument in [&b"--help"[..], b"--version", b"new", b"\xff"] {
            let mut call = Call::new("").after("4").var(name, value);
            call.0.arg(os_string(argument));
            assert_eq!(call.run(), Call::new("").after("4").run());
        }
    }
}

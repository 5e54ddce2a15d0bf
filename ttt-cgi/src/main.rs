//! The executable. All that it does is in the library.

fn main() -> std::process::ExitCode {
    ttt_cgi::run()
}

use ttt_core::LinkTarget;

/// How the program is reached. The default is `TicTacToe.jsp` over plain HTTP.
///
/// # Examples
///
/// ```
/// let mut mount = ttt_cgi::Mount::default();
/// mount.target = ttt_cgi::LinkTarget::SamePage;
/// mount.https = true;
///
/// let response = ttt_cgi::respond(&ttt_cgi::http::Request::default(), mount);
/// assert!(response.headers()["Set-Cookie"].as_bytes().ends_with(b"; Secure"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mount {
    /// Where the empty cells link to. `Jsp` is right only if the address ends in `/TicTacToe.jsp`.
    pub target: LinkTarget,
    /// How many more slashes the address has than the program's plain one. It names the cookie:
    /// `ttt` for none, then `ttt1`, `ttt2` and so on.
    pub depth: usize,
    /// Whether the visitor came over HTTPS, which makes the cookie `Secure`.
    pub https: bool,
}

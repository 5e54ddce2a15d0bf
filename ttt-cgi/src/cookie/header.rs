//! The `Cookie` and `Set-Cookie` headers. The `cookie` crate takes only text, and another program's
//! cookie can hold any bytes.

use crate::request::Mount;

const YEAR_IN_SECONDS: u32 = 365 * 24 * 60 * 60;

/// The value of each `name=value` in these `Cookie` headers.
pub(super) fn values_named<'a>(name: &str, headers: &[&'a [u8]]) -> Vec<&'a [u8]> {
    headers
        .iter()
        // Some servers join two headers with a comma.
        .flat_map(|header| header.split(|byte| matches!(byte, b';' | b',')))
        .filter_map(|pair| pair.trim_ascii().strip_prefix(name.as_bytes()))
        .filter_map(|rest| rest.trim_ascii().strip_prefix(b"="))
        .map(<[u8]>::trim_ascii)
        .collect()
}

/// The value of a `Set-Cookie` header.
///
/// It has no `Path`, so it belongs to the folder that the browser sees, behind a proxy too. With
/// `SameSite=Strict`, a visitor who came by a link from another site would lose the game.
pub(super) fn set(name: &str, value: &str, mount: Mount) -> String {
    let secure = if mount.https { "; Secure" } else { "" };
    format!("{name}={value}; Max-Age={YEAR_IN_SECONDS}; HttpOnly; SameSite=Lax{secure}")
}

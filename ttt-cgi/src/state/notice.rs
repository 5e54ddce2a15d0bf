//! What a page can report. The handler picks one, and `page/notice.rs` puts it into words.

/// Something that has just happened.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notice {
    /// The saved state could not be read.
    FreshGame,
    NeedsCookies,
    SidesSwapped,
}

//! What a page can report. The handler picks one, and `page/notice.rs` puts it into words.

use super::Loss;

/// Something that has just happened.
pub(crate) enum Notice {
    /// The saved state could not be read.
    FreshGame,
    NeedsCookies,
    SidesSwapped,
    /// These are on offer.
    Lost(Vec<Loss>),
}

//! Chat and mail programs damage links, so reading has help: `pasted` and `lines` repair what they
//! can, and `mail` and `split` find what must be refused.

pub(super) mod lines;
pub(super) mod mail;
pub(super) mod pasted;
pub(super) mod split;

/// A key and its value as they came, but decoded. The key may be damaged, or another program's.
pub(super) type SentPair = (String, String);

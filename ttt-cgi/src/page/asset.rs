//! The files that a page loads. The program serves each at an address such as `?style=1a2b3c4d`.
//!
//! They are not in the page itself, because a site's own Content-Security-Policy would block them
//! there. Nearly every policy allows a file from the same site.

use maud::Render;

/// It renders as its address.
pub(crate) struct Asset {
    key: &'static str,
    /// `build.rs` makes it from the text, so a new text has a new address.
    tag: &'static str,
    pub(crate) content_type: &'static str,
    pub(crate) text: &'static str,
}

pub(super) const STYLE: Asset = Asset {
    key: "style",
    tag: env!("STYLE_TAG"),
    content_type: "text/css; charset=utf-8",
    text: include_str!("style.css"),
};

pub(super) const SCRIPT: Asset = Asset {
    key: "script",
    tag: env!("SCRIPT_TAG"),
    content_type: "text/javascript; charset=utf-8",
    text: include_str!("send.js"),
};

pub(super) const ICON: Asset = Asset {
    key: "icon",
    tag: env!("ICON_TAG"),
    content_type: "image/svg+xml",
    text: include_str!("icon.svg"),
};

/// Whose tag an address has.
#[derive(Clone, Copy)]
pub(crate) enum Release {
    This,
    /// A page that was made just before an upgrade, or by another machine during one, asks for it.
    Other,
}

impl Asset {
    /// The file that a query asks for. The query must be a key and a tag and nothing else, because
    /// another program may add a key such as `style=dark` to a game's link.
    pub(crate) fn asked_for(query: &str) -> Option<(Self, Release)> {
        let (key, tag) = query.split_once('=')?;
        let asset = [STYLE, SCRIPT, ICON]
            .into_iter()
            .find(|asset| asset.key == key)?;
        if tag == asset.tag {
            Some((asset, Release::This))
        } else if is_tag(tag) {
            Some((asset, Release::Other))
        } else {
            None
        }
    }
}

fn is_tag(text: &str) -> bool {
    text.len() == 8 && text.chars().all(|c| matches!(c, '0'..='9' | 'a'..='f'))
}

impl Render for Asset {
    fn render_to(&self, page: &mut String) {
        page.extend(["?", self.key, "=", self.tag]);
    }
}

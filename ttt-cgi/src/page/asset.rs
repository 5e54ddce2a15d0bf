//! The files that a page loads. The program serves each at an address such as `?style=1a2b3c4d`.
//!
//! They are not in the page itself, because a site's own Content-Security-Policy would block them
//! there. Nearly every policy allows a file from the same site.

use maud::Render;

use crate::address;

/// It renders as its address.
pub(crate) struct Asset {
    key: &'static str,
    /// `build.rs` makes it from the text, so a new text has a new address.
    tag: &'static str,
    /// What a browser calls it when it saves the page.
    pub(crate) file_name: &'static str,
    pub(crate) content_type: &'static str,
    pub(crate) text: &'static str,
}

pub(super) const STYLE: Asset = Asset {
    key: "style",
    tag: env!("STYLE_TAG"),
    file_name: "style.css",
    content_type: "text/css; charset=utf-8",
    text: include_str!("style.css"),
};

pub(super) const SCRIPT: Asset = Asset {
    key: "script",
    tag: env!("SCRIPT_TAG"),
    file_name: "send.js",
    content_type: "text/javascript; charset=utf-8",
    text: include_str!("send.js"),
};

pub(super) const ICON: Asset = Asset {
    key: "icon",
    tag: env!("ICON_TAG"),
    file_name: "icon.svg",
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
    /// A query asks for a file if it has that file's key with a tag, and none of the game's keys.
    /// Other keys do not matter, because a site's rewrite may add its own.
    pub(crate) fn asked_for(query: &str) -> Option<(Self, Release)> {
        let pairs: Vec<(String, String)> = serde_urlencoded::from_str(query).ok()?;
        let file = pairs.iter().find_map(|(key, tag)| Self::named(key, tag))?;
        (!address::has_game_key(query)).then_some(file)
    }

    /// Gives `None` for another program's pair, such as `style=dark`.
    fn named(key: &str, tag: &str) -> Option<(Self, Release)> {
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

//! Every kind of page, on every kind of screen.

use serde_json::json;

use crate::browser::Browser;

/// Each page with a board: its name, its query, and the cookie that leads to it.
pub const STATES: [(&str, &str, Option<&str>); 10] = [
    ("empty", "", None),
    ("underway", "", Some("1.408.2.1.0")),
    ("won", "", Some("1.40216.1.1.1")),
    ("won by X", "", Some("1.031485.0.0.4294967295")),
    ("won twice", "", Some("1.142538670.0.0.0")),
    ("tied", "", Some("1.012435768.0.0.0")),
    ("replay", "game=031485&at=4", None),
    ("replay's end", "game=031485", None),
    ("no cookies", "check", None),
    ("unreadable", "", Some("junk")),
];

pub const PHONE: (u32, u32) = (320, 568);
pub const SIDEWAYS: (u32, u32) = (568, 320);
pub const DESKTOP: (u32, u32) = (1280, 800);

impl Browser {
    pub fn set_screen(&self, (width, height): (u32, u32), theme: &str) {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600 });
        self.devtools("Emulation.setDeviceMetricsOverride", metrics);
        let features = json!([{ "name": "prefers-color-scheme", "value": theme }]);
        self.devtools(
            "Emulation.setEmulatedMedia",
            json!({ "features": features }),
        );
    }

    /// Opens each of `STATES`, and gives its name to `check`.
    pub fn in_each_state(&self, address: &str, mut check: impl FnMut(&str)) {
        for (name, query, cookie) in STATES {
            self.devtools("Network.clearBrowserCookies", json!({}));
            if let Some(value) = cookie {
                let cookie =
                    json!({ "name": "ttt", "value": value, "url": address, "path": "/ttt" });
                self.devtools("Network.setCookie", cookie);
            }
            let page = self.open(&format!("{address}?{query}"));
            assert_eq!(page.says("could not be read"), name == "unreadable");
            check(name);
        }
    }
}

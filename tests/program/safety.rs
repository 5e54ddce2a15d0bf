//! The headers on every reply, and request text that must stay text.

use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use ttt_tests::Call;

#[test]
fn every_kind_of_reply_is_uncached_unsniffed_locked_down_and_not_for_robots() {
    for call in [
        Call::new(""),
        Call::new("move=4"),
        Call::new("players"),
        Call::new("game=4"),
        Call::new("game=44"),
        Call::new("x".repeat(9000)),
        Call::new("").var("REQUEST_METHOD", "POST"),
        Call::new("new").var("HTTP_PURPOSE", "prefetch"),
    ] {
        let reply = call.run();
        assert_eq!(
            reply.header("content-type"),
            Some("text/html; charset=utf-8")
        );
        assert_eq!(reply.header("cache-control"), Some("no-store, no-cache"));
        assert_eq!(reply.header("vary"), Some("*"));
        assert_eq!(reply.header("x-accel-expires"), Some("0"));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("x-robots-tag"), Some("nofollow"));
        assert_eq!(
            reply.page.attributes("meta[name=robots]", "content"),
            ["nofollow"]
        );

        let policy = reply
            .header("content-security-policy")
            .unwrap()
            .split([' ', ';']);
        let script = reply.page.texts("script").first().map(|_| "script-src");
        let mut rest: Vec<_> = policy
            .filter(|word| !word.is_empty() && !word.starts_with("'sha256-"))
            .collect();
        if script.is_some() {
            assert_eq!([rest.pop(), rest.pop()], [Some("'self'"), script]);
        }
        assert_eq!(
            rest,
            [
                "default-src",
                "'none'",
                "style-src",
                "'unsafe-hashes'",
                "'self'",
                "img-src",
                "'self'",
                "form-action",
                "'self'",
                "base-uri",
                "'none'"
            ]
        );
    }
}

#[test]
fn no_variable_reaches_the_reply() {
    let reply_to = |text: &str| {
        let names = [
            "REQUEST_URI",
            "SCRIPT_NAME",
            "PATH_INFO",
            "HTTP_HOST",
            "HTTP_REFERER",
            "HTTP_COOKIE",
        ];
        let call = Call::new(format!("move={text}&{text}"));
        names
            .into_iter()
            .fold(call, |call, name| call.var(name, text))
            .run()
    };
    assert_eq!(reply_to("/'\"><b>\r\nSet-Cookie: a=b"), reply_to("/plain"));
}

#[test]
fn a_quoted_move_stays_text() {
    let page = Call::new("game=4,<i>%26lt%00x").run().page;
    assert!(page.says(r#"move 2 ("<i>&lt\0x")"#));
    assert!(page.texts("i").is_empty());
}

#[test]
fn the_policy_has_the_hash_of_each_style_and_script_in_the_page_and_no_other() {
    for (query, scripts) in [("", 0), ("friend=04", 1), ("game=04", 1)] {
        let reply = Call::new(query).after("04").run();
        let page = &reply.page;
        assert_eq!(page.texts("script").len(), scripts);
        let texts = [
            page.texts("style"),
            page.attributes("[style]", "style"),
            page.texts("script:not([src])"),
        ];
        let hash = |text| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)));
        let policy = reply.header("content-security-policy").unwrap();
        let hashes = policy
            .split([' ', ';'])
            .filter(|word| word.contains("sha256"));
        assert_eq!(
            hashes.collect::<Vec<_>>(),
            texts.concat().iter().map(hash).collect::<Vec<_>>()
        );
    }
}

/// No engine that the tests can run has this property, so only its presence is checked.
#[test]
fn links_have_no_preview_on_a_long_press() {
    let style = Call::new("").run().page.stylesheet();
    let rule = style.lines().find(|line| line.starts_with("a {")).unwrap();
    assert!(rule.contains("-webkit-touch-callout: none"));
}

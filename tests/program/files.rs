//! The stylesheet, the script and the icon, which the executable serves itself.

use sha2::{Digest, Sha256};
use ttt_tests::Call;

/// The query of each file, as a game by link has it.
fn queries() -> [String; 3] {
    let addresses: [String; 3] = Call::new("friend").run().page.files().try_into().unwrap();
    addresses.map(|address| address.strip_prefix('?').unwrap().into())
}

#[test]
fn each_file_has_its_type_is_kept_for_a_year_and_sets_no_cookie() {
    let types = [
        "text/css; charset=utf-8",
        "text/javascript; charset=utf-8",
        "image/svg+xml",
    ];
    for (query, content_type) in queries().iter().zip(types) {
        let reply = Call::new(query).run();
        assert_eq!((reply.status, reply.cookie()), (200, None));
        assert_eq!(reply.header("content-type"), Some(content_type));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(
            reply.header("cache-control"),
            Some("private, max-age=31536000, immutable")
        );
        assert_eq!(reply.header("vary"), None);
        assert_eq!(reply.header("x-accel-expires"), None);
        for (name, value) in [
            ("HTTP_COOKIE", "ttt=junk"),
            ("HTTP_SEC_PURPOSE", "prefetch"),
            ("HTTP_SEC_FETCH_SITE", "cross-site"),
        ] {
            assert_eq!(Call::new(query).var(name, value).run(), reply, "{name}");
        }
    }
}

/// Chromium's "Save page" names each file after its address, unless it is told a name. From the disk,
/// it then loads no stylesheet without `.css`.
#[test]
fn each_file_has_a_name_to_be_saved_under() {
    for (query, name) in queries().iter().zip(["style.css", "send.js", "icon.svg"]) {
        let reply = Call::new(query).run();
        let expected = format!("inline; filename={name}");
        assert_eq!(reply.header("content-disposition"), Some(&*expected));
    }
}

#[test]
fn a_files_tag_comes_from_its_content() {
    for query in queries() {
        let hash = format!("{:x}", Sha256::digest(Call::new(&query).run().page.0));
        assert_eq!(query.split_once('=').unwrap().1, &hash[..8]);
    }
}

#[test]
fn another_releases_tag_gets_todays_file_which_is_not_kept() {
    for query in queries() {
        let (key, _) = query.split_once('=').unwrap();
        let mut other = Call::new(format!("{key}=1a2b3c4d")).run();
        let mut todays = Call::new(&query).run();
        assert_eq!(
            other.headers.remove("cache-control").unwrap(),
            "no-store, no-cache"
        );
        todays.headers.remove("cache-control");
        assert_eq!(other, todays);
    }
}

#[test]
fn keys_that_a_sites_rewrite_adds_leave_a_files_address_as_it_is() {
    for file in queries() {
        let (key, _) = file.split_once('=').unwrap();
        for query in [
            format!("{file}&"),
            format!("path=&{file}"),
            format!("q=/games/ttt/&{file}&lang=en"),
            format!("{key}=dark&{file}"),
        ] {
            assert!(Call::new(&query).run() == Call::new(&file).run(), "{query}");
        }
    }
}

#[test]
fn a_files_address_does_not_hide_a_damaged_link_or_a_long_query() {
    let long = format!("path={}", "a".repeat(9000));
    for file in queries() {
        for (rest, status) in [("friend@8", 400), ("sender=O", 400), (&long, 414)] {
            assert_eq!(Call::new(format!("{rest}&{file}")).run().status, status);
        }
    }
}

#[test]
fn a_query_without_a_files_address_or_with_a_key_of_the_games_shows_the_game() {
    for file in queries() {
        let (key, tag) = file.split_once('=').unwrap();
        for (query, same_as) in [
            (key.into(), ""),
            (format!("{key}="), ""),
            (format!("{key}=dark"), ""),
            (format!("{key}=midnight"), ""),
            (format!("{key}={}", &tag[1..]), ""),
            (format!("{file}0"), ""),
            (format!("my{file}"), ""),
            (file.to_uppercase(), ""),
            (format!("friend=4&{file}"), "friend=4"),
            (format!("{file}&move=4"), "move=4"),
            (format!("path=&{file}&amp;Friend=4"), "friend=4"),
        ] {
            assert_eq!(Call::new(&query).run(), Call::new(same_as).run(), "{query}");
        }
    }
}

#[test]
fn head_and_other_methods_are_answered_as_for_a_page() {
    let by = |method, query: &str| Call::new(query).var("REQUEST_METHOD", method).run();
    for query in queries() {
        let mut get = by("GET", &query);
        get.page.0.clear();
        assert_eq!(by("HEAD", &query), get);
        assert_eq!(by("POST", &query), by("POST", ""));
    }
}

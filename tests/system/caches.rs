//! A site that tells caches to keep every reply. Apache puts its header in place of the game's own.

use ttt_tests::{Daemon, EMPTY, Site, Visitor, output_of};

use crate::browser::Browser;

/// Debian's Apache with that line, and with a cache of its own that all visitors share.
fn caching_site() -> (Site, Daemon) {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.install_debians_apache();
    let rules = format!(
        r#"Header always set Cache-Control "max-age=600, public"
        CacheRoot {}
        CacheEnable disk /
        CacheHeader on"#,
        site.path("cache").display()
    );
    let config = site.example("apache.conf") + rules.as_str();
    site.write("apache2/conf-enabled/ttt.conf", &config);
    let mut shell = site.debian_shell("a2enmod cgid headers cache_disk; mkdir -m 777 cache");
    output_of(shell.current_dir(site.path("")));
    let apache = site.debians_apache();
    (site, apache)
}

#[test]
fn every_browser_shows_each_move_although_the_site_says_to_keep_its_pages() {
    for start in [Browser::start, Browser::firefox, Browser::webkit] {
        let (site, _apache) = caching_site();
        let browser = start(&site);
        browser.open(&site.url("/ttt/TicTacToe.jsp"));
        // The second game asks for the very addresses of the first.
        for _ in 0..2 {
            assert_eq!(browser.play("408").board(), "X__ _O_ __O");
            assert_eq!(browser.click("New Game").board(), EMPTY);
        }
    }
}

#[test]
fn a_shared_cache_keeps_the_files_and_shows_nobody_another_visitors_game() {
    let (site, _apache) = caching_site();
    let address = site.url("/ttt/TicTacToe.jsp?play");
    let agent = Visitor::agent();
    let with_cookie = agent
        .get(&address)
        .header("Cookie", "ttt=2.4.QW5u.Qm8.1.0.0::");
    let own_page = with_cookie.call().unwrap().body_mut().read_to_string();
    assert!(own_page.unwrap().contains("Ann"));

    let mut stranger = Visitor::at(&address);
    assert_eq!(stranger.page().board(), EMPTY);
    assert_eq!(stranger.page().players(), ["Player 1 (O)", "Player 2 (X)"]);

    for file in stranger.open("?friend").files() {
        stranger.open(&file);
        stranger.open(&file);
        let source = stranger.reply.header("x-cache").unwrap();
        assert!(source.starts_with("HIT"), "{file}: {source}");
    }
}

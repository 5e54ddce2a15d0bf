//! Sites that tell caches to keep every reply. Even there, no cache may keep a page.

use ttt_tests::{Daemon, EMPTY, Site, Visitor, output_of};

use crate::{MEMBER, as_member, browser::Browser, deploying, quoted};
use crate::{recipes::install_script, reply_to_raw_path};

/// Apache puts this header in place of the game's own.
const KEEP_EVERYTHING: &str = r#"Header always set Cache-Control "max-age=600, public""#;

/// With this, nginx's cache is left with `Vary` and `X-Accel-Expires`.
const IGNORE_CACHE_CONTROL: &str = "proxy_ignore_headers Cache-Control Expires Set-Cookie;";

/// Debian's Apache, which compresses pages, with the recipe and these rules.
fn site_with(rules: &str) -> (Site, Daemon) {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.install_debians_apache();
    let config = site.example("apache.conf") + site.localise(rules).as_str();
    site.write("apache2/conf-enabled/ttt.conf", &config);
    let mut shell = site.debian_shell("a2enmod cgid headers; mkdir -m 777 www/cache");
    output_of(shell.current_dir(site.path("")));
    let apache = site.debians_apache();
    (site, apache)
}

/// An Apache with a cache of its own that all visitors share.
fn caching_site() -> (Site, Daemon) {
    // `a2enmod cache_disk` would also enable a service of the machine's.
    site_with(&format!(
        "{KEEP_EVERYTHING}
        LoadModule cache_module /usr/lib/apache2/modules/mod_cache.so
        LoadModule cache_disk_module /usr/lib/apache2/modules/mod_cache_disk.so
        CacheRoot /var/www/cache
        CacheEnable disk /
        CacheHeader on"
    ))
}

/// nginx's cache in front of this address, with these lines in its server.
fn nginx_before(back_end: &str, lines: &str) -> (Site, Daemon) {
    let front = Site::with(&[]);
    let nginx = front.nginx(&format!(
        "proxy_cache_path cache keys_zone=site:1m;
        server {{
            listen 127.0.0.1:{};
            proxy_cache site;
            proxy_cache_valid any 10m;
            add_header X-Cache $upstream_cache_status always;
            location / {{ proxy_pass {back_end}; }}
            {lines}
        }}",
        front.ports[0]
    ));
    (front, nginx)
}

/// Ann looks at her game, and then a stranger comes to the same address.
fn stranger_after_ann(site: &Site) -> Visitor {
    let address = site.url("/ttt/TicTacToe.jsp?play");
    let agent = Visitor::agent();
    let with_cookie = agent
        .get(&address)
        .header("Cookie", "ttt=2.4.QW5u.Qm8.1.0.0::");
    let own_page = with_cookie.call().unwrap().body_mut().read_to_string();
    assert!(own_page.unwrap().contains("Ann"));
    Visitor::at(&address)
}

fn assert_the_cache_keeps_the_files_and_no_game(site: &Site) {
    let mut stranger = stranger_after_ann(site);
    assert_eq!(stranger.page().board(), EMPTY);
    assert_eq!(stranger.page().players(), ["Player 1 (O)", "Player 2 (X)"]);

    for file in stranger.open("?friend").files() {
        stranger.open(&file);
        stranger.open(&file);
        let source = stranger.reply.header("x-cache").unwrap();
        assert!(source.starts_with("HIT"), "{file}: {source}");
    }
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
    assert_the_cache_keeps_the_files_and_no_game(&site);
}

/// nginx heeds only a bare `Vary: *`, and Apache adds `Accept-Encoding` to it.
#[test]
fn nginxs_cache_before_an_apache_that_compresses_shows_nobody_another_visitors_game() {
    for (in_apache, in_nginx) in [("", IGNORE_CACHE_CONTROL), (KEEP_EVERYTHING, "")] {
        let (back_end, _apache) = site_with(in_apache);
        let (site, _nginx) = nginx_before(&back_end.url(""), in_nginx);
        assert_the_cache_keeps_the_files_and_no_game(&site);

        let mut visitor = Visitor::at(&site.url("/ttt/"));
        assert_eq!(visitor.reply.header("vary"), Some("*,Accept-Encoding"));
        // The second game asks for the very addresses of the first.
        for _ in 0..2 {
            assert_eq!(visitor.play("408").board(), "X__ _O_ __O");
            assert_eq!(visitor.click("New Game").board(), EMPTY);
        }
    }
}

#[test]
fn a_cache_in_front_of_the_balancer_shows_nobody_another_visitors_game() {
    let (back_end, _apache) = site_with("");
    let mut balancer = Site::with(&[]);
    // One Apache stands for both of the recipe's servers.
    balancer.ports[1..].fill(back_end.ports[0]);
    let _balancing = balancer.nginx(&balancer.example("nginx-balance.conf"));
    let (site, _caching) = nginx_before(&balancer.url(""), IGNORE_CACHE_CONTROL);
    assert_the_cache_keeps_the_files_and_no_game(&site);
    Visitor::at(&site.url("/ttt/")).play_whole_games();
}

#[test]
fn the_manuals_location_exempts_the_game_from_a_cache_that_ignores_all_its_headers() {
    let (back_end, _apache) = site_with("");
    let deaf_cache = "proxy_ignore_headers Cache-Control Vary X-Accel-Expires Set-Cookie;";
    let (site, _nginx) = nginx_before(&back_end.url(""), deaf_cache);
    assert!(stranger_after_ann(&site).page().says("Ann"));

    let manual = deploying();
    let [location, off] = ["location /ttt/", "proxy_cache off"].map(|words| quoted(&manual, words));
    let cure = format!("{location} {{ {off} proxy_pass {}; }}", back_end.url(""));
    let (site, _nginx) = nginx_before(&back_end.url(""), &format!("{deaf_cache} {cure}"));
    assert_eq!(stranger_after_ann(&site).page().board(), EMPTY);
    Visitor::at(&site.url("/ttt/")).play_whole_games();
}

#[test]
fn a_login_beside_the_manuals_copied_location_still_keeps_strangers_out() {
    let back_end = Site::with(&["ttt/TicTacToe.jsp"]);
    let admin_page = "echo Content-Type: text/plain; echo; printf secret";
    install_script(&back_end, "html/admin/index.php", admin_page);
    let rules = "AllowEncodedSlashes NoDecode\nScriptAlias /admin/ /var/www/html/admin/";
    let config = back_end.example("apache.conf") + back_end.localise(rules).as_str();
    let _apache = back_end.apache(back_end.ports[0], &config);

    let root = back_end.url("/");
    let users = back_end.write("users", MEMBER);
    let login = format!(
        "location /admin/ {{ auth_basic site; auth_basic_user_file {}; proxy_pass {root}admin/; }}",
        users.display()
    );
    let with_copy_to = |target: &str| {
        let copy = format!("location /ttt/ {{ proxy_cache off; proxy_pass {target}; }}");
        nginx_before(&root, &format!("{login} {copy}"))
    };
    // To nginx this is `/ttt/`, and to Apache a path after `index.php`.
    let detour = "/admin/index.php/..%2f..%2fttt/";

    // A `proxy_pass` without a path hands the detour on as it came.
    let (site, _nginx) = with_copy_to(&back_end.url(""));
    assert_eq!(reply_to_raw_path(&site, detour).page.0, "secret");

    let manual = deploying();
    let (_, advice) = manual
        .split_once("If its `proxy_pass` ends in `/`")
        .unwrap();
    let (site, _nginx) = with_copy_to(&format!("{root}{}", quoted(advice, "ttt")));
    assert_eq!(reply_to_raw_path(&site, detour).page.board(), EMPTY);
    assert_eq!(Visitor::at(&site.url("/admin/index.php")).reply.status, 401);
    assert_eq!(as_member(&site.url("/admin/index.php")).0, "secret");
    Visitor::at(&site.url("/ttt/")).play_whole_games();
}

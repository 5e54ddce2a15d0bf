//! The manual's cures for a site's pattern, header or proxy. Each lets the game play, and leaves
//! the site's own replies as they were.

use ttt_tests::{Daemon, EMPTY, Reply, Site, Visitor, output_of};

use crate::recipes::{install_script, replies};
use crate::{MEMBER, as_member, block_under, deploying, quoted, reply_to_raw_path};

/// Some of these are only like the game's address.
const OWN_PATHS: [&str; 9] = [
    "/",
    "/index.html",
    "/news",
    "/news/",
    "/news/?page=2",
    "/news/ttt/",
    "/ttt-rules/",
    "/bin/login",
    "/bin/login?from=/ttt/",
];

/// The game, beside a site that has a page and a program that sets a cookie.
fn site() -> Site {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.write("www/html/index.html", "the site");
    let login = "echo 'Set-Cookie: sid=abc; SameSite=Lax'; echo Content-Type: text/plain; echo";
    install_script(&site, "html/bin/login", login);
    site
}

/// Starts a server on the site's own rule, and then on the cured one. `is_caught` tells a reply that
/// the rule has changed.
fn check_cure<T>(
    site: &Site,
    [own_rule, cured_rule]: [&str; 2],
    start: impl Fn(&str) -> T,
    is_caught: impl Fn(&Reply) -> bool,
) {
    let uncured = start(own_rule);
    assert!(is_caught(&Visitor::at(&site.url("/ttt/")).reply));
    let before = replies(site, &OWN_PATHS);
    assert!(
        before.iter().any(&is_caught),
        "the site's rule does nothing"
    );
    drop(uncured);

    let _cured = start(cured_rule);
    assert_eq!(replies(site, &OWN_PATHS), before);
    let mut visitor = Visitor::at(&site.url("/ttt/"));
    assert!(!is_caught(&visitor.reply));
    visitor.play_whole_games();
    let without_slash = Visitor::at(&site.url("/ttt?friend=4")).reply;
    let location = without_slash.header("location").unwrap();
    assert!(location.ends_with("/ttt/?friend=4"), "{location}");
}

fn is_moved(reply: &Reply) -> bool {
    reply
        .header("location")
        .is_some_and(|to| to.contains("/moved/"))
}

fn apache_with(site: &Site, rules: &str) -> Daemon {
    let programs = site.localise("ScriptAlias /bin/ /var/www/html/bin/");
    let recipe = site.example("apache.conf");
    let config = format!("{recipe}{programs}\n<VirtualHost *>\n{rules}\n</VirtualHost>");
    site.apache(site.ports[0], &config)
}

/// Starts a server whose rule has an anchored pattern, and then an unanchored one.
fn check_patterns<T>(start: impl Fn(&Site, &str) -> T) {
    let site = site();
    for pattern in ["^/(.+)/$", "/([a-z-]+)/$"] {
        let cured = block_under("A pattern") + pattern;
        check_cure(
            &site,
            [pattern, &cured],
            |pattern| start(&site, pattern),
            is_moved,
        );
    }
}

#[test]
fn the_prefix_exempts_only_the_game_from_nginxs_rewrite_and_if() {
    for rule in [
        "rewrite PATTERN /moved/$1 permanent;",
        "if ($uri ~ PATTERN) { return 301 /moved/$1; }",
        r#"if ($request_uri ~* "PATTERN") { return 301 /moved/$1; }"#,
    ] {
        check_patterns(|site, pattern| {
            let server = rule.replace("PATTERN", pattern) + site.example("nginx.conf").as_str();
            site.nginx_with_programs("", &server)
        });
    }
}

/// The manual says to keep the prefix off a ban, but a slip there must not expose the site.
#[test]
fn the_prefix_opens_no_way_around_a_ban_on_nginx() {
    let site = site();
    site.write("www/html/db.sql", "secret");
    let (prefix, recipe) = (block_under("A pattern"), site.example("nginx.conf"));
    // `$request_uri` still has the dots and escapes that nginx resolves to find the file.
    let ban = format!(r#"if ($request_uri ~ "{prefix}\.sql$") {{ return 403; }}"#);
    for (rule, status) in [("", 200), (&*ban, 403)] {
        let _running = site.nginx_with_programs("", &format!("{rule} {recipe}"));
        for path in [
            "/db.sql",
            "/ttt/../db.sql",
            "/ttt//../db.sql",
            "/ttt/%2e%2e/db.sql",
            "/ttt/..%2fdb.sql",
            "/ttt/a%2f..%2f..%2fdb.sql",
            "/ttt/TicTacToe.jsp/../../db.sql",
        ] {
            assert_eq!(reply_to_raw_path(&site, path).status, status, "{path}");
        }
        Visitor::at(&site.url("/ttt/")).play_whole_games();
    }
}

#[test]
fn the_prefix_exempts_only_the_game_from_apaches_redirect_match() {
    check_patterns(|site, pattern| {
        apache_with(site, &format!("RedirectMatch 301 {pattern} /moved/$1"))
    });
}

#[test]
fn the_prefix_exempts_only_the_game_from_lighttpds_redirect() {
    check_patterns(|site, pattern| {
        let rule = format!(r#"url.redirect = ("{pattern}" => "/moved/$1")"#);
        site.debians_lighttpd(&site.example("lighttpd.conf"), &rule)
    });
}

#[test]
fn the_condition_exempts_only_the_game_from_a_header_on_apache() {
    let site = site();
    for (rule, header, words) in [
        (
            r#"edit Set-Cookie ^(.*)$ "$1; SameSite=Strict""#,
            "set-cookie",
            "Strict",
        ),
        (
            r#"edit Set-Cookie "SameSite=Lax" "SameSite=Strict""#,
            "set-cookie",
            "Strict",
        ),
        ("set X-Frame-Options DENY", "x-frame-options", "DENY"),
        ("set Cache-Control max-age=600", "cache-control", "600"),
    ] {
        let start = |rule: &str| apache_with(&site, &format!("Header always {rule}"));
        let is_caught = |reply: &Reply| reply.header(header).unwrap_or_default().contains(words);
        let cured = format!("{rule} {}", block_under("A header on Apache"));
        check_cure(&site, [rule, &cured], start, is_caught);
    }
}

#[test]
fn joined_with_a_headers_own_condition_it_leaves_that_in_force() {
    let site = site();
    // `/news` stands for the pages that the site's own condition leaves out.
    let rules = "SetEnv HTTPS on
        <Location /news>
            UnsetEnv HTTPS
        </Location>
        Header always set X-Frame-Options DENY";
    let start = |condition: &str| apache_with(&site, &format!("{rules} {condition}"));
    let is_caught = |reply: &Reply| reply.headers.contains_key("x-frame-options");
    let manual = deploying();
    let joined = quoted(&manual, "reqenv('HTTPS')");
    check_cure(&site, ["env=HTTPS", joined], start, is_caught);
}

#[test]
fn the_block_exempts_only_the_game_from_an_apache_that_proxies_the_whole_site() {
    let site = site();
    let _back_end = site.apache(site.ports[1], "FallbackResource /index.html");
    let block = block_under("An Apache that proxies the whole site");
    for rule in [
        "ProxyPass / http://127.0.0.1:8081/",
        "<Location />\nProxyPass http://127.0.0.1:8081/\n</Location>",
    ] {
        let start = |rule: &str| apache_with(&site, &site.localise(rule));
        let cured = format!("{rule}\n{block}");
        check_cure(&site, [rule, &cured], start, |reply| {
            reply.page.0 == "the site"
        });
    }
}

#[test]
fn a_proxys_login_holds_for_the_game_once_it_is_repeated_in_that_block() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.write("www/users", MEMBER);
    site.install_debians_apache();
    output_of(&mut site.debian_shell("a2enmod cgid proxy_http"));
    let login = "AuthType Basic\nAuthName site\nAuthUserFile /var/www/users\nRequire valid-user";
    let proxy = format!("ProxyPass / http://127.0.0.1:8081/\n<Proxy *>\n{login}\n</Proxy>");
    let block = block_under("An Apache that proxies the whole site");
    let with_login = block.replace("</Location>", &format!("{login}\n</Location>"));
    for (block, status) in [(block, 200), (with_login, 401)] {
        let rules = site.localise(&format!("{proxy}\n{block}"));
        let config = site.example("apache.conf") + rules.as_str();
        site.write("apache2/conf-enabled/ttt.conf", &config);
        let _apache = site.debians_apache();
        assert_eq!(Visitor::at(&site.url("/news")).reply.status, 401);
        assert_eq!(Visitor::at(&site.url("/ttt/")).reply.status, status);
        assert_eq!(as_member(&site.url("/ttt/")).board(), EMPTY);
    }
}

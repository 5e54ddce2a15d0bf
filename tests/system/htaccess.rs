//! A site whose rules are in its `.htaccess`. Apache reads that file only for what lies under it, so
//! the manual says to install the game there, as on a shared host.

use ttt_tests::{Daemon, EMPTY, Reply, Site, Visitor, output_of};

use crate::as_member;

/// The game as `apache.conf` has it, and as the README has it.
const OUTSIDE: [&str; 2] = ["/ttt/", "/cgi-bin/ttt/TicTacToe.jsp"];
const AS_ON_A_SHARED_HOST: [&str; 3] = ["/game/", "/game/ttt.cgi", "/game/?friend=4"];

/// Debian's Apache with the game in all three places, and these rules in the site's `.htaccess`.
fn site_with(rules: &str) -> (Site, Daemon) {
    let site = Site::with(&[
        "ttt/TicTacToe.jsp",
        "cgi-bin/ttt/TicTacToe.jsp",
        "html/game/ttt.cgi",
    ]);
    site.write("www/html/.htaccess", &site.localise(rules));
    site.write("www/html/game/.htaccess", &site.example("apache.htaccess"));
    site.install_debians_apache();
    let host = site.localise("<Directory /var/www/html>\nAllowOverride All\n</Directory>");
    let config = site.example("apache.conf") + host.as_str();
    site.write("apache2/conf-enabled/ttt.conf", &config);
    output_of(&mut site.debian_shell("a2enmod cgid headers rewrite"));
    let apache = site.debians_apache();
    (site, apache)
}

fn assert_holds_only_under_the_root(site: &Site, holds: impl Fn(&Reply) -> bool) {
    for path in AS_ON_A_SHARED_HOST {
        assert!(holds(&Visitor::at(&site.url(path)).reply), "{path}");
    }
    for path in OUTSIDE {
        let reply = Visitor::at(&site.url(path)).reply;
        assert!(!holds(&reply) && reply.page.board() == EMPTY, "{path}");
    }
}

fn is_kept_out(reply: &Reply, status: u16) -> bool {
    reply.status == status && reply.page.cells().is_empty()
}

#[test]
fn a_forced_https_holds_for_a_game_that_is_installed_as_on_a_shared_host() {
    let (site, _apache) = site_with(
        "RewriteEngine On
        RewriteCond %{HTTPS} off
        RewriteRule ^ https://example.org%{REQUEST_URI} [R=301,L]",
    );
    assert_holds_only_under_the_root(&site, |reply| {
        let location = reply.header("location").unwrap_or_default();
        is_kept_out(reply, 301) && location.starts_with("https://example.org/game/")
    });
}

#[test]
fn a_ban_holds_for_a_game_that_is_installed_as_on_a_shared_host() {
    let (site, _apache) = site_with(
        "<RequireAll>
            Require all granted
            Require not ip 127.0.0.1
        </RequireAll>",
    );
    assert_holds_only_under_the_root(&site, |reply| is_kept_out(reply, 403));
}

#[test]
fn a_policy_holds_for_a_game_that_is_installed_as_on_a_shared_host() {
    let policy = "default-src 'self'";
    let (site, _apache) = site_with(&format!(r#"Header set Content-Security-Policy "{policy}""#));
    assert_holds_only_under_the_root(&site, |reply| {
        let policies = reply.headers.get_all("content-security-policy");
        policies.iter().any(|sent| sent == policy)
    });
    Visitor::at(&site.url("/game/")).play_whole_games();
}

#[test]
fn a_login_holds_for_a_game_that_is_installed_as_on_a_shared_host_and_lets_members_play() {
    let (site, _apache) = site_with(
        "AuthType Basic
        AuthName site
        AuthUserFile /var/www/users
        Require valid-user",
    );
    // The user `a`, with the password `b`.
    site.write("www/users", "a:{SHA}6dcfXufJLW3J6S/9rRe4vUlBj5g=\n");
    assert_holds_only_under_the_root(&site, |reply| is_kept_out(reply, 401));

    let page = as_member(&site.url("/game/?move=4"));
    assert_eq!(page.board(), "___ _O_ ___");
}

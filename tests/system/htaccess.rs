//! A site whose rules are in its `.htaccess`, or in its `<Directory>`. Apache applies them only to what
//! lies under that folder, so the manual says to install the game there, as on a shared host.

use ttt_tests::{Daemon, EMPTY, Reply, Site, Visitor, output_of};

use crate::{MEMBER, as_member, block_under, deploying, quoted};

/// The game as `apache.conf` has it, and as the README has it.
const OUTSIDE: [&str; 2] = ["/ttt/", "/cgi-bin/ttt/TicTacToe.jsp"];
const AS_ON_A_SHARED_HOST: [&str; 3] = ["/game/", "/game/ttt.cgi", "/game/?friend=4"];

/// Where a site keeps its rules, and so where the lines of `apache.htaccess` go.
#[derive(Clone, Copy)]
enum Place {
    Htaccess,
    /// With Debian's own `AllowOverride None`.
    Directory,
}

/// Debian's Apache with the game in all three places, and these rules for the site's folder.
fn site_with(place: Place, rules: &str) -> (Site, Daemon) {
    let site = Site::with(&[
        "ttt/TicTacToe.jsp",
        "cgi-bin/ttt/TicTacToe.jsp",
        "html/game/ttt.cgi",
    ]);
    site.install_debians_apache();
    let (rules, recipe) = (site.localise(rules), site.example("apache.htaccess"));
    let directory = |folder: &str, lines: &str| {
        format!(
            "<Directory {}>\n{lines}\n</Directory>\n",
            site.path(folder).display()
        )
    };
    let host = match place {
        Place::Htaccess => {
            site.write("www/html/.htaccess", &rules);
            site.write("www/html/game/.htaccess", &recipe);
            directory("www/html", "AllowOverride All")
        }
        Place::Directory => directory("www/html", &rules) + &*directory("www/html/game", &recipe),
    };
    let config = site.example("apache.conf") + host.as_str();
    site.write("apache2/conf-enabled/ttt.conf", &config);
    // The site's rules need these two. Any module that the game needs is the manual's to name.
    output_of(&mut site.debian_shell("a2enmod headers rewrite"));
    // There is no systemd here, so the test itself starts Apache.
    let commands = block_under("A shared host").replace("systemctl restart apache2", "");
    output_of(&mut site.debian_shell(&commands));
    let apache = site.debians_apache();
    (site, apache)
}

/// Runs a check on a site with these rules in each place.
fn with_rules(rules: &str, check: impl Fn(&Site)) {
    for place in [Place::Htaccess, Place::Directory] {
        let (site, _apache) = site_with(place, rules);
        check(&site);
    }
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
    let rules = "RewriteEngine On
        RewriteCond %{HTTPS} off
        RewriteRule ^ https://example.org%{REQUEST_URI} [R=301,L]";
    with_rules(rules, |site| {
        assert_holds_only_under_the_root(site, |reply| {
            let location = reply.header("location").unwrap_or_default();
            is_kept_out(reply, 301) && location.starts_with("https://example.org/game/")
        });
    });
}

#[test]
fn a_ban_holds_for_a_game_that_is_installed_as_on_a_shared_host() {
    let rules = "<RequireAll>
            Require all granted
            Require not ip 127.0.0.1
        </RequireAll>";
    with_rules(rules, |site| {
        assert_holds_only_under_the_root(site, |reply| is_kept_out(reply, 403));
    });
}

#[test]
fn a_policy_holds_for_a_game_that_is_installed_as_on_a_shared_host() {
    let policy = "default-src 'self'";
    let rules = format!(r#"Header set Content-Security-Policy "{policy}""#);
    with_rules(&rules, |site| {
        assert_holds_only_under_the_root(site, |reply| {
            let policies = reply.headers.get_all("content-security-policy");
            policies.iter().any(|sent| sent == policy)
        });
        Visitor::at(&site.url("/game/")).play_whole_games();
    });
}

#[test]
fn a_login_holds_for_a_game_that_is_installed_as_on_a_shared_host_and_lets_members_play() {
    let rules = "AuthType Basic
        AuthName site
        AuthUserFile /var/www/users
        Require valid-user";
    with_rules(rules, |site| {
        site.write("www/users", MEMBER);
        assert_holds_only_under_the_root(site, |reply| is_kept_out(reply, 401));

        let page = as_member(&site.url("/game/?move=4"));
        assert_eq!(page.board(), "___ _O_ ___");
    });
}

#[test]
fn behind_an_https_proxy_the_manuals_line_makes_a_shared_hosts_cookie_secure() {
    let (site, _apache) = site_with(Place::Htaccess, "");
    let recipe = site.example("apache.htaccess") + quoted(&deploying(), "SetEnv");
    site.write("www/html/game/.htaccess", &recipe);
    let reply = Visitor::at(&site.url("/game/")).reply;
    assert!(reply.header("set-cookie").unwrap().ends_with("; Secure"));
}

#[test]
fn behind_an_https_proxy_the_manuals_lines_keep_a_shared_hosts_redirect_on_https() {
    let manual = deploying();
    let lines = ["SetEnv", "RedirectRelative", "RedirectMatch 301"];
    let lines = lines.map(|words| quoted(&manual, words).replace("/ttt", "/game"));
    let (site, _apache) = site_with(Place::Htaccess, "");
    let recipe = site.example("apache.htaccess") + lines.join("\n").as_str();
    site.write("www/html/game/.htaccess", &recipe);
    let without_slash = Visitor::at(&site.url("/game?friend=4")).reply;
    assert_eq!(without_slash.header("location"), Some("/game/?friend=4"));
    let with_slash = Visitor::at(&site.url("/game/?friend=4"));
    assert_eq!(with_slash.page().board(), "___ _O_ ___");
}

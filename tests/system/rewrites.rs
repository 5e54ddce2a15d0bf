//! A site that rewrites missing files to `index.php`. Each of the manual's cures gets the game past
//! that rule, and leaves the site's other rules in force.

use ttt_tests::{Site, Visitor, build};

use crate::{block_under, deploying, quoted};

/// What a server's configuration has besides the site's rewrite.
#[derive(Clone, Copy)]
enum Stage {
    Uncured,
    Cured,
    CuredWithForcedHttps,
}

impl Stage {
    /// The manual's line with these words, if it has been put in.
    fn cure(self, words: &str) -> String {
        match self {
            Self::Uncured => String::new(),
            _ => quoted(&deploying(), words).into(),
        }
    }

    /// What the manual puts in front of a pattern, if it has been put in.
    fn prefix(self) -> String {
        match self {
            Self::Uncured => String::new(),
            _ => block_under("A pattern"),
        }
    }

    /// The site's rule that forces HTTPS, if it has one. It goes below the rewrite.
    fn https(self, rule: &str) -> &str {
        match self {
            Self::CuredWithForcedHttps => rule,
            _ => "",
        }
    }
}

const APACHE_HTTPS: &str = "RewriteCond %{HTTPS} off
    RewriteRule ^ https://example.org%{REQUEST_URI} [R=301,L]";
const NGINX_HTTPS: &str = "if ($scheme = http) { return 301 https://example.org$request_uri; }";
const LIGHTTPD_HTTPS: &str =
    r#"$HTTP["scheme"] == "http" { url.redirect = ("" => "https://example.org${url.path}") }"#;

/// Starts a server at each stage in turn. The game's address is `folder`.
fn check_cure<T>(folder: &str, start: impl Fn(&Site, Stage) -> T) {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.write("www/html/index.php", "the site");
    let visit = |path: &str| Visitor::at(&site.url(path));
    let shows_the_site = |path: &str| visit(path).page().0 == "the site";
    let addresses = [format!("{folder}/"), format!("{folder}/TicTacToe.jsp")];

    let uncured = start(&site, Stage::Uncured);
    assert!(shows_the_site(&addresses[0]));
    drop(uncured);

    let cured = start(&site, Stage::Cured);
    for address in &addresses {
        visit(address).play_whole_games();
    }
    assert_eq!(visit(folder).reply.status, 301);
    assert!(shows_the_site("/missing") && shows_the_site(&format!("{folder}-rules")));
    drop(cured);

    let _forcing = start(&site, Stage::CuredWithForcedHttps);
    for address in &addresses {
        let reply = visit(address).reply;
        let secure = format!("https://example.org{address}");
        assert_eq!(reply.header("location"), Some(&*secure));
        assert!(reply.page.cells().is_empty(), "{address}");
    }
}

/// Apache's rewrite, with the cure for a game in this folder.
fn apaches_rules(folder: &str, stage: Stage) -> String {
    format!(
        "RewriteEngine On
        {}
        RewriteCond %{{DOCUMENT_ROOT}}%{{REQUEST_URI}} !-f
        RewriteRule ^ /index.php [L]
        {}",
        stage.cure("RewriteCond").replace("/ttt", folder),
        stage.https(APACHE_HTTPS),
    )
}

#[test]
fn the_manuals_line_gets_the_game_past_a_rewrite_in_apaches_virtual_host() {
    for folder in ["/ttt", "/cgi-bin/ttt"] {
        check_cure(folder, |site, stage| {
            let recipe = site.example("apache.conf");
            let recipe = recipe.replace("ScriptAlias /ttt", &format!("ScriptAlias {folder}"));
            let rules = apaches_rules(folder, stage);
            let config = format!("{recipe}<VirtualHost *>\n{rules}\n</VirtualHost>");
            site.apache(site.ports[0], &config)
        });
    }
}

#[test]
fn the_manuals_line_gets_the_game_past_a_rewrite_in_a_shared_hosts_htaccess() {
    check_cure("/game", |site, stage| {
        site.install(build::static_program(), "html/game/TicTacToe.jsp");
        site.write("www/html/game/.htaccess", &site.example("apache.htaccess"));
        site.write("www/html/.htaccess", &apaches_rules("/game", stage));
        let host = "<Directory /var/www/html>\nAllowOverride All\n</Directory>";
        site.apache(site.ports[0], &site.localise(host))
    });
}

#[test]
fn the_manuals_line_gets_the_game_past_an_if_in_nginxs_server_block() {
    check_cure("/ttt", |site, stage| {
        let rewrite = format!("rewrite {}^ /index.php last;", stage.prefix());
        let (https, recipe) = (stage.https(NGINX_HTTPS), site.example("nginx.conf"));
        let server = format!("if (!-e $request_filename) {{ {rewrite} }} {https} {recipe}");
        site.nginx_with_programs("", &server)
    });
}

#[test]
fn with_the_manuals_line_nginx_still_tells_the_site_which_page_was_asked_for() {
    let rewrite = format!(
        "rewrite {}^(.*)$ /index.php?s=$1 last;",
        Stage::Cured.prefix()
    );
    assert_eq!(Stage::Cured.cure("index.php?s="), rewrite);
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.write("www/html/index.php", "");
    let _running = site.nginx_with_programs(
        "",
        &format!(
            "if (!-e $request_filename) {{ {rewrite} }}
            location = /index.php {{ return 200 $args; }}
            {}",
            site.example("nginx.conf")
        ),
    );
    for path in ["/news/7", "/ttt-rules"] {
        assert_eq!(Visitor::at(&site.url(path)).page().0, format!("s={path}"));
    }
    Visitor::at(&site.url("/ttt/")).play_whole_games();
}

#[test]
fn the_same_lines_get_the_game_past_a_rule_that_strips_a_trailing_slash() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let check = |stage: Stage| {
        let status = |path| Visitor::at(&site.url(path)).reply.status;
        assert_eq!([status("/news/"), status("/ttt")], [301, 301]);
        match stage {
            Stage::Uncured => assert_eq!(status("/ttt/"), 301),
            _ => Visitor::at(&site.url("/ttt/")).play_whole_games(),
        }
    };
    for stage in [Stage::Uncured, Stage::Cured] {
        let (cure, recipe) = (stage.cure("RewriteCond"), site.example("apache.conf"));
        let rules = format!("RewriteEngine On\n{cure}\nRewriteRule ^(.+)/$ $1 [R=301,L]");
        let apache = site.apache(site.ports[0], &(recipe + rules.as_str()));
        check(stage);
        drop(apache);

        let (cure, recipe) = (stage.prefix(), site.example("nginx.conf"));
        let server = format!("rewrite {cure}^(.+)/$ $1 permanent; {recipe}");
        let nginx = site.nginx_with_programs("", &server);
        check(stage);
        drop(nginx);

        let rule = format!(r#"url.redirect = ("{cure}^(.+)/$" => "$1")"#);
        let _lighttpd = site.debians_lighttpd(&site.example("lighttpd.conf"), &rule);
        check(stage);
    }
}

#[test]
fn the_manuals_line_gets_the_game_past_lighttpds_rewrite_once() {
    check_cure("/ttt", |site, stage| {
        let rule = r#"url.rewrite-once = ("" => "/index.php")"#;
        let (cure, https) = (stage.cure("rewrite-once ="), stage.https(LIGHTTPD_HTTPS));
        let recipe = site.example("lighttpd.conf");
        let recipe = recipe.replace("\n}", &format!("\n{cure}\n}}"));
        site.debians_lighttpd(&format!("{rule}\n{https}\n{recipe}"), "")
    });
}

const LIGHTTPD_HOST: &str =
    r#"$HTTP["host"] == "127.0.0.1" { url.rewrite-if-not-file = ("" => "/index.php") }"#;

#[test]
fn below_a_hosts_block_lighttpds_recipe_gets_the_game_past_that_hosts_rewrite() {
    check_cure("/ttt", |site, stage| {
        let recipe = site.example("lighttpd.conf");
        let (modules, block) = recipe.split_at(recipe.find("$HTTP").unwrap());
        let host = format!("{LIGHTTPD_HOST}\n{}", stage.https(LIGHTTPD_HTTPS));
        match stage {
            Stage::Uncured => site.debians_lighttpd(&recipe, &host),
            _ => site.debians_lighttpd(modules, &format!("{host}\n{block}")),
        }
    });
}

#[test]
fn moved_with_its_modules_lighttpds_recipe_sends_the_download_that_the_manual_warns_of() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let recipe = site.example("lighttpd.conf");
    let _lighttpd = site.debians_lighttpd("", &format!("{LIGHTTPD_HOST}\n{recipe}"));
    let visitor = Visitor::at(&site.url("/ttt/"));
    assert!(visitor.page().0.starts_with("\x7fELF"));
}

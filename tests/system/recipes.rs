//! The recipes inside a site that has security headers, pages and programs of its own.

use ttt_tests::{Call, Daemon, Reply, Site, Visitor, build};

use crate::{deploying, quoted};

const POLICY: &str = "content-security-policy";
const SITE_POLICY: &str = "default-src 'self'; frame-ancestors 'self'";

/// The site's own addresses: pages, a folder, errors, and programs without and with a policy.
const OWN_PATHS: [&str; 8] = [
    "/index.html",
    "/ttt-rules.html",
    "/files",
    "/files/a.txt",
    "/missing",
    "/bin/plain",
    "/bin/plain?game=44",
    "/bin/strict",
];

fn site_with_pages() -> Site {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    for page in ["index.html", "ttt-rules.html", "files/a.txt"] {
        site.write(&format!("www/html/{page}"), page);
    }
    let body = "echo Content-Type: text/plain; echo; echo HTTPS is $HTTPS";
    install_script(&site, "html/bin/plain", body);
    let strict = format!("echo Content-Security-Policy: sandbox; {body}");
    install_script(&site, "html/bin/strict", &strict);
    site
}

pub fn install_script(site: &Site, place: &str, commands: &str) {
    let script = site.write("script", &format!("#!/bin/sh\n{commands}\n"));
    site.install(&script, place);
}

pub fn replies(site: &Site, paths: &[&str]) -> Vec<Reply> {
    let get = |path: &&str| {
        let mut reply = Visitor::at(&site.url(path)).reply;
        // These depend on the clock, or on how soon a program ends.
        for header in ["date", "etag", "transfer-encoding", "content-length"] {
            reply.headers.remove(header);
        }
        reply
    };
    paths.iter().map(get).collect()
}

/// The replies of a server that runs for just as long as that takes.
fn replies_of<T>(_running: T, site: &Site, paths: &[&str]) -> Vec<Reply> {
    let replies = replies(site, paths);
    assert_eq!(replies[0].status, 200);
    assert!(replies[0].headers.contains_key("x-frame-options"));
    replies
}

/// What a server does with the policy that the game sends.
#[derive(Clone, Copy)]
enum OwnPolicy {
    Alone,
    BesideTheSites,
    Replaced,
}

/// The game plays, and has exactly these policies and the site's other security header.
fn assert_game_fits_in(site: &Site, path: &str, own_policy: OwnPolicy) {
    for query in ["", "friend", "game=44"] {
        let reply = Visitor::at(&site.url(&format!("{path}?{query}"))).reply;
        let printed = Call::new(query).run();
        let own = printed.header(POLICY).unwrap();
        let expected = match own_policy {
            OwnPolicy::Alone => vec![own],
            OwnPolicy::BesideTheSites => vec![own, SITE_POLICY],
            OwnPolicy::Replaced => vec![SITE_POLICY],
        };
        let mut policies: Vec<_> = reply.headers.get_all(POLICY).iter().collect();
        policies.sort_unstable();
        assert_eq!(policies, expected, "{path}");
        assert_eq!(reply.header("x-frame-options"), Some("SAMEORIGIN"));
    }
    Visitor::at(&site.url(path)).play_whole_games();
}

#[test]
fn apaches_recipes_leave_a_site_as_it_was() {
    let site = site_with_pages();
    site.install(build::static_program(), "html/shared/ttt.cgi");
    let _back_end = site.plain_apache(site.ports[1]);
    let own = site.localise(
        r"Header always set X-Frame-Options SAMEORIGIN
        ScriptAlias /bin/ /var/www/html/bin/
        <Directory /var/www/html>
            AllowOverride All
        </Directory>",
    );
    let policy = format!(r#"Header always set Content-Security-Policy "{SITE_POLICY}""#);
    let start = |lines: &str| site.apache(site.ports[0], &format!("{own}\n{policy}\n{lines}"));
    let before = replies_of(start(""), &site, &OWN_PATHS);

    site.write(
        "www/html/shared/.htaccess",
        &site.example("apache.htaccess"),
    );
    for (recipes, path) in [
        (&["apache.conf"][..], "/ttt/"),
        (&["apache.conf", "apache-behind-https.conf"], "/ttt/"),
        (&["apache.conf", "apache-rewrite.conf"], "/game"),
        (&["apache-alias.conf"], "/play"),
        (&["apache-proxy.conf"], "/games/ttt/"),
        (&[], "/shared/"),
    ] {
        let _apache = start(&site.examples(recipes));
        assert_eq!(replies(&site, &OWN_PATHS), before, "{recipes:?}");
        // `always set` replaces a program's header, but not one that has come through a proxy.
        let own_policy = match recipes {
            ["apache-proxy.conf"] => OwnPolicy::BesideTheSites,
            _ => OwnPolicy::Replaced,
        };
        assert_game_fits_in(&site, path, own_policy);
    }
}

#[test]
fn nginxs_recipes_leave_a_site_as_it_was_wherever_its_headers_stand() {
    let site = site_with_pages();
    let game = site.example("nginx.conf");
    let programs = game
        .replace("^~ /ttt/", "/bin/")
        .replace("/www;", "/www/html;");
    let policy = format!(r#"add_header Content-Security-Policy "{SITE_POLICY}" always;"#);

    let headers = format!("add_header X-Frame-Options SAMEORIGIN always; {policy}");
    let downloads =
        format!("location /files/ {{ add_header Content-Disposition attachment; {policy} }}");
    for (http, server) in [(&*headers, ""), ("add_header X-Outer 1;", &*headers)] {
        let start = |game: &str| {
            site.nginx_with_programs(http, &format!("{server} {downloads} {programs} {game}"))
        };
        let before = replies_of(start(""), &site, &OWN_PATHS);
        let _running = start(&game);
        assert_eq!(replies(&site, &OWN_PATHS), before, "{http}");
        assert_game_fits_in(&site, "/ttt/", OwnPolicy::BesideTheSites);
    }
}

#[test]
fn lighttpds_recipes_leave_a_site_as_it_was_however_it_adds_its_headers() {
    let site = site_with_pages();
    let recipe = site.example("lighttpd.conf");
    for (word, own_policy) in [
        ("add", OwnPolicy::BesideTheSites),
        ("set", OwnPolicy::Replaced),
    ] {
        let own = format!(
            r#"server.modules += ("mod_setenv", "mod_cgi")
            $HTTP["url"] =~ "^/bin/" {{ cgi.assign = ("" => "") }}
            $HTTP["host"] == "127.0.0.1" {{
                setenv.{word}-response-header = (
                    "X-Frame-Options" => "SAMEORIGIN", "Content-Security-Policy" => "{SITE_POLICY}"
                )
            }}"#
        );
        let start = |above: &str, below: &str| {
            site.lighttpd(site.ports[0], &[above, &own, below].join("\n"))
        };
        let before = replies_of(start("", ""), &site, &OWN_PATHS);

        for (above, below) in [(&*recipe, ""), ("", &*recipe)] {
            let _lighttpd = start(above, below);
            assert_eq!(replies(&site, &OWN_PATHS), before, "{word}");
            assert_game_fits_in(&site, "/ttt/", own_policy);
        }
    }
}

#[test]
fn tomcats_recipe_leaves_a_site_as_it_was_and_runs_no_other_program() {
    let site = site_with_pages();
    site.write(
        "conf/Catalina/localhost/ROOT.xml",
        &site.localise(r#"<Context docBase="/var/www/html"/>"#),
    );
    let start = || -> Daemon {
        site.tomcat(
            "<filter>
                <filter-name>security</filter-name>
                <filter-class>org.apache.catalina.filters.HttpHeaderSecurityFilter</filter-class>
                <init-param>
                    <param-name>antiClickJackingOption</param-name><param-value>SAMEORIGIN</param-value>
                </init-param>
            </filter>
            <filter-mapping><filter-name>security</filter-name><url-pattern>/*</url-pattern></filter-mapping>",
        )
    };
    let before = replies_of(start(), &site, &OWN_PATHS);

    // Some come before the game, in whichever order the folder is read.
    let trace = site.path("another program ran");
    let others = ["A.cgi", "a/b.cgi", "backup.sh", "z.cgi"].map(|name| format!("ttt/{name}"));
    for other in &others {
        install_script(&site, other, &format!("touch '{}'", trace.display()));
    }
    site.tomcat_application("ttt", &site.example("tomcat-web.xml"));
    let _tomcat = start();
    assert_eq!(replies(&site, &OWN_PATHS), before);
    assert_game_fits_in(&site, "/ttt/", OwnPolicy::Alone);

    let refusal = Visitor::at(&site.url("/ttt/?game=44"));
    assert!(refusal.page().says("that cell is taken"));
    for other in others {
        Visitor::at(&site.url(&format!("/{other}")));
    }
    assert!(!trace.exists());
}

#[test]
fn tomcats_recipe_gives_away_nothing_else_in_the_folder() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let others = [
        "other.cgi",
        "other.jsp",
        "other.jspx",
        "index.html",
        "index.jsp",
        "a/TicTacToe.jsp",
    ];
    for other in others {
        // The word shows whether the file is sent or run.
        site.write(&format!("www/ttt/{other}"), "private");
    }
    site.tomcat_application("ttt", &site.example("tomcat-web.xml"));
    let _tomcat = site.tomcat("");
    for other in others.into_iter().chain(["a/", "missing?move=4"]) {
        let reply = Visitor::at(&site.url(&format!("/ttt/{other}"))).reply;
        assert_eq!((reply.status, reply.cookie()), (404, None), "{other}");
        assert!(!reply.page.0.contains("private"), "{other}");
        assert!(reply.page.cells().is_empty(), "{other}");
    }
    Visitor::at(&site.url("/ttt/")).play_whole_games();
}

#[test]
fn nginx_plays_although_the_site_denies_every_jsp() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.write("www/html/old.jsp", "");
    let rule = r"location ~* \.(pl|py|jsp)$ { deny all; }";
    let _running = site.nginx_with_programs("", &format!("{rule} {}", site.example("nginx.conf")));
    Visitor::at(&site.url("/ttt/TicTacToe.jsp")).play_whole_games();
    assert_eq!(Visitor::at(&site.url("/old.jsp")).reply.status, 403);
}

#[test]
fn nginx_shows_the_games_refusals_although_the_site_has_error_pages() {
    let site = site_with_pages();
    install_script(
        &site,
        "html/bin/broken",
        "echo Status: 400; echo Content-Type: text/plain; echo",
    );
    let game = site.example("nginx.conf");
    let rules = site.localise(
        "fastcgi_intercept_errors on;
        error_page 400 /index.html;
        location /bin/ { include /etc/nginx/fastcgi.conf; fastcgi_pass unix:/run/fcgiwrap.socket; }",
    );
    let _running = site.nginx_with_programs("", &format!("{rules} {game}"));
    let page = |path: &str| Visitor::at(&site.url(path)).reply.page;
    assert!(page("/ttt/?game=44").says("that cell is taken"));
    assert!(page(&format!("/ttt/?name1={}", "W".repeat(21))).says("This is too long"));
    assert_eq!(page("/bin/broken").0, "index.html");
}

#[test]
fn lighttpd_plays_although_the_site_rewrites_every_missing_file() {
    let site = site_with_pages();
    let rule = r#"server.modules += ("mod_rewrite")
        url.rewrite-if-not-file = ("" => "/index.html")"#;
    let config = format!("{rule}\n{}", site.example("lighttpd.conf"));
    let _lighttpd = site.lighttpd(site.ports[0], &config);
    for path in ["/ttt/", "/ttt/TicTacToe.jsp"] {
        Visitor::at(&site.url(path)).play_whole_games();
    }
    assert_eq!(Visitor::at(&site.url("/missing")).page().0, "index.html");
}

#[test]
fn the_manuals_lines_suit_nginx_and_lighttpd_to_a_proxy_that_takes_the_https() {
    let manual = deploying();
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let with_lines = |recipe: &str, lines: &[&str]| {
        let lines: Vec<&str> = lines.iter().map(|words| quoted(&manual, words)).collect();
        let recipe = site.example(recipe);
        let block = recipe.trim_end().strip_suffix('}').unwrap();
        format!("{block}{}\n}}", lines.join("\n"))
    };
    let check = || {
        let game = Visitor::at(&site.url("/ttt/")).reply;
        assert!(game.header("set-cookie").unwrap().ends_with("; Secure"));
        let without_slash = Visitor::at(&site.url("/ttt?friend=4")).reply;
        assert_eq!(without_slash.header("location"), Some("/ttt/?friend=4"));
    };

    let nginx = with_lines("nginx.conf", &["absolute_redirect", "fastcgi_param"]);
    let nginx = site.nginx_with_programs("", &nginx);
    check();
    drop(nginx);
    let lighttpd = with_lines("lighttpd.conf", &["set-environment"]);
    let modules = format!("server.modules += ({}, ", quoted(&manual, "mod_setenv"));
    let lighttpd = lighttpd.replace("server.modules += (", &modules);
    let _lighttpd = site.lighttpd(site.ports[0], &lighttpd);
    check();
}

//! A site's own rules. The game obeys its login and its forced HTTPS, and the manual's lines get it
//! past its rewrites and its proxy.

use ttt_tests::{Daemon, EMPTY, Page, Site, Visitor};

use crate::{deploying, quoted};

/// Tomcat with the recipe, on a server that has this rule for every address, and one user.
fn tomcat_with_rule(rule: &str) -> (Daemon, Site) {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.tomcat_application("ttt", &site.example("tomcat-web.xml"));
    site.write(
        "conf/context.xml",
        r#"<Context><Realm className="org.apache.catalina.realm.MemoryRealm"/></Context>"#,
    );
    site.write(
        "conf/tomcat-users.xml",
        r#"<tomcat-users><user username="a" password="b" roles="member"/></tomcat-users>"#,
    );
    let tomcat = site.tomcat(&format!(
        "<security-constraint>
            <web-resource-collection>
                <web-resource-name>site</web-resource-name><url-pattern>/*</url-pattern>
            </web-resource-collection>
            {rule}
        </security-constraint>
        <login-config><auth-method>BASIC</auth-method></login-config>
        <security-role><role-name>member</role-name></security-role>"
    ));
    (tomcat, site)
}

/// At each of the game's addresses, a stranger gets this status, and no game.
fn assert_kept_out(site: &Site, status: u16) {
    for path in ["/ttt/", "/ttt/TicTacToe.jsp"] {
        for query in ["", "move=4", "friend=4", "game=408"] {
            let reply = Visitor::at(&site.url(&format!("{path}?{query}"))).reply;
            assert_eq!((reply.status, reply.cookie()), (status, None), "{path}");
            assert!(reply.page.cells().is_empty(), "{path}?{query}");
        }
    }
}

#[test]
fn on_tomcat_a_sites_login_keeps_strangers_out_and_lets_members_play() {
    let (_tomcat, site) =
        tomcat_with_rule("<auth-constraint><role-name>member</role-name></auth-constraint>");
    assert_kept_out(&site, 401);

    let as_member = |path| {
        let request = Visitor::agent().get(site.url(path));
        // `a:b` in base64.
        let mut reply = request
            .header("Authorization", "Basic YTpi")
            .call()
            .unwrap();
        Page(reply.body_mut().read_to_string().unwrap())
    };
    assert_eq!(as_member("/ttt/").board(), EMPTY);
    assert_eq!(as_member("/ttt/?move=4").board(), "___ _O_ ___");
    assert!(as_member("/ttt/?game=44").says("that cell is taken"));
}

#[test]
fn on_tomcat_a_site_that_forces_https_leads_the_game_there() {
    let (_tomcat, site) = tomcat_with_rule(
        "<user-data-constraint>
            <transport-guarantee>CONFIDENTIAL</transport-guarantee>
        </user-data-constraint>",
    );
    assert_kept_out(&site, 302);
    let reply = Visitor::at(&site.url("/ttt/?friend=4")).reply;
    let location = reply.header("location");
    assert_eq!(location, Some("https://127.0.0.1/ttt/?friend=4"));
}

#[test]
fn on_tomcat_a_site_that_forbids_everything_forbids_the_game() {
    let (_tomcat, site) = tomcat_with_rule("<auth-constraint/>");
    assert_kept_out(&site, 403);
}

#[test]
fn the_manuals_line_keeps_tomcat_behind_nginx_from_redirecting_to_plain_http() {
    let [back_end, front] = [&["ttt/TicTacToe.jsp"][..], &[]].map(Site::with);
    back_end.tomcat_application("ttt", &back_end.example("tomcat-web.xml"));
    let _tomcat = back_end.tomcat("");
    let redirect_with = |line: &str| {
        let tomcat = back_end.url("");
        let proxy =
            format!("location / {{ proxy_pass {tomcat}; proxy_set_header Host $host; {line} }}");
        let _nginx = front.nginx_with_programs("", &proxy);
        let reply = Visitor::at(&front.url("/ttt?friend=4")).reply;
        reply.header("location").unwrap().to_owned()
    };
    assert!(redirect_with("").starts_with("http://"));
    let manual = deploying();
    let line = quoted(&manual, "proxy_http_version");
    assert_eq!(redirect_with(line), "/ttt/?friend=4");
}

/// Starts a server whose site rewrites missing files to `index.php`: first as it is, and then cured.
fn check_cure<T>(start: impl Fn(&Site, bool) -> T) {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.write("www/html/index.php", "the site");
    let shows_the_site = |path| Visitor::at(&site.url(path)).page().0 == "the site";

    let uncured = start(&site, false);
    assert!(shows_the_site("/ttt/"));
    drop(uncured);

    let _cured = start(&site, true);
    for path in ["/ttt/", "/ttt/TicTacToe.jsp"] {
        Visitor::at(&site.url(path)).play_whole_games();
    }
    assert_eq!(Visitor::at(&site.url("/ttt")).reply.status, 301);
    assert!(shows_the_site("/missing") && shows_the_site("/ttt-rules"));
}

/// The manual's line with these words, if it is wanted.
fn line_if(is_wanted: bool, words: &str) -> String {
    let manual = deploying();
    if is_wanted {
        quoted(&manual, words)
    } else {
        ""
    }
    .into()
}

#[test]
fn the_manuals_line_gets_the_game_past_a_rewrite_in_apaches_virtual_host() {
    check_cure(|site, is_cured| {
        let (recipe, cure) = (
            site.example("apache.conf"),
            line_if(is_cured, "RewriteRule"),
        );
        let config = format!(
            "{recipe}
            <VirtualHost *>
                RewriteEngine On
                {cure}
                RewriteCond %{{DOCUMENT_ROOT}}%{{REQUEST_URI}} !-f
                RewriteRule ^ /index.php [L]
            </VirtualHost>"
        );
        site.apache(site.ports[0], &config)
    });
}

#[test]
fn the_manuals_line_gets_the_game_past_an_if_in_nginxs_server_block() {
    check_cure(|site, is_cured| {
        let (recipe, cure) = (site.example("nginx.conf"), line_if(is_cured, "$uri"));
        let rule = "if (!-e $request_filename) { rewrite ^ /index.php last; }";
        site.nginx_with_programs("", &format!("{cure} {rule} {recipe}"))
    });
}

#[test]
fn the_manuals_line_gets_the_game_past_lighttpds_rewrite_once() {
    check_cure(|site, is_cured| {
        let rule = r#"url.rewrite-once = ("" => "/index.php")"#;
        let cure = line_if(is_cured, "url.rewrite-once =");
        let recipe = site.example("lighttpd.conf");
        let recipe = recipe.replace("\n}", &format!("\n{cure}\n}}"));
        site.lighttpd(site.ports[0], &format!("{rule}\n{recipe}"))
    });
}

#[test]
fn below_a_hosts_block_lighttpds_recipe_gets_the_game_past_that_hosts_rewrite() {
    check_cure(|site, is_cured| {
        let host =
            r#"$HTTP["host"] == "127.0.0.1" { url.rewrite-if-not-file = ("" => "/index.php") }"#;
        let recipe = site.example("lighttpd.conf");
        let blocks = if is_cured {
            [host, &recipe]
        } else {
            [&recipe, host]
        };
        site.lighttpd(site.ports[0], &blocks.join("\n"))
    });
}

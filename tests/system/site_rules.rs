//! A site's own rules on Tomcat and nginx. The game obeys its login and its forced HTTPS, and the
//! manual's lines suit it to the site's login page and its proxy.

use ttt_tests::{Daemon, EMPTY, Page, Site, Visitor};

use crate::{MEMBER, block_under, deploying, quoted};

const MEMBERS_ONLY: &str = "<auth-constraint><role-name>member</role-name></auth-constraint>";
const BASIC_LOGIN: &str = "<auth-method>BASIC</auth-method>";

/// Tomcat with the recipe, on a server that has this rule for every address.
fn tomcat_with_rule(rule: &str) -> (Daemon, Site) {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    install_recipe(&site, "");
    (start_tomcat(&site, rule, BASIC_LOGIN), site)
}

/// Copies the recipe, and adds these lines to its `web.xml`.
fn install_recipe(site: &Site, lines: &str) {
    let web_xml = site.example("tomcat-web.xml");
    let web_xml = web_xml.replace("</web-app>", &format!("{lines}</web-app>"));
    site.tomcat_application("ttt", &web_xml);
}

/// Starts a server that has this rule for every address, this kind of login, and one user.
fn start_tomcat(site: &Site, rule: &str, login: &str) -> Daemon {
    site.write(
        "conf/context.xml",
        r#"<Context><Realm className="org.apache.catalina.realm.MemoryRealm"/></Context>"#,
    );
    site.write(
        "conf/tomcat-users.xml",
        r#"<tomcat-users><user username="a" password="b" roles="member"/></tomcat-users>"#,
    );
    site.tomcat(&format!(
        "{}
        <login-config>{login}</login-config>
        <security-role><role-name>member</role-name></security-role>",
        constraint("/*", rule)
    ))
}

fn constraint(pattern: &str, rule: &str) -> String {
    format!(
        "<security-constraint>
            <web-resource-collection>
                <web-resource-name>site</web-resource-name><url-pattern>{pattern}</url-pattern>
            </web-resource-collection>
            {rule}
        </security-constraint>"
    )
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
    let (_tomcat, site) = tomcat_with_rule(MEMBERS_ONLY);
    assert_kept_out(&site, 401);

    let as_member = |path| crate::as_member(&site.url(path));
    assert_eq!(as_member("/ttt/").board(), EMPTY);
    assert_eq!(as_member("/ttt/?move=4").board(), "___ _O_ ___");
    assert!(as_member("/ttt/?game=44").says("that cell is taken"));
}

#[test]
fn on_tomcat_a_recipe_that_is_copied_again_brings_the_login_back_after_a_restart() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    // As in the recipe of 0.1.2, a constraint that names the game outranks the site's.
    install_recipe(&site, &constraint("/TicTacToe.jsp", ""));
    let tomcat = start_tomcat(&site, MEMBERS_ONLY, BASIC_LOGIN);
    install_recipe(&site, "");
    let stranger = Visitor::at(&site.url("/ttt/TicTacToe.jsp"));
    assert_eq!(stranger.page().board(), EMPTY);

    drop(tomcat);
    let _restarted = start_tomcat(&site, MEMBERS_ONLY, BASIC_LOGIN);
    assert_kept_out(&site, 401);
}

#[test]
fn on_tomcat_the_manuals_line_shows_a_login_page_in_the_games_folder() {
    let cure = &*block_under("Tomcat");
    let for_a_jsp = cure.replace("default", "jsp").replace(".html", ".jsp");
    for (page, text, cure) in [
        ("login.html", "Log in", ""),
        ("login.html", "Log in", cure),
        ("login.jsp", r#"Log <%= "in" %>"#, &for_a_jsp),
    ] {
        let site = Site::with(&["ttt/TicTacToe.jsp"]);
        site.write(&format!("www/ttt/{page}"), text);
        site.write("www/ttt/other.html", "private");
        install_recipe(&site, cure);
        let login = format!(
            "<auth-method>FORM</auth-method>
            <form-login-config>
                <form-login-page>/{page}</form-login-page><form-error-page>/{page}</form-error-page>
            </form-login-config>"
        );
        let _tomcat = start_tomcat(&site, MEMBERS_ONLY, &login);
        let browser = Visitor::agent();
        let get = |path| {
            let mut reply = browser.get(site.url(path)).call().unwrap();
            (
                reply.status(),
                Page(reply.body_mut().read_to_string().unwrap()),
            )
        };
        let (status, page) = get("/ttt/?friend=4");
        if cure.is_empty() {
            assert_eq!(status, 404);
            continue;
        }
        assert_eq!(page.0, "Log in");
        let form = browser.post(site.url("/ttt/j_security_check"));
        let reply = form.send_form([("j_username", "a"), ("j_password", "b")]);
        assert_eq!(reply.unwrap().headers()["location"], "/ttt/?friend=4");
        assert_eq!(get("/ttt/?friend=4").1.board(), "___ _O_ ___");
        assert_eq!(get("/ttt/other.html").0, 404);
    }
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

#[test]
fn on_nginx_the_rules_of_the_sites_location_hold_once_they_are_moved_up_or_repeated() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let users = site.write("www/users", MEMBER);
    let login = format!("auth_basic site; auth_basic_user_file {};", users.display());
    let recipe = site.example("nginx.conf");
    for (rules, status) in [(&*login, 401), ("deny 127.0.0.1;", 403)] {
        let in_location = format!("location / {{ {rules} }}");
        let repeated = recipe.replace("\n}", &format!("\n{rules}\n}}"));
        for (server, expected) in [
            (format!("{in_location} {recipe}"), 200),
            (format!("{rules} {recipe}"), status),
            (format!("{in_location} {repeated}"), status),
        ] {
            let _running = site.nginx_with_programs("", &server);
            let reply = Visitor::at(&site.url("/ttt/")).reply;
            assert_eq!(reply.status, expected, "{server}");
            if status == 401 {
                assert_eq!(crate::as_member(&site.url("/ttt/")).board(), EMPTY);
            }
        }
    }
}

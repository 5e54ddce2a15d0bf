//! A site's own rules. The game obeys its login and its forced HTTPS, and the manual's lines get it
//! past its rewrites and its proxy.

use ttt_tests::{Daemon, EMPTY, Page, Site, Visitor};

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

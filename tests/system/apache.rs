//! Apache's other mounts, HTTPS, and the faults that the manual explains.

use std::fs::{self, Permissions};
use std::{os::unix::fs::PermissionsExt, path::Path, process::Command};

use ttt_tests::{Daemon, EMPTY, O_WINS, Site, Visitor, build, output_of, tool, wait_until};

use crate::{browser::Browser, deploying, quoted};

/// Starts Apache on these examples, with the program in `/var/www/ttt`.
fn mount(examples: &[&str]) -> (Site, Daemon) {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let apache = site.apache(site.ports[0], &site.examples(examples));
    (site, apache)
}

/// A shared host, which lets `.htaccess` set these kinds of thing, with the program in `/game/`.
fn shared_host(overrides: &str, program: &str) -> (Site, Daemon) {
    let site = Site::with(&[&format!("html/game/{program}")]);
    site.write("www/html/game/.htaccess", &site.example("apache.htaccess"));
    let config = format!("<Directory /var/www/html>\nAllowOverride {overrides}\n</Directory>");
    let apache = site.apache(site.ports[0], &site.localise(&config));
    (site, apache)
}

#[test]
fn it_plays_under_an_alias_at_the_root_and_after_a_rewrite() {
    for (examples, path) in [
        (&["apache-alias.conf"][..], "/play"),
        (&["apache-alias.conf"], "/play/"),
        (&["apache-root.conf"], "/"),
        (&["apache.conf", "apache-rewrite.conf"], "/game"),
    ] {
        let (site, _apache) = mount(examples);
        Visitor::at(&site.url(path)).play_whole_games();
    }
}

#[test]
fn after_a_rewrite_that_adds_a_key_it_plays_and_has_its_files() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let rule = "RewriteEngine On\nRewriteRule ^/game/(.*)$ /ttt/TicTacToe.jsp?path=$1 [PT,QSA]";
    let _apache = site.apache(site.ports[0], &(site.example("apache.conf") + rule));
    Visitor::at(&site.url("/game/")).play_whole_games();
}

#[test]
fn it_plays_as_a_folders_index_on_a_shared_host() {
    for program in ["TicTacToe.jsp", "ttt.cgi"] {
        let (site, _apache) = shared_host("Options FileInfo Indexes", program);
        let mut visitor = Visitor::at(&site.url("/game/"));
        visitor.play_whole_games();
        assert_eq!(visitor.open(program).score(), "1 1 1");
    }
}

#[test]
fn it_plays_behind_a_proxy_that_adds_a_prefix() {
    let (site, _proxy) = mount(&["apache-proxy.conf"]);
    site.install(build::static_program(), "ttt/ttt.cgi");
    let _back_end = site.plain_apache(site.ports[1]);
    for program in ["TicTacToe.jsp", "ttt.cgi"] {
        Visitor::at(&site.url(&format!("/games/ttt/{program}"))).play_whole_games();
    }
    let without_slash = Visitor::at(&site.url("/games/ttt?friend=4")).reply;
    let with_slash = site.url("/games/ttt/?friend=4");
    assert_eq!(without_slash.header("location"), Some(&*with_slash));
}

#[test]
fn under_another_name_it_plays_behind_a_proxy_that_renames_it() {
    let site = Site::with(&["ttt/ttt.cgi"]);
    let _back_end = site.plain_apache(site.ports[1]);
    let _proxy = site.apache(
        site.ports[0],
        &site.localise("ProxyPass /game http://127.0.0.1:8081/ttt/ttt.cgi"),
    );
    Visitor::at(&site.url("/game")).play_whole_games();
}

#[test]
fn over_https_the_cookie_is_secure() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let mut openssl = Command::new(tool("openssl", "openssl"));
    openssl
        .current_dir(site.path(""))
        .args(["req", "-x509", "-newkey", "rsa:2048", "-nodes"]);
    openssl.args(["-subj", "/CN=ttt", "-addext", "subjectAltName=IP:127.0.0.1"]);
    output_of(openssl.args(["-out", "ttt.crt", "-keyout", "ttt.key"]));
    site.install_debians_apache();
    site.write(
        "apache2/conf-enabled/ttt.conf",
        &site.example("apache.conf"),
    );
    site.write(
        "apache2/sites-enabled/ttt.conf",
        &site.example("apache-https.conf"),
    );
    output_of(&mut site.debian_shell("a2enmod cgid ssl"));
    let _apache = site.debians_apache();

    let mut curl = Command::new(tool("curl", "curl"));
    curl.args(["-sSi", "--noproxy", "*", "--cacert"])
        .arg(site.path("ttt.crt"));
    let reply = output_of(curl.arg(site.localise("https://127.0.0.1:8081/ttt/TicTacToe.jsp")));
    assert!(reply.contains("SameSite=Lax; Secure\r\n"), "{reply}");
    let plain = Visitor::at(&site.url("/ttt/TicTacToe.jsp")).reply;
    assert!(
        plain
            .header("set-cookie")
            .unwrap()
            .ends_with("SameSite=Lax")
    );
}

#[test]
fn a_free_port_that_begins_with_443_is_not_taken_for_the_https_port() {
    let mut site = Site::with(&[]);
    // Apache only reads its configuration here, so these need not be free.
    site.ports = [44301, 44302, 44303];
    site.install_debians_apache();
    let hosts = output_of(&mut site.debian_shell(r#"apache2 -S -d "$APACHE_CONFDIR""#));
    assert!(hosts.contains("*:44301 "), "{hosts}");
}

#[test]
fn behind_an_https_proxy_the_cookie_is_secure_and_no_redirect_leaves_https() {
    let (site, _apache) = mount(&["apache.conf", "apache-behind-https.conf"]);
    for path in ["/ttt/", "/ttt/TicTacToe.jsp"] {
        let reply = Visitor::at(&site.url(path)).reply;
        assert!(reply.header("set-cookie").unwrap().ends_with("; Secure"));
    }
    let without_slash = Visitor::at(&site.url("/ttt?friend=4")).reply;
    assert_eq!(without_slash.header("location"), Some("/ttt/?friend=4"));
}

#[test]
fn on_a_host_that_forbids_options_it_plays_without_that_line() {
    let site = Site::with(&["html/game/ttt.cgi"]);
    let htaccess = site.example("apache.htaccess");
    let host =
        "<Directory /var/www/html>\nOptions +ExecCGI\nAllowOverride FileInfo Indexes\n</Directory>";
    let _apache = site.apache(site.ports[0], &site.localise(host));

    site.write("www/html/game/.htaccess", &htaccess);
    assert_eq!(Visitor::at(&site.url("/game/")).reply.status, 500);
    assert!(site.log().contains("Options not allowed here"));
    site.write(
        "www/html/game/.htaccess",
        &htaccess.replace("Options +ExecCGI\n", ""),
    );
    Visitor::at(&site.url("/game/")).play_whole_games();
}

#[test]
fn as_the_whole_site_it_leaves_robots_txt_a_file() {
    let (site, _apache) = mount(&["apache-root.conf"]);
    let robots = site.example("robots.txt").replace("/ttt/", "/");
    site.write("www/html/robots.txt", &robots);
    assert_eq!(Visitor::at(&site.url("/robots.txt")).page().0, robots);
}

#[test]
fn without_cgid_and_a_restart_debians_apache_has_the_symptoms_that_the_manual_gives() {
    let site = Site::with(&["cgi-bin/ttt/TicTacToe.jsp", "ttt/TicTacToe.jsp"]);
    site.install_debians_apache();
    site.write(
        "apache2/conf-enabled/ttt.conf",
        &site.example("apache.conf"),
    );
    let apache = site.debians_apache();
    let get = |path| Visitor::at(&site.url(path)).reply;
    assert_eq!(get("/cgi-bin/ttt/TicTacToe.jsp").status, 404);
    assert!(get("/ttt/").page.0.starts_with("\x7fELF"));

    // A reload, where a restart is needed.
    output_of(&mut site.debian_shell(&format!("a2enmod cgid; kill -USR1 {}", apache.id())));
    wait_until("it has reloaded", || {
        site.log().matches("resuming normal operations").count() == 2
    });
    assert_eq!(get("/ttt/").status, 503);
    assert!(site.log().contains("unable to connect to cgi daemon"));
}

#[test]
fn the_manuals_line_lets_a_cyrillic_name_through_modsecurity() {
    let manual = deploying();
    let cure = quoted(&manual, "SecRuleUpdate");
    let rules = "/usr/share/modsecurity-crs/owasp-crs.load";
    assert!(
        Path::new(rules).exists(),
        "install `libapache2-mod-security2` and `modsecurity-crs`"
    );
    for (cure, status) in [("", 403), (cure, 200)] {
        let site = Site::with(&["ttt/TicTacToe.jsp"]);
        let config = format!(
            "LoadModule unique_id_module /usr/lib/apache2/modules/mod_unique_id.so
            LoadModule security2_module /usr/lib/apache2/modules/mod_security2.so
            SecRuleEngine On
            Include {rules}
            {cure}
            {}",
            site.example("apache.conf")
        );
        let _apache = site.apache(site.ports[0], &config);
        for field in ["name1", "name2"] {
            let visitor = Visitor::at(&site.url(&format!("/ttt/?friend&{field}=Игорь")));
            assert_eq!(visitor.reply.status, status);
        }
        Visitor::at(&site.url("/ttt/")).load_files();
        assert_eq!(site.log().contains("942100"), status == 403);
    }
}

#[test]
fn the_manuals_line_lets_quick_clicks_through_mod_evasive() {
    let module = "/usr/lib/apache2/modules/mod_evasive20.so";
    assert!(
        Path::new(module).exists(),
        "install `libapache2-mod-evasive`"
    );
    let manual = deploying();
    let cure = quoted(&manual, "DOSPageCount");
    for cure in ["", cure] {
        let site = Site::with(&["ttt/TicTacToe.jsp"]);
        // With a long interval, the clicks count as quick on a slow machine too.
        let config = format!(
            "LoadModule evasive20_module {module}\nDOSPageInterval 60\nDOSLogDir {}\n{cure}\n{}",
            site.path("").display(),
            site.example("apache.conf")
        );
        let _apache = site.apache(site.ports[0], &config);
        let mut visitor = Visitor::at(&site.url("/ttt/TicTacToe.jsp"));
        for cell in O_WINS.chars() {
            visitor.open(&format!("?move={cell}"));
        }
        if cure.is_empty() {
            assert_eq!(visitor.reply.status, 403);
            assert!(site.log().contains("client denied by server configuration"));
        } else {
            assert_eq!(visitor.page().board(), "OOO XX_ ___");
            visitor.load_files();
            // A flood is still stopped.
            for _ in 0..30 {
                visitor.open("?play");
            }
            assert_eq!(visitor.reply.status, 403);
        }
    }
}

#[test]
fn each_fault_has_the_symptom_that_the_manual_gives_it() {
    let (site, _apache) = shared_host("All", "ttt.cgi");
    let get = || Visitor::at(&site.url("/game/ttt.cgi")).reply;
    let chmod =
        |name, mode| fs::set_permissions(site.path(name), Permissions::from_mode(mode)).unwrap();
    let htaccess = |text: &str| site.write("www/html/game/.htaccess", text);
    let example = site.example("apache.htaccess");

    htaccess("");
    assert!(get().page.0.starts_with("\x7fELF"));
    htaccess(&example.replace("Options +ExecCGI", ""));
    assert_eq!(get().status, 403);
    htaccess(&example);

    for (name, mode, status) in [
        ("www/html/game", 0o600, 403),
        ("www/html/game/ttt.cgi", 0o644, 500),
    ] {
        chmod(name, mode);
        assert_eq!(get().status, status, "{name}");
        chmod(name, 0o755);
        assert_eq!(get().page.board(), EMPTY);
    }

    // A file for another processor: 2 is SPARC's number in the ELF header.
    let mut foreign = fs::read(build::static_program()).unwrap();
    foreign[18] = 2;
    fs::write(site.path("foreign"), foreign).unwrap();
    site.install(&site.path("foreign"), "html/game/ttt.cgi");
    assert_eq!(get().status, 500);

    let (strict, _apache) = shared_host("FileInfo Indexes", "ttt.cgi");
    assert_eq!(Visitor::at(&strict.url("/game/")).reply.status, 500);
    for words in [
        "Options ExecCGI is off",
        "unable to check htaccess file",
        "Permission denied",
        "Exec format error",
    ] {
        assert!(site.log().contains(words), "{words}");
    }
    assert!(strict.log().contains("not allowed here"));
}

#[test]
fn no_minifier_or_ban_on_caching_unstyles_the_page_and_x_frame_options_empties_its_frame() {
    let minifier = "LoadModule filter_module /usr/lib/apache2/modules/mod_filter.so
        LoadModule substitute_module /usr/lib/apache2/modules/mod_substitute.so
        AddOutputFilterByType SUBSTITUTE text/html text/css
        Substitute 's/ { /{/n'";
    let no_caching = "Header always set Cache-Control no-store";
    let no_frames = "Header always set X-Frame-Options DENY";
    let no_ancestors = r#"Header always add Content-Security-Policy "frame-ancestors 'none'""#;
    for (extra, fills_frame) in [
        ("", true),
        (minifier, true),
        (no_caching, true),
        (no_frames, false),
        (no_ancestors, false),
    ] {
        let site = Site::with(&["ttt/TicTacToe.jsp"]);
        let config = format!("{}{extra}", site.example("apache.conf"));
        let _apache = site.apache(site.ports[0], &config);
        site.write("www/html/page.html", "<iframe src=/ttt/></iframe>");
        let browser = Browser::start(&site);

        browser.open(&site.url("/ttt/"));
        browser.play("4");
        assert_eq!(browser.style("main", "", "display"), "grid", "{extra}");
        browser.open(&site.url("/page.html"));
        let frame = "document.querySelector('iframe').contentDocument";
        let has_board = browser.script(&format!("return !!{frame}?.querySelector('table')"));
        assert_eq!(has_board, fills_frame, "{extra}");
    }
}

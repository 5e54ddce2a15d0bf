//! The six servers, each on its file in `examples/servers`.

use std::{collections::HashSet, process::Command};

use ttt_tests::{Daemon, EMPTY, O_WINS, Page, Site, Visitor, output_of, tool};

/// Starts a server on a site whose programs are in `folder`, holds it to what all servers do, and
/// gives it back running.
fn check(
    folder: &str,
    url_path: &str,
    start: impl Fn(&Site) -> Vec<Daemon>,
) -> (Vec<Daemon>, Site) {
    let programs = ["TicTacToe.jsp", "a/TicTacToe.jsp", "b/ttt.cgi"]
        .map(|program| format!("{folder}/{program}"));
    let site = Site::with(&programs.each_ref().map(String::as_str));
    let running = start(&site);
    let jsp = site.url(&format!("{url_path}/a/TicTacToe.jsp"));
    let cgi = site.url(&format!("{url_path}/b/ttt.cgi"));

    for (address, target) in [(&jsp, "TicTacToe.jsp"), (&cgi, "")] {
        let mut visitor = Visitor::at(address);
        assert_eq!(
            visitor.page().cells()[4],
            format!("<a href={target}?move=4>_</a>")
        );
        visitor.play_whole_games();
        visitors_stay_apart(address);
    }
    sibling_installs_stay_apart(&jsp, &cgi);
    awkward_requests_play(&cgi);
    a_kept_connection_loses_no_request(&cgi);
    let mut friend = Visitor::at(&format!("{cgi}?friend&name1=%C3%A9+%3B"));
    assert_eq!(friend.play(O_WINS).players()[0], "é ; (O)");
    // Only with `Referer` does the program know that this was O's own click.
    assert_eq!(friend.page().you(), "O");
    a_browser_knows_its_own_link(&cgi);
    (running, site)
}

/// `ttt-by` must pass the server in both directions.
fn a_browser_knows_its_own_link(address: &str) {
    let mut inviter = Visitor::at(address);
    inviter.click("Play a friend by link");
    let link = format!("{address}{}", inviter.page().cell_link('4').unwrap());
    assert!(link.contains("&by="), "{link}");
    // From the visitor's own game, so that `Referer` does not tell.
    inviter.open("?play");
    assert_eq!(inviter.open(&link).you(), "O");

    let mut friend = Visitor::at(&link);
    assert_eq!(friend.page().you(), "X");
    let answer = friend.page().cell_link('0').unwrap();
    friend.open("?play");
    inviter.open("?play");
    assert_eq!(
        [friend.open(&answer).you(), inviter.open(&answer).you()],
        ["X", "O"]
    );
}

/// As `check`, for a recipe with which the folder's own address plays too. `redirect` is the status
/// with which the server adds that address's slash.
fn check_with_index(redirect: u16, start: impl Fn(&Site) -> Vec<Daemon>) {
    let (_running, site) = check("ttt", "/ttt", start);
    let mut visitor = Visitor::at(&site.url("/ttt/"));
    visitor.play_whole_games();
    assert_eq!(visitor.open("TicTacToe.jsp").score(), "1 1 1");
    assert_eq!(guarded(&site.url("/ttt/")), [403, 503, 503, 503]);

    let without_slash = Visitor::at(&site.url("/ttt?friend=4")).reply;
    assert_eq!(without_slash.status, redirect);
    assert_eq!(
        visitor
            .open(without_slash.header("location").unwrap())
            .board(),
        "___ _O_ ___"
    );
    assert_eq!(visitor.open("?play").score(), "1 1 1");
    assert_eq!(Visitor::at(&site.url("/tttx")).reply.status, 404);
}

/// The statuses of a loss that another site asks for, and of one that each kind of prefetch does.
fn guarded(address: &str) -> [u16; 4] {
    [
        ("Sec-Fetch-Site", "cross-site"),
        ("Sec-Purpose", "prefetch"),
        ("Purpose", "prefetch"),
        ("X-Moz", "prefetch"),
    ]
    .map(|(name, value)| {
        let request = Visitor::agent()
            .get(format!("{address}?new"))
            .header("Cookie", "ttt=1.4.0.0.0");
        let mut reply = request.header(name, value).call().unwrap();
        let page = Page(reply.body_mut().read_to_string().unwrap());
        assert_eq!(page.link("Do it anyway").is_some(), reply.status() == 403);
        assert_eq!(
            reply.headers().contains_key("set-cookie"),
            reply.status().as_u16() < 400
        );
        reply.status().as_u16()
    })
}

/// Python's client keeps a connection unless the reply ends it, and never tries again.
fn a_kept_connection_loses_no_request(address: &str) {
    let client = "import http.client, sys, urllib.parse
address = urllib.parse.urlsplit(sys.argv[1])
connection = http.client.HTTPConnection(address.netloc, timeout=30)
for query in ['?play', '?move=4'] * 10:
    connection.request('GET', address.path + query)
    print(connection.getresponse().read().count(b'</html>'), end='')";
    let mut python = Command::new(tool("python3", "python3"));
    assert_eq!(
        output_of(python.args(["-c", client, address])),
        "1".repeat(20)
    );
}

fn visitors_stay_apart(address: &str) {
    let (mut first, mut second) = (Visitor::at(address), Visitor::at(address));
    first.play("0");
    second.play("8");
    assert_eq!(first.play("1").board(), "OX_ ___ ___");
    assert_eq!(second.play("7").board(), "___ ___ _XO");
}

fn sibling_installs_stay_apart(first: &str, second: &str) {
    let mut visitor = Visitor::at(first);
    visitor.play("0");
    assert_eq!(visitor.open(second).board(), EMPTY);
    visitor.play("8");
    assert_eq!(visitor.open(first).board(), "O__ ___ ___");
    assert_eq!(visitor.open(second).board(), "___ ___ __O");
}

/// Requests that a tidy client library would not send.
fn awkward_requests_play(address: &str) {
    let curl = |query: &str, options: &[&str]| {
        let mut curl = Command::new(tool("curl", "curl"));
        output_of(
            curl.args(["-sS", "--noproxy", "*"])
                .args(options)
                .arg(format!("{address}?{query}")),
        )
    };
    let cookies = format!(
        "Cookie: city=Zürich; big={}; ttt=1.4.0.0.0",
        "x".repeat(6000)
    );
    assert_eq!(
        Page(curl("move=0", &["-H", &cookies])).board(),
        "X__ _O_ ___"
    );
    // Tomcat refuses such characters itself, before the program runs.
    let raw = Page(curl("move=0&q=\"<é>\"", &[]));
    assert!(
        raw.board() == "O__ ___ ___" || raw.0.contains("Apache Tomcat"),
        "{raw:?}"
    );
    assert_eq!(Page(curl("--help", &[])).board(), EMPTY);

    let head = curl("move=0", &["--head"]).to_lowercase();
    assert!(
        head.contains("location: ?check") && !head.contains("set-cookie"),
        "{head}"
    );
    let post = Page(curl("move=0", &["--data", ""]));
    assert!(
        post.says("only GET and HEAD") || post.0.contains("405 – Method Not Allowed"),
        "{post:?}"
    );
    assert!(Page(curl("game=44", &[])).says("that cell is taken"));
}

fn apache(site: &Site) -> Daemon {
    site.plain_apache(site.ports[0])
}

fn lighttpd(site: &Site) -> Daemon {
    site.lighttpd(site.ports[0], &site.example("lighttpd.conf"))
}

#[test]
fn it_plays_on_apache() {
    check_with_index(301, |site| vec![apache(site)]);
}

#[test]
fn it_plays_on_lighttpd() {
    check_with_index(301, |site| vec![lighttpd(site)]);
}

#[test]
fn it_plays_on_nginx_with_fcgiwrap() {
    check_with_index(301, Site::plain_nginx);
}

#[test]
fn it_plays_on_tomcat() {
    check_with_index(302, |site| {
        let web_xml = site.example("tomcat-web.xml");
        site.tomcat_application("ttt", &web_xml);
        site.tomcat_application("ttt/a", &web_xml);
        site.tomcat_application("ttt/b", &web_xml.replace("TicTacToe.jsp", "ttt.cgi"));
        vec![site.tomcat("")]
    });
}

#[test]
fn tomcat_shows_refusals_under_another_name_and_can_make_the_cookie_secure() {
    let site = Site::with(&["ttt/ttt.cgi"]);
    let with_https = site
        .example("tomcat-web.xml")
        .replace("TicTacToe.jsp", "ttt.cgi")
        .replace("cookie Secure:", "cookie Secure: -->")
        .replace("</init-param>\n        -->", "</init-param>");
    site.tomcat_application("ttt", &with_https);
    let _tomcat = site.tomcat("");
    let address = site.url("/ttt/ttt.cgi");
    assert_eq!(guarded(&address), [403, 503, 503, 503]);
    let refusal = Visitor::at(&format!("{address}?game=44")).reply;
    assert!(refusal.status == 400 && refusal.page.says("that cell is taken"));
    let game = Visitor::at(&address).reply;
    assert!(game.header("set-cookie").unwrap().ends_with("; Secure"));
}

#[test]
fn tomcat_answers_options_itself_and_refuses_the_other_methods() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    site.tomcat_application("ttt", &site.example("tomcat-web.xml"));
    let _tomcat = site.tomcat("");
    for (method, status) in [
        ("OPTIONS", 200),
        ("POST", 405),
        ("PUT", 405),
        ("DELETE", 405),
    ] {
        let request = ureq::http::Request::builder()
            .method(method)
            .uri(site.url("/ttt/TicTacToe.jsp?move=4"));
        let reply = Visitor::agent().run(request.body("").unwrap()).unwrap();
        assert_eq!(reply.status(), status, "{method}");
        assert!(!reply.headers().contains_key("set-cookie"), "{method}");
    }
}

#[test]
fn a_file_of_another_name_plays_at_its_folder_once_the_recipe_has_that_name() {
    let site = Site::with(&["ttt/ttt.cgi"]);
    let recipe = |name| site.example(name).replace("TicTacToe.jsp", "ttt.cgi");
    let play_on = |_running: Vec<Daemon>| Visitor::at(&site.url("/ttt/")).play_whole_games();
    play_on(vec![site.apache(site.ports[0], &recipe("apache.conf"))]);
    play_on(vec![site.lighttpd(site.ports[0], &recipe("lighttpd.conf"))]);
    play_on(site.nginx_with_programs("", &recipe("nginx.conf")));
    site.tomcat_application("ttt", &recipe("tomcat-web.xml"));
    play_on(vec![site.tomcat("")]);
}

#[test]
fn it_plays_on_busybox() {
    let (_running, site) = check("ttt/cgi-bin", "/cgi-bin", |site| {
        vec![site.script("busybox.sh", "busybox")]
    });
    assert_eq!(
        guarded(&site.url("/cgi-bin/TicTacToe.jsp")),
        [403, 503, 503, 503]
    );
    Visitor::at(&site.url("/cgi-bin/TicTacToe.jsp/a/b")).load_files();
}

#[test]
fn it_plays_on_python_which_drops_the_headers_that_guard_it() {
    let (_running, site) = check("ttt/cgi-bin", "/cgi-bin", |site| {
        vec![site.script("python.sh", "python3")]
    });
    assert_eq!(guarded(&site.url("/cgi-bin/TicTacToe.jsp")), [200; 4]);
    Visitor::at(&site.url("/cgi-bin/TicTacToe.jsp/a/b")).load_files();
}

#[test]
fn the_script_for_python_says_when_it_has_no_cgi() {
    // A module of the same name in the working folder is found first.
    let site = Site::with(&[]);
    site.write("http/__init__.py", "");
    site.write(
        "http/server.py",
        "print('usage: server.py [-b ADDRESS] [port]')",
    );
    let mut shell = Command::new("sh");
    let output = shell
        .current_dir(site.path(""))
        .args(["-c", &site.example("python.sh")])
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        String::from_utf8(output.stderr)
            .unwrap()
            .contains("Python 3.14 or older")
    );
}

#[test]
fn a_path_after_the_program_plays_and_leaves_the_plain_address_playable() {
    for start in [apache, lighttpd] {
        let site = Site::with(&["ttt/TicTacToe.jsp"]);
        let _running = start(&site);
        let plain = site.url("/ttt/TicTacToe.jsp");
        let mut visitor = Visitor::at(&plain);
        visitor.play("4");
        for path in ["/a/b%20c/", "/a/TicTacToe.jsp", "/"] {
            visitor.open(&format!("{plain}{path}"));
            visitor.play_whole_games();
        }
        visitor.open(&plain);
        assert_eq!(visitor.play("08").board(), "X__ _O_ __O");
    }
}

#[test]
fn a_game_outlives_one_of_two_balanced_servers() {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let first = site.plain_apache(site.ports[1]);
    let _second = site.lighttpd(site.ports[2], &site.example("lighttpd.conf"));
    let recipe = site.example("nginx-balance.conf");
    let location = "location /ttt/ {";
    let _nginx =
        site.nginx(&recipe.replace(location, &format!("{location} proxy_pass_header Server;")));
    let servers_in_use = |visitor: &mut Visitor| {
        let mut reload = |_| {
            assert_eq!(visitor.open("?play").board(), "OO_ X__ ___");
            visitor.reply.header("server").unwrap().to_owned()
        };
        (0..4).map(&mut reload).collect::<HashSet<_>>().len()
    };

    let mut visitor = Visitor::at(&site.url("/ttt/TicTacToe.jsp"));
    visitor.play("031");
    assert_eq!(servers_in_use(&mut visitor), 2);
    drop(first);
    assert_eq!(servers_in_use(&mut visitor), 1);
    let page = visitor.play("42");
    assert_eq!([page.board(), page.score()], ["OOO XX_ ___", "1 0 0"]);
}

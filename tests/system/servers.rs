//! The five servers, each on its file in `examples/servers`.

use std::{collections::HashSet, process::Command};

use ttt_tests::{Daemon, EMPTY, Page, Site, Visitor, output_of, tool};

/// Starts a server on a site whose programs are in `folder`, and holds it to all that follows.
fn check(folder: &str, url_path: &str, start: impl Fn(&Site) -> Vec<Daemon>) {
    let programs = ["a/TicTacToe.jsp", "b/ttt.cgi"].map(|program| format!("{folder}/{program}"));
    let site = Site::with(&[&programs[0], &programs[1]]);
    let _running = start(&site);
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
        Page(curl("move=0&q=\"<é>\"", &["-H", &cookies])).board(),
        "X__ _O_ ___"
    );
    assert_eq!(Page(curl("--help", &[])).board(), EMPTY);

    let head = curl("move=0", &["--head"]).to_lowercase();
    assert!(
        head.contains("location: ?check") && !head.contains("set-cookie"),
        "{head}"
    );
    assert!(Page(curl("move=0", &["--data", ""])).says("only GET and HEAD"));
}

fn apache(site: &Site) -> Daemon {
    site.plain_apache(site.ports[0])
}

fn lighttpd(site: &Site) -> Daemon {
    site.lighttpd(site.ports[0], &site.example("lighttpd.conf"))
}

#[test]
fn it_plays_on_apache() {
    check("ttt", "/ttt", |site| vec![apache(site)]);
}

#[test]
fn it_plays_on_lighttpd() {
    check("ttt", "/ttt", |site| vec![lighttpd(site)]);
}

#[test]
fn it_plays_on_nginx_with_fcgiwrap() {
    check("ttt", "/ttt", |site| {
        let server = format!(
            "server {{ listen 127.0.0.1:{}; {} }}",
            site.ports[0],
            site.example("nginx.conf")
        );
        vec![site.fcgiwrap(), site.nginx(&server)]
    });
}

#[test]
fn it_plays_on_busybox() {
    check("ttt/cgi-bin", "/cgi-bin", |site| {
        vec![site.script("busybox.sh", "busybox")]
    });
}

#[test]
fn it_plays_on_python() {
    check("ttt/cgi-bin", "/cgi-bin", |site| {
        vec![site.script("python.sh", "python3")]
    });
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
    let _nginx = site.nginx(&format!(
        "proxy_pass_header Server; {}",
        site.example("nginx-balance.conf")
    ));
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

//! Real servers, real browsers and the shipped file. These tests need the system packages that
//! `.ci/run` installs.

mod accessibility;
mod apache;
mod browser;
mod caches;
mod colours;
mod double_taps;
mod edges;
mod engines;
mod exemptions;
mod files;
mod first_visit;
mod friends;
mod habits;
mod htaccess;
mod layout;
mod lynx;
mod manual;
mod recipes;
mod rewrites;
mod selecting;
mod send;
mod servers;
mod shipping;
mod site_rules;
mod sliding;
mod states;
mod sweep;
mod upgrading;
mod validity;

use ttt_tests::{Daemon, Page, Reply, Site, Visitor, repository};

/// The game behind Apache, as `examples/servers/apache.conf` has it, and its address.
fn behind_apache() -> (Site, Daemon, String) {
    let site = Site::with(&["ttt/TicTacToe.jsp"]);
    let apache = site.plain_apache(site.ports[0]);
    let address = site.url("/ttt/TicTacToe.jsp");
    (site, apache, address)
}

/// A password file with the user `a` and the password `b`.
const MEMBER: &str = "a:{SHA}6dcfXufJLW3J6S/9rRe4vUlBj5g=\n";

/// The page that this user gets behind a site's login.
fn as_member(address: &str) -> Page {
    let request = Visitor::agent().get(address);
    // `a:b` in base64.
    let reply = request.header("Authorization", "Basic YTpi").call();
    Page(reply.unwrap().body_mut().read_to_string().unwrap())
}

/// The reply to a path that keeps its `..`, which a browser would resolve before it asks.
fn reply_to_raw_path(site: &Site, path: &str) -> Reply {
    let reply = Visitor::agent().get(site.url(path)).call().unwrap();
    reply.map(|mut body| body.read_to_vec().unwrap()).into()
}

/// The text of the deployer's manual, which has two pages.
fn deploying() -> String {
    ["docs/deploying.md", "docs/troubleshooting.md"]
        .map(|page| std::fs::read_to_string(repository().join(page)).unwrap())
        .concat()
}

/// The first block of code below this heading of the deployer's manual.
fn block_under(heading: &str) -> String {
    let manual = deploying();
    let (_, rest) = manual.split_once(&format!("## {heading}\n")).unwrap();
    let section = rest.split("\n## ").next().unwrap();
    let block = section.split("```").nth(1).expect(heading);
    let (_language, code) = block.split_once('\n').unwrap();
    code.trim_end().into()
}

/// The piece of code in this text that is set in backticks, and has these words.
fn quoted<'a>(text: &'a str, words: &str) -> &'a str {
    let mut pieces = text.split('`').skip(1).step_by(2);
    pieces.find(|code| code.contains(words)).expect(words)
}

/// A file of one of the checkers in `tests/package.json`.
fn npm_file(package: &str, file: &str) -> std::path::PathBuf {
    let path = repository()
        .join("tests/node_modules")
        .join(package)
        .join(file);
    assert!(
        path.is_file(),
        "the npm package `{package}` is missing: run `npm ci --prefix tests`"
    );
    path
}

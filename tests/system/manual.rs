//! The manual's commands and links. Its Rust snippets are doc tests.

use std::fs;

use ttt_tests::{Call, Site, Visitor, output_of, repository};

/// The three READMEs, the changelog and each page in `docs`: its path from the root, and its text.
fn pages() -> Vec<(String, String)> {
    let docs = fs::read_dir(repository().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let names = pages.map(|path| format!("docs/{}", path.file_name().unwrap().display()));
    let read = |name: String| {
        (
            name.clone(),
            fs::read_to_string(repository().join(name)).unwrap(),
        )
    };
    [
        "README.md",
        "ttt-core/README.md",
        "ttt-cgi/README.md",
        "CHANGELOG.md",
    ]
    .map(String::from)
    .into_iter()
    .chain(names)
    .map(read)
    .collect()
}

/// Each shell block, unless `.ci/run` runs its very lines or `Daemon::serve` that example.
/// The benchmarks take minutes, and are only compiled.
fn commands() -> Vec<String> {
    let ci = fs::read_to_string(repository().join(".ci/run")).unwrap();
    let is_run_elsewhere =
        |line: &str| line == "cargo run --example serve" || ci.lines().any(|own| own == line);
    let text: String = pages().into_iter().map(|(_, text)| text).collect();
    let blocks = text
        .split("```sh\n")
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0);
    blocks
        .filter(|block| !block.lines().all(is_run_elsewhere) && !block.contains("cargo bench"))
        .map(String::from)
        .collect()
}

#[test]
fn every_command_runs_and_what_they_install_plays() {
    let site = Site::with(&[]);
    site.install_debians_apache();

    // A target folder of its own, because one command builds another executable than the usual.
    let target = site.path("target");
    let script = site
        .localise(&commands().join("\n"))
        .replace(" target/", &format!(" {}/", target.display()));
    // The files that the commands copy have the site's folders too.
    let example = site.write("apache.conf", &site.example("apache.conf"));
    let script = script.replace("examples/servers/apache.conf", example.to_str().unwrap());

    // There is no systemd here, so the test itself restarts Apache.
    let mut output = String::new();
    let mut apache = site.debians_apache();
    for part in script.split("systemctl restart apache2") {
        let mut shell = site.debian_shell(part);
        shell
            .current_dir(repository())
            .env("CARGO_TARGET_DIR", &target)
            .env("no_proxy", "*");
        output += &output_of(&mut shell);
        drop(apache);
        apache = site.debians_apache();
    }
    for expected in [
        "Next move please:",
        "type a cell's number",
        "Status: 303 See Other",
        ": AGPL-3.0\n",
        "\nmaud v",
    ] {
        assert!(output.contains(expected), "{expected}");
    }

    for path in [
        "/cgi-bin/ttt/TicTacToe.jsp",
        "/ttt/TicTacToe.jsp",
        "/ttt/cgi-bin/TicTacToe.jsp",
    ] {
        let mut visitor = Visitor::at(&site.url(path));
        visitor.play_whole_games();
        assert_eq!(visitor.page().link("Source code"), None);
    }
    let page = Call::of(&target.join("release/ttt-cgi")).run().page;
    assert_eq!(page.link("Source code").unwrap(), "https://example.org/ttt");
}

/// The anchor of each heading: `## A game by link` has `a-game-by-link`.
fn anchors(markdown: &str) -> Vec<String> {
    let prose = markdown.split("```").step_by(2).flat_map(str::lines);
    let headings = prose.filter(|line| line.starts_with('#'));
    headings
        .map(|heading| {
            let words = heading.replace(|c: char| !c.is_alphanumeric() && !" -_".contains(c), "");
            words.trim().replace(' ', "-").to_lowercase()
        })
        .collect()
}

#[test]
fn every_link_leads_to_a_file_and_to_its_heading() {
    for (name, text) in pages() {
        let page = repository().join(&name);
        let inline = text.split("](").skip(1);
        let inline = inline.map(|rest| rest.split_once(')').unwrap().0);
        let defined = text
            .lines()
            .filter_map(|line| Some(line.split_once("]: ")?.1));
        for link in inline.chain(defined) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                file => page.parent().unwrap().join(file),
            };
            assert!(target.exists(), "{name} links to {link}");
            if !anchor.is_empty() {
                let anchors = anchors(&fs::read_to_string(target).unwrap());
                assert!(anchors.contains(&anchor.into()), "{name} links to {link}");
            }
        }
    }
}

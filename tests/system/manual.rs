//! The manual's commands and links. Its Rust snippets are doc tests.

use std::{fs, process::Command, thread};

use ttt_tests::{Call, EMPTY, Site, Visitor, build, output_of, repository, tool};

use crate::{behind_apache, block_under};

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

/// A shell that runs some lines `first`, and then the commands under "Upgrading".
fn upgrade(site: &Site, first: &str) -> Command {
    let script = site.localise(&block_under("Upgrading")).replace(
        "target/release/ttt-cgi",
        build::static_program().to_str().unwrap(),
    );
    let mut shell = Command::new("sh");
    shell.args(["-ec", &format!("{first}\n{script}")]);
    shell
}

#[test]
fn upgrading_replaces_the_file_wherever_the_manual_has_put_it_and_adds_none() {
    let places = ["ttt", "ttt/cgi-bin", "cgi-bin/ttt"]
        .map(|folder| ["TicTacToe.jsp", "ttt.cgi"].map(|name| format!("www/{folder}/{name}")));
    let places = places.as_flattened();
    for installed in places {
        let site = Site::with(&[]);
        let file = site.write(installed, "the old one");
        let output = output_of(&mut upgrade(&site, ""));
        assert_eq!(Call::of(&file).run().page.board(), EMPTY, "{installed}");
        let version = output_of(Command::new(build::static_program()).arg("--version"));
        assert_eq!(output, format!("{}: {version}", file.display()));
        let has_file = |place: &&String| site.path(place).exists();
        assert_eq!(places.iter().filter(has_file).count(), 1);
    }
}

#[test]
fn an_upgrade_says_that_it_found_no_file_until_the_games_folder_is_added() {
    let site = Site::with(&[]);
    let file = site.write("www/html/game/ttt.cgi", "the old one");
    // The shell may have upgraded another install before.
    let mut shell = upgrade(&site, "found=yes");
    assert!(output_of(&mut shell).starts_with("No file was found."));
    assert_eq!(fs::read_to_string(&file).unwrap(), "the old one");

    let script = shell.get_args().last().unwrap().to_str().unwrap();
    let list = site.localise("for folder in /var/www/html/game ");
    let script = script.replace("for folder in ", &list);
    let output = output_of(Command::new("sh").args(["-ec", &script]));
    assert_eq!(Call::of(&file).run().page.board(), EMPTY);
    assert!(output.starts_with(file.to_str().unwrap()), "{output}");
    assert_eq!(output.lines().count(), 1, "{output}");
}

/// suEXEC refuses to run a file that is not its account's.
#[test]
fn an_upgrade_by_root_keeps_the_files_user_and_group() {
    let site = Site::with(&[]);
    let file = site.write("www/ttt/ttt.cgi", "the old one");
    let path = file.display();
    let first = format!("chown 4321:8765 {path}; trap 'stat -c \"%u:%g %a\" {path}' EXIT");
    let mut shell = upgrade(&site, &first);
    // Only root can give a file away.
    let output = if rustix::process::geteuid().is_root() {
        output_of(&mut shell)
    } else {
        let mut as_root = Command::new(tool("fakeroot", "fakeroot"));
        output_of(as_root.arg(shell.get_program()).args(shell.get_args()))
    };
    assert!(output.ends_with("\n4321:8765 755\n"), "{output}");
    assert_eq!(Call::of(&file).run().page.board(), EMPTY);
}

#[test]
fn an_upgrade_that_cannot_write_the_whole_file_keeps_the_old_one_and_shows_its_version() {
    let site = Site::with(&[]);
    let old = site.write("old", "#!/bin/sh\necho ttt-cgi 0.0.1\n");
    site.install(&old, "ttt/TicTacToe.jsp");
    // As on a disk with 50 kB left, in a deployer's shell, which goes on after an error.
    let output = output_of(&mut upgrade(&site, "set +e; trap '' XFSZ; ulimit -f 100"));
    assert!(
        output.ends_with("TicTacToe.jsp: ttt-cgi 0.0.1\n"),
        "{output}"
    );
    let installed = fs::read(site.path("www/ttt/TicTacToe.jsp")).unwrap();
    assert_eq!(installed, fs::read(old).unwrap());
}

#[test]
fn upgrading_under_load_drops_no_request() {
    let (site, _apache, address) = behind_apache();
    let visit = || {
        let mut visitor = Visitor::at(&address);
        for _ in 0..20 {
            assert_eq!(visitor.play("408").board(), "X__ _O_ __O");
            assert_eq!(visitor.click("New Game").board(), EMPTY);
        }
    };
    let (mut shell, mut upgrades) = (upgrade(&site, ""), 0);
    thread::scope(|scope| {
        let visitors = [(); 8].map(|()| scope.spawn(visit));
        while !visitors.iter().all(thread::ScopedJoinHandle::is_finished) {
            output_of(&mut shell);
            upgrades += 1;
        }
    });
    println!(
        "{upgrades} upgrades in {} requests",
        site.log().lines().count()
    );
    assert!(upgrades > 1);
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

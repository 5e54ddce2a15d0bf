//! The manual's commands for an upgrade.

use std::{fs, process::Command, thread};

use ttt_tests::{Call, EMPTY, Site, Visitor, build, output_of, tool};

use crate::{behind_apache, block_under, recipes::install_script};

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

/// As on Alpine. Debian's `BusyBox` has no `install`.
fn busybox_tools() -> String {
    let busybox = tool("busybox", "busybox");
    ["chown", "mv", "rm", "stat"]
        .map(|name| format!("{name}() {{ {} {name} \"$@\"; }}\n", busybox.display()))
        .concat()
}

/// suEXEC refuses to run a file that is not its account's.
#[test]
fn an_upgrade_by_root_keeps_the_files_user_and_group() {
    for tools in [String::new(), busybox_tools()] {
        let site = Site::with(&[]);
        let file = site.write("www/ttt/ttt.cgi", "the old one");
        let path = file.display();
        let first =
            format!("{tools}chown 4321:8765 {path}; trap 'stat -c \"%u:%g %a\" {path}' EXIT");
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
    assert!(!site.path("www/ttt/TicTacToe.jsp.new").exists());
}

/// The server would run or send a second file.
#[test]
fn an_upgrade_that_fails_after_the_copy_leaves_only_the_old_file() {
    for failing in ["chown", "mv"] {
        let site = Site::with(&[]);
        install_script(&site, "ttt/ttt.cgi", "echo ttt-cgi 0.0.1");
        let output = output_of(&mut upgrade(&site, &format!("{failing}() {{ false; }}")));
        assert!(output.ends_with("ttt.cgi: ttt-cgi 0.0.1\n"), "{output}");
        assert_eq!(fs::read_dir(site.path("www/ttt")).unwrap().count(), 1);
    }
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

//! The file that is deployed, and the other ways to get it.

use std::{fs, path::Path, process::Command};

use ttt_tests::{EMPTY, Reply, Site, Visitor, build, output_of, repository, tool};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Runs `cargo install` outside the checkout, then plays the result behind Apache as `ttt.cgi`.
fn install_and_play(site: &Site, install: impl FnOnce(&mut Command) -> &mut Command) -> Visitor {
    let mut cargo = build::cargo();
    cargo
        .current_dir(site.path(""))
        .env("CARGO_TARGET_DIR", site.path("target"));
    output_of(install(
        cargo
            .arg("install")
            .arg("--root")
            .arg(site.path("installed")),
    ));
    site.install(&site.path("installed/bin/ttt-cgi"), "ttt/ttt.cgi");

    let _apache = site.plain_apache(site.ports[0]);
    let mut visitor = Visitor::at(&site.url("/ttt/ttt.cgi"));
    visitor.play_whole_games();
    visitor
}

#[test]
fn the_static_file_answers_from_an_empty_root_folder() {
    let site = Site::with(&["jail/ttt-cgi"]);
    let mut unshare = Command::new(tool("unshare", "util-linux"));
    if !rustix::process::geteuid().is_root() {
        unshare.arg("--map-root-user");
    }
    unshare
        .env_clear()
        .arg("--root")
        .arg(site.path("www/jail"))
        .arg("/ttt-cgi");
    assert_eq!(
        Reply::from_cgi(&output_of(&mut unshare)).page.board(),
        EMPTY
    );
}

#[test]
fn the_static_file_is_stripped_and_keeps_its_random_load_address() {
    let kind = output_of(Command::new(tool("file", "file")).arg(build::static_program()));
    assert!(
        kind.contains("static-pie linked") && kind.ends_with(", stripped\n"),
        "{kind}"
    );
}

/// Makes a repository of the working tree, so that changes are tested before they are committed.
/// Gives its address.
fn snapshot(site: &Site) -> String {
    let git = |args: &[&str]| {
        let mut git = Command::new(tool("git", "git"));
        git.current_dir(repository())
            .env("GIT_DIR", site.path("ttt.git"));
        output_of(
            git.args(["-c", "user.name=ttt", "-c", "user.email=ttt@localhost"])
                .args(args),
        )
    };
    git(&["init", "--bare"]);
    git(&["--work-tree=.", "add", "--all"]);
    git(&[
        "--work-tree=.",
        "commit",
        "--no-gpg-sign",
        "--message=Snapshot",
    ]);
    format!("file://{}", site.path("ttt.git").display())
}

#[test]
fn a_checkout_with_the_settings_of_git_for_windows_has_the_same_bytes() {
    let site = Site::with(&[]);
    let git = |args: &[&str]| {
        let mut git = Command::new(tool("git", "git"));
        output_of(git.current_dir(site.path("")).args(args))
    };
    git(&[
        "clone",
        "-c",
        "core.autocrlf=true",
        &snapshot(&site),
        "clone",
    ]);
    let files = git(&["-C", "clone", "ls-files"]);
    assert!(files.contains("style.css"));
    for file in files.lines() {
        let [theirs, ours] =
            [&site.path("clone"), repository()].map(|root| fs::read(root.join(file)).unwrap());
        assert!(theirs == ours, "{file}");
    }
}

#[test]
fn it_installs_from_git_and_links_to_the_source_url() {
    let site = Site::with(&[]);
    let source = "https://example.org/ttt?a=\"1\"&b=2";
    let url = snapshot(&site);
    let visitor = install_and_play(&site, |cargo| {
        cargo
            .args(["--locked", "--git", &url, "ttt-cgi"])
            .env("TTT_SOURCE_URL", source)
    });
    assert_eq!(visitor.page().link("Source code").unwrap(), source);
}

#[test]
fn it_installs_from_the_packaged_crates() {
    let site = Site::with(&[]);
    let mut package = build::cargo();
    package.args([
        "package",
        "--allow-dirty",
        "--no-verify",
        "-p",
        "ttt-core",
        "-p",
        "ttt-cgi",
    ]);
    output_of(package.arg("--target-dir").arg(site.path("packaged")));
    let [core, cgi] = ["ttt-core", "ttt-cgi"].map(|name| {
        let file = format!("packaged/package/{name}-{VERSION}.crate");
        output_of(
            Command::new(tool("tar", "tar"))
                .current_dir(site.path(""))
                .args(["-xf", &file]),
        );
        site.path(&format!("{name}-{VERSION}"))
    });
    assert_complete(&core);
    assert_complete(&cgi);

    let patch = format!("patch.crates-io.ttt-core.path='{}'", core.display());
    install_and_play(&site, |cargo| {
        cargo.arg("--path").arg(&cgi).args(["--config", &patch])
    });
}

fn assert_complete(package: &Path) {
    let manifest = fs::read_to_string(package.join("Cargo.toml")).unwrap();
    for key in [
        "description",
        "license",
        "readme",
        "keywords",
        "categories",
        "rust-version",
    ] {
        assert!(manifest.contains(&format!("\n{key} = ")), "{key}");
    }
    for file in ["LICENSE-MIT", "LICENSE-APACHE"] {
        assert_eq!(
            fs::read(package.join(file)).unwrap(),
            fs::read(repository().join(file)).unwrap()
        );
    }
}

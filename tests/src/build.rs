//! Cargo does not build another package's executables for a test. These do, so none is stale.

use std::path::{Path, PathBuf};
use std::{process::Command, sync::LazyLock};

use escargot::CargoBuild;

use crate::{output_of, repository};

/// Cargo, to be run in the root of the checkout.
pub fn cargo() -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.current_dir(repository());
    command
}

/// `ttt-cgi`, with overflow checks.
pub fn debug_program() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| path_of(workspace().bin("ttt-cgi")));
    &PATH
}

/// `ttt-cgi` as it is deployed: the result of `cargo build-static`.
pub fn static_program() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        output_of(cargo().arg("build-static"));
        let manifest = output_of(cargo().args(["metadata", "--no-deps", "--format-version=1"]));
        let manifest: serde_json::Value = serde_json::from_str(&manifest).unwrap();
        Path::new(manifest["target_directory"].as_str().unwrap()).join("release/ttt-cgi")
    });
    &PATH
}

/// One of the programs in `examples/`, as `cargo run --example` builds it.
pub fn example(name: &str) -> PathBuf {
    path_of(workspace().example(name))
}

fn workspace() -> CargoBuild {
    CargoBuild::new().manifest_path(repository().join("Cargo.toml"))
}

fn path_of(build: CargoBuild) -> PathBuf {
    build.run().unwrap().path().into()
}

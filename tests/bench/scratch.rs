//! Files and crates that the benchmark makes for itself, under Cargo's target folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench").join(name)
}

pub fn file(name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
    let path = path(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, contents).unwrap();
    path
}

/// Writes a binary crate, and returns the command that builds it into `<name>/target`.
pub fn package(name: &str, dependencies: &str, main: &str) -> Command {
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\n[dependencies]\n{dependencies}\n[workspace]"
    );
    file(&format!("{name}/Cargo.toml"), manifest);
    file(&format!("{name}/src/main.rs"), main);
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--offline", "--target-dir", "target"]).current_dir(path(name));
    // A configured `build.build-dir` would keep the compiled crates elsewhere, and so cached.
    cargo.env("CARGO_BUILD_BUILD_DIR", path(name).join("target"));
    cargo
}

pub fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?} failed");
}

//! The macros check their arguments at compile time, and say what is wrong.

mod common;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// Compilers word their errors differently, so the snapshots hold for this one alone.
const SNAPSHOT_COMPILER: &str = "rustc 1.95.";

#[test]
fn the_macros_accept_only_constants_in_range() {
    let cases = trybuild::TestCases::new();
    cases.pass("tests/ui/valid.rs");

    let compiler = compiler_version();
    if compiler.starts_with(SNAPSHOT_COMPILER) {
        cases.compile_fail("tests/ui/refused_*.rs");
    } else {
        // The next test still covers these cases.
        let skipped = format!("the snapshots need {SNAPSHOT_COMPILER}x, and this is {compiler}");
        assert!(env::var_os("REQUIRE_SNAPSHOTS").is_none(), "{skipped}");
        eprintln!("skipped: {skipped}");
    }
}

/// rustdoc's `compile_fail` accepts any error, so the reasons are checked here, on any compiler.
#[test]
fn each_refusal_has_its_reason() {
    let package = Path::new(env!("CARGO_TARGET_TMPDIR")).join("refusals");
    fs::create_dir_all(package.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = 'refusals'\nedition = '2024'\n[workspace]\n\
         [dependencies]\n{}",
        common::manifest::dependency()
    );
    fs::write(package.join("Cargo.toml"), manifest).unwrap();
    for (source, reason) in [
        (include_str!("ui/refused_0.rs"), "solution numbers run from 1 to 92"),
        (include_str!("ui/refused_93.rs"), "solution numbers run from 1 to 92"),
        (include_str!("ui/refused_variable.rs"), "non-constant value"),
        (include_str!("ui/refused_square.rs"), "squares run from a1 to h8"),
        (include_str!("ui/refused_string.rs"), "`\"a1\"` is not the bare name"),
        (include_str!("ui/refused_board.rs"), "`a0` is not the bare name"),
    ] {
        fs::write(package.join("src/main.rs"), source).unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        // The short form leaves out the macro's source, which holds the message whatever failed.
        cargo.args(["check", "--offline", "--message-format=short", "--target-dir=target"]);
        let output = cargo.current_dir(&package).output().unwrap();
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && errors.contains(reason), "{errors}");
    }
}

fn compiler_version() -> String {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    String::from_utf8(Command::new(rustc).arg("--version").output().unwrap().stdout).unwrap()
}

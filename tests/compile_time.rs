//! `solution!` checks its number at compile time, and says what is wrong.

use std::env;
use std::process::Command;

/// Compilers word their errors differently, so the snapshots hold for this one alone.
const SNAPSHOT_COMPILER: &str = "rustc 1.95.";

#[test]
fn the_macro_accepts_only_constants_in_range() {
    let cases = trybuild::TestCases::new();
    cases.pass("tests/ui/valid.rs");

    let compiler = compiler_version();
    if compiler.starts_with(SNAPSHOT_COMPILER) {
        cases.compile_fail("tests/ui/refused_*.rs");
    } else {
        // The macro's `compile_fail` doctests still cover these cases.
        let skipped = format!("the snapshots need {SNAPSHOT_COMPILER}x, and this is {compiler}");
        assert!(env::var_os("REQUIRE_SNAPSHOTS").is_none(), "{skipped}");
        eprintln!("skipped: {skipped}");
    }
}

fn compiler_version() -> String {
    let rustc = env::var_os("RUSTC").unwrap_or_else(|| "rustc".into());
    String::from_utf8(Command::new(rustc).arg("--version").output().unwrap().stdout).unwrap()
}

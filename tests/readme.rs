//! The README's shell sessions print what it says. Its Rust examples run as doctests.

#![cfg(unix)]

use std::env;
use std::path::Path;
use std::process::Command;

#[test]
fn each_session_is_true() {
    let folder = Path::new(env!("CARGO_BIN_EXE_eight-queens")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let blocks = include_str!("../README.md").split("```console").skip(1);
    let sessions = blocks.map(|block| block.split_once("\n```").unwrap().0);
    let steps: Vec<&str> = sessions.flat_map(|session| session.split("\n$ ").skip(1)).collect();
    assert!(!steps.is_empty());
    for step in steps {
        let (line, shown) = step.split_once('\n').unwrap();
        let script = format!("exec 2>&1\n{line}");
        let output = Command::new("sh").args(["-c", &script]).env("PATH", &path).output().unwrap();
        assert_eq!(String::from_utf8(output.stdout).unwrap(), format!("{shown}\n"), "{line}");
    }
}

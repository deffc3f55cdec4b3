//! On a terminal, and only there, `boards` pauses and a wait for input is announced.
//!
//! The terminal comes from util-linux's `script`.

#![cfg(target_os = "linux")]

mod common;

use std::env;
use std::io::ErrorKind;
use std::process::{Command, Stdio};

use common::cli::{PROGRAM, feed, run};

const PROMPT: &str = "Enter for more";

/// What the screen shows when `keys` are typed at a shell line, or `None` without `script`.
fn on_terminal(arguments: &str, keys: &str) -> Option<String> {
    let spawned = Command::new("script")
        .args([
            "--quiet",
            "--return",
            "--command",
            &format!("\"$PROGRAM\" {arguments}"),
            "/dev/null",
        ])
        .envs([("PROGRAM", PROGRAM), ("SHELL", "/bin/sh")])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn();
    match spawned {
        Err(error) if error.kind() == ErrorKind::NotFound && env::var_os("CI").is_none() => {
            eprintln!("skipped: `script` is not installed");
            None
        }
        spawned => Some(feed(spawned.unwrap(), keys).answers()),
    }
}

#[test]
fn boards_pauses_after_every_ten() {
    let Some(screen) = on_terminal("boards", &"\n".repeat(9)) else { return };
    let pages: Vec<_> =
        screen.split(PROMPT).map(|page| page.matches("Solution ").count()).collect();
    assert_eq!(pages, [10, 10, 10, 10, 10, 10, 10, 10, 10, 2]);
    assert!(screen.contains("Total solutions: 92"));
}

#[test]
fn a_last_full_page_needs_no_key() {
    let Some(screen) = on_terminal("boards --without a1,b1,c1,d1,e1,f1,b3", "") else { return };
    assert!(screen.contains("Total solutions: 10") && !screen.contains(PROMPT), "{screen}");
}

#[test]
fn q_or_ctrl_d_quits() {
    for keys in ["\nq\n", "\n\x04"] {
        let Some(screen) = on_terminal("boards", keys) else { return };
        assert_eq!(screen.matches("Solution ").count(), 20);
        assert!(!screen.contains("Total"));
    }
}

#[test]
fn boards_does_not_pause_when_either_end_is_redirected() {
    for arguments in ["boards | cat", "boards < /dev/null"] {
        let Some(screen) = on_terminal(arguments, "") else { return };
        assert!(screen.contains("Total solutions: 92") && !screen.contains(PROMPT));
    }
}

#[test]
fn a_wait_for_input_is_announced_once() {
    for (arguments, keys) in
        [("", "2\n1\n92\n\x04"), ("--no-count", "92\n\x04"), ("list --with -", "h1\nd2\n\x04")]
    {
        let Some(screen) = on_terminal(arguments, keys) else { return };
        assert_eq!(screen.matches("eight-queens: waiting for").count(), 1, "{screen}");
        assert!(screen.contains("84136275"));
    }
}

#[test]
fn find_all_tells_a_person_of_its_success() {
    let Some(screen) = on_terminal("list | \"$PROGRAM\" find --all", "") else { return };
    assert!(screen.contains("92 boards read: 92 of 92 found"), "{screen}");
}

#[test]
fn a_person_is_shown_ten_of_the_missing() {
    let arguments = "find --all 15863724 || test $? = 1";
    let Some(screen) = on_terminal(arguments, "") else { return };
    assert!(screen.contains("91 missing: solution 2 ") && screen.contains("), ..."), "{screen}");
    assert_eq!(screen.matches("solution ").count(), 10, "{screen}");
    assert_eq!(run("find --all 15863724", "").stderr.matches("solution ").count(), 91);
}

#[test]
fn exactly_ten_missing_are_shown_with_no_sign_of_more() {
    let arguments = "list | sed 1,10d | \"$PROGRAM\" find --all || test $? = 1";
    let Some(screen) = on_terminal(arguments, "") else { return };
    assert!(screen.contains("10 missing: solution 1 ") && !screen.contains("..."), "{screen}");
    assert_eq!(screen.matches("solution ").count(), 10, "{screen}");
}

//! The command line is read as people expect, and checked in full before anything is printed.

mod common;

use common::cli::{run, run_with};

#[test]
fn numbers_get_their_solutions_in_the_order_given() {
    assert_eq!(run("1 92", "").answers(), "15863724\n84136275\n");
    assert_eq!(run("+92 -- 01 92", "").answers(), "84136275\n15863724\n84136275\n");
    assert_eq!(run_with("", "1\r").answers(), "15863724\n");
}

#[test]
fn one_bad_operand_stops_everything() {
    for bad in ["0", "93", "-1", "1.5", "1,92", "-", "board"] {
        run(&format!("1 {bad}"), "").says(2, "", &[&format!("\"{bad}\""), "1 to 92"]);
    }
    run("-- --help", "").says(2, "", &["\"--help\""]);
    run("lsit", "").says(2, "", &["\"lsit\"", "list, count"]);
    run("boards 1", "").says(2, "", &["\"1\""]);
}

#[test]
fn malformed_options_are_refused() {
    run("1 --nope", "").says(2, "", &["unknown option", "--nope"]);
    run("-x", "").says(2, "", &["unknown option", "-x"]);
    run("--input", "").says(2, "", &["expected a value", "--input"]);
    run("--no-count=yes", "").says(2, "", &["--no-count takes no value"]);
    run("1 --format Grid", "").says(2, "", &["\"Grid\"", "digits, spaced"]);
    run("1 --transform=", "").says(2, "", &["\"\"", "rotate-90"]);
    run("-i a -i b", "").says(2, "", &["--input", "more than once"]);
}

#[test]
fn an_option_without_effect_is_refused() {
    let options = [
        ("--no-count", &[""][..]),
        ("--input -", &["", "find", "count --without -"]),
        ("--transform transpose", &["", "1", "list"]),
        ("--format grid", &["", "1", "list", "boards", "find", "find 15863724"]),
        ("--with a1", &["list", "count", "boards", "count --without -"]),
        ("--without a1", &["list", "count", "boards", "count --without -"]),
        ("--distinct", &["list", "count", "boards", "count --without -"]),
        ("--all", &["find", "find 15863724"]),
        ("--strict", &["find"]),
    ];
    let commands = [
        ("", "1 1"),
        ("1", ""),
        ("list", ""),
        ("count", ""),
        ("count --without -", "b2"),
        ("boards", ""),
        ("find", "15863724"),
        ("find 15863724", ""),
    ];
    for (option, used_by) in options {
        for (command, input) in commands {
            for arguments in [format!("{command} {option}"), format!("{option} {command}")] {
                let run = run(&arguments, input);
                if used_by.contains(&command) {
                    assert!(run.status < 2 && !run.stdout.is_empty(), "{arguments}: {run:?}");
                } else {
                    let name = option.split(' ').next().unwrap();
                    let why = match (command, name) {
                        ("boards", "--transform") => "boards does not take",
                        _ => "has no effect",
                    };
                    run.says(2, "", &[name, why]);
                }
            }
        }
    }
}

#[test]
fn help_fits_a_screen_and_has_examples() {
    let help = run("--help", "").answers();
    assert!(help.lines().count() <= 24 && help.lines().all(|line| line.chars().count() <= 80));
    assert!(help.contains("eight-queens 1 92"));
    assert!(help.lines().any(|line| line.contains("find --help") && line.contains("judge")));
    assert_eq!(run("boards -h", "").answers(), help);
    assert_eq!(run("help", "").answers(), help);
}

#[test]
fn a_wrong_first_try_gets_advice() {
    // Tests run in the package's folder.
    for command in ["", "find"] {
        run(&format!("{command} Cargo.toml"), "").says(2, "", &["put -i before it"]);
        for other in ["missing.txt", "src"] {
            assert!(!run(&format!("{command} {other}"), "").stderr.contains("-i"));
        }
    }
    for board in ["15863724", "12345678", "a1,e2,h3,f4,c5,g6,b7,d8"] {
        run(board, "").says(2, "", &["use find"]);
    }
    assert!(!run("93", "").stderr.contains("find"));
}

#[test]
fn squares_that_the_shell_has_split_are_shown_joined() {
    for (arguments, joined) in [
        ("count --with a1 g2", "a1,g2"),
        ("list --without c3, d6 e1,f2", "c3,d6,e1,f2"),
        ("boards --with b1 --without c3 d6", "a1,g2"),
    ] {
        run(arguments, "").says(2, "", &[&format!("with commas, as in \"{joined}\"")]);
    }
    for arguments in ["count g2", "count --with a1 92", "count --with - g2"] {
        let refused = run(arguments, "");
        assert!(refused.status == 2 && !refused.stderr.contains("commas"), "{refused:?}");
    }
}

#[test]
fn the_version_is_the_packages() {
    for option in ["-V", "--version"] {
        assert_eq!(
            run(option, "").answers(),
            format!("eight-queens {}\n", env!("CARGO_PKG_VERSION"))
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn arguments_need_not_be_unicode() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    run_with("", OsStr::from_bytes(b"1\xFF")).says(2, "", &["1 to 92"]);
    run_with("", OsStr::from_bytes(b"--\xFF=1")).says(2, "", &["unknown option"]);

    let file = [env!("CARGO_TARGET_TMPDIR").as_bytes(), b"/caf\xE9"].concat();
    std::fs::write(OsStr::from_bytes(&file), "1 1").unwrap();
    let option = [b"--input=", &*file].concat();
    assert_eq!(run_with("", OsStr::from_bytes(&option)).answers(), "15863724\n");
}

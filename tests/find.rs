//! `find` numbers boards, explains those that are no solution, and checks a solver's output.

mod common;

use common::cli::{as_saved, run, run_with};
use common::random::Random;
use common::{draw, solvers};

/// What a solver in Python might print, shuffled: lines such as `(0, 4, 7, 5, 2, 6, 1, 3)`.
fn tuples() -> Vec<String> {
    let mut random = Random(1);
    let mut solutions = solvers::backtracking();
    solutions.sort_by_cached_key(|_| random.bits());
    let tuple =
        |columns: [u8; 8]| format!("({})\n", columns.map(|c| (c - 1).to_string()).join(", "));
    solutions.into_iter().map(tuple).collect()
}

/// Kattis 8queens.
#[test]
fn a_grid_is_checked() {
    assert_eq!(run("find", draw([1, 7, 5, 8, 2, 4, 6, 3], "*", ".")).answers(), "4\n");
    run("find", draw([1, 3, 5, 7, 2, 8, 6, 4], "*", ".")).says(1, "-\n", &["e3 and h6 attack"]);
}

#[test]
fn near_misses_are_explained_and_the_run_goes_on() {
    run("find 15863721 04752613", "").says(1, "-\n1\n", &["board 1:", "15863721", "a1 and a8"]);
    let input = format!("84136275\n\n{}17582463\n", "........\n".repeat(8));
    run("find", input).says(1, "92\n-\n4\n", &["line 3:", "0 queens"]);
}

#[test]
fn boards_read_the_same_however_they_were_saved() {
    let grids =
        draw([1, 7, 5, 8, 2, 4, 6, 3], "♛ ", ". ") + &draw([1, 5, 8, 6, 3, 7, 2, 4], "1", "0");
    for file in as_saved(&format!("84136275\n{grids}16837425\n")) {
        assert_eq!(run("find", &file).answers(), "92\n4\n1\n2\n", "on {}", file.escape_ascii());
    }
}

#[test]
fn an_unreadable_board_ends_the_run_after_the_earlier_answers() {
    let mixed = draw([1, 7, 5, 8, 2, 4, 6, 3], "Q", ".").replacen('Q', "*", 2);
    for (bad, mentions) in [
        ("15863729\n", ["line 2:", "15863729"]),
        ("Solution 1\n", ["line 2:", "Solution 1"]),
        ("11111111\n", ["line 3:", "starts on line 2"]),
        (&mixed, ["line 4:", "one style"]),
    ] {
        run("find", format!("15863724\n{bad}84136275\n")).says(2, "1\n", &mentions);
    }
    run("find", "\n").says(2, "", &["empty input"]);
}

#[test]
fn arguments_are_all_read_before_any_is_answered() {
    run("find 15863724 1586", "").says(2, "", &["board 2:", "\"1586\""]);
    run("find 1 5 8 6 3 7 2 4", "").says(2, "", &["quotes"]);
    assert_eq!(run_with("find", draw([1, 7, 5, 8, 2, 4, 6, 3], "x", ".")).answers(), "4\n");
}

#[test]
fn a_line_may_take_four_kibibytes() {
    let (longest, too_long) = (format!("{:4096}", "15863724"), format!("{:4097}", "15863724"));
    assert_eq!(run("find", format!("{longest}\r\n")).answers(), "1\n");
    run("find", &too_long).says(2, "", &["line 1:", "4096 bytes"]);
    run_with("find", &too_long).says(2, "", &["4096 bytes"]);
}

#[test]
fn all_accepts_the_92_in_any_order() {
    assert_eq!(run("find --all", tuples().concat()).answers().lines().count(), 92);
}

#[test]
fn all_names_the_missing_and_the_repeated() {
    let first = "(0, 4, 7, 5, 2, 6, 1, 3)\n";
    let whole = tuples().concat();
    for (input, mentions) in [
        (whole.replace(first, ""), ["missing", "solution 1 (15863724)"]),
        (whole.clone() + first, ["repeated", "line 93: solution 1 (15863724)"]),
        (whole + "12345678\n", ["no solution", "line 93:"]),
    ] {
        let checked = run("find --all", &input);
        checked.says(1, &run("find", &input).stdout, &mentions);
    }
    assert_eq!(run("find", first.repeat(2)).answers(), "1\n1\n");
}

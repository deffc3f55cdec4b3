//! `find --all` fails a solver that counts from both 0 and 1, since half of its boards are off by
//! one.

mod common;

use std::fmt::Write;

use common::cli::{Run, list, run};
use common::{draw, solvers};

/// Writes a solution, given what its rows and columns count from.
type Notation = fn([u8; 8], u8) -> String;

const WITH_A_BASE: [Notation; 6] = [
    |board, base| each(board, base, "C"),
    |board, base| format!("[{}]", each(board, base, "C, ")),
    |board, base| each(board, base, "(R,C)"),
    |board, base| format!("Solution 10: {}", each(board, base, "C ")),
    |board, base| each(board, base, "C.0 "),
    |board, base| each(board, base, "R/C "),
];

/// The `queen` text for each row, with `R` and `C` replaced.
fn each(board: [u8; 8], base: u8, queen: &str) -> String {
    let write = |(row, column): (u8, u8)| {
        queen.replace('R', &row.to_string()).replace('C', &(column - 1 + base).to_string())
    };
    (base..).zip(board).map(write).collect()
}

/// The 92 in order, each written with its number at hand.
fn output(board: impl Fn(usize, [u8; 8]) -> String) -> String {
    let mut text = String::new();
    for (number, columns) in (1..).zip(solvers::depth_first()) {
        writeln!(text, "{}", board(number, columns)).unwrap();
    }
    text
}

/// Asserts that all 92 were answered, and that the only `fault` is this one.
#[track_caller]
fn assert_mixed(checked: &Run, fault: &str) {
    assert_eq!((checked.status, &checked.stdout), (1, &list("number")), "{checked:?}");
    let summary = "92 boards read: 92 of 92 found but counted from both 0 and 1, \
                   0 missing, 0 repeated, 0 no solution";
    assert_eq!(checked.stderr, format!("eight-queens: {fault}\neight-queens: {summary}\n"));
}

#[test]
fn columns_and_pairs_that_count_from_both_fail_with_the_first_line_of_each() {
    for notation in WITH_A_BASE {
        for (first, second) in [(0, 1), (1, 0)] {
            let text = output(|n, board| notation(board, if n <= 46 { first } else { second }));
            let fault = format!("line 47: it counts from {second}, but line 1 counts from {first}");
            assert_mixed(&run("find --all", text), &fault);
        }
    }
}

#[test]
fn bases_that_alternate_get_one_message_in_every_mode() {
    let text = output(|number, board| each(board, u8::from(number % 3 == 0), "C"));
    for mode in ["find --all", "find --all --strict"] {
        assert_mixed(&run(mode, &text), "line 3: it counts from 1, but line 1 counts from 0");
    }
    let as_arguments = run(&format!("find --all {text}"), "");
    assert_mixed(&as_arguments, "board 3: it counts from 1, but board 1 counts from 0");
}

#[test]
fn an_indexed_row_that_waits_for_the_next_keeps_its_base() {
    let text = output(|n, board| format!("{n} {}", each(board, u8::from(n > 1), "C ")));
    assert_mixed(&run("find --all", text), "line 2: it counts from 1, but line 1 counts from 0");
}

#[test]
fn without_all_each_board_stands_alone() {
    assert_eq!(run("find", "04752613\n84136275").answers(), "1\n92\n");
}

#[test]
fn either_base_passes_if_it_is_the_only_one() {
    for base in [0, 1] {
        let text = output(|number, board| WITH_A_BASE[number % WITH_A_BASE.len()](board, base));
        assert_eq!(run("find --all", text).answers(), list("number"));
    }
}

#[test]
fn grids_and_squares_have_no_base() {
    let squares = list("squares");
    let squares: Vec<&str> = squares.lines().collect();
    for base in [0, 1] {
        let text = output(|number, board| match number % 6 {
            0 => draw(board, "1", "0"),
            1 => draw(board, "1", "0").replace('\n', " "),
            2 => draw(board, "1", ".").replace('\n', " "),
            3 => squares[number - 1].into(),
            4 => format!("Solution 10: {}", squares[number - 1]),
            _ => each(board, base, "C"),
        });
        assert_eq!(run("find --all", text).answers(), list("number"), "from {base}");
    }
}

#[test]
fn an_index_has_no_base() {
    for (first_index, base) in [(0, 1), (1, 0)] {
        let text =
            output(|n, board| format!("{} {}", n - 1 + first_index, each(board, base, "C ")));
        assert_eq!(run("find --all", text).answers(), list("number"));
    }
}

#[test]
fn a_board_that_is_no_solution_has_no_base() {
    let checked = run("find --all", list("digits") + "04752610");
    assert!(checked.stderr.ends_with("92 of 92 found, 0 missing, 0 repeated, 1 no solution\n"));
}

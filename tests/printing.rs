//! Solutions are printed exactly as documented.

mod common;

use std::fmt::Write;

use common::cli::run;
use common::solvers;

#[test]
fn boards_draws_all_92_under_their_numbers() {
    let mut expected = String::new();
    for (solution, number) in solvers::depth_first().into_iter().zip(1..) {
        writeln!(expected, "Solution {number}").unwrap();
        for column in solution.map(usize::from) {
            writeln!(expected, "{}#{}", "*".repeat(column - 1), "*".repeat(8 - column)).unwrap();
        }
        expected.push('\n');
    }
    assert!(expected.starts_with("Solution 1\n#*******\n****#***\n"));
    assert_eq!(run("boards", "").answers(), expected + "Total solutions: 92\n");
}

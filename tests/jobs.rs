//! Published problems have their published answers. `find.rs` and `filters.rs` have others.

mod common;

use common::cli::run;
use common::{draw, solvers};
use eight_queens::{Board, Solution, SolutionSet, Square};

/// UVa 750, which lists the row of each column's queen: here with a queen in row 2, column 1.
#[test]
fn solutions_through_a_square() {
    let mut by_column: Vec<String> = run("list --with a2 --transform transpose", "")
        .answers()
        .lines()
        .map(String::from)
        .collect();
    by_column.sort();
    let expected = [
        "24683175", "25713864", "25741863", "26174835", "26831475", "27368514", "27581463",
        "28613574",
    ];
    assert_eq!(by_column, expected);
    assert_eq!(run("list --with a1", "").answers(), "15863724\n16837425\n17468253\n17582463\n");
}

/// AOJ `ALDS1_13_A`.
#[test]
fn complete_a_board() {
    let completed = run("list --with c3,d6 --format grid", "").answers();
    assert_eq!(completed, draw([7, 1, 3, 8, 6, 4, 2, 5], "Q", "."));
}

/// OEIS A002562.
#[test]
fn distinct_solutions() {
    let numbers = run("list --distinct --format number", "").answers();
    assert_eq!(numbers.replace('\n', " "), "1 2 5 6 7 8 9 10 11 14 17 18 ");
    assert_eq!(run("count --distinct --with h1", "").answers(), "2\n");
    assert_eq!(run("count --distinct --with e1", "").answers(), "12\n");
}

/// OEIS A059963.
#[test]
fn solutions_through_each_square_of_the_first_row() {
    let through = |column: u32| SolutionSet::ALL.containing(Board::from_bits(1 << column)).len();
    assert!((0..8).map(through).eq([4, 8, 16, 18, 18, 16, 8, 4]));
}

/// UVa 11085.
#[test]
fn fewest_queens_to_move() {
    let start: Board = (1..=8).filter_map(|line| Square::new(line, line)).collect();
    let moves = |solution: Solution| start.difference(solution.board()).len();
    assert_eq!(SolutionSet::ALL.iter().map(moves).min(), Some(7));
}

#[test]
fn a_hint_offers_exactly_the_moves_that_can_still_win() {
    let placed: Board = "b1,e2".parse().unwrap();
    let hint = SolutionSet::ALL.containing(placed).squares().difference(placed);
    let completions = solvers::depth_first().into_iter().filter(|columns| columns[..2] == [2, 5]);
    let queens = completions.flat_map(|columns| (1..).zip(columns).skip(2));
    assert_eq!(hint, queens.filter_map(|(row, column)| Square::new(row, column)).collect());
    assert_eq!(hint.len(), 9);
}

#[test]
fn another_crate_builds_a_table_at_compile_time() {
    static DISTINCT: [Board; 12] = {
        let mut boards = [Board::EMPTY; 12];
        let (mut index, mut filled) = (0, 0);
        while let Some(solution) = Solution::from_index(index) {
            if solution.fundamental().index() == index {
                boards[filled] = solution.board();
                filled += 1;
            }
            index += 1;
        }
        boards
    };
    assert!(SolutionSet::ALL.distinct().iter().map(Solution::board).eq(DISTINCT));
}

//! The table holds every solution, in order, and numbers and indices reach it.

mod common;

use common::solvers;
use eight_queens::{SOLUTIONS, Solution, solution};

#[test]
fn a_depth_first_search_reproduces_the_table() {
    assert_eq!(solvers::depth_first(), SOLUTIONS);
}

#[test]
fn a_backtracker_reproduces_the_table() {
    assert_eq!(solvers::backtracking(), SOLUTIONS);
}

#[test]
fn the_table_ascends_from_the_first_solution_to_the_last() {
    assert_eq!(SOLUTIONS[0], [1, 5, 8, 6, 3, 7, 2, 4]);
    assert_eq!(SOLUTIONS[91], [8, 4, 1, 3, 6, 2, 7, 5]);
    assert!(SOLUTIONS.is_sorted_by(|a, b| a < b));
    assert!(Solution::ALL.is_sorted_by(|a, b| a < b));
}

#[test]
fn sizes_are_pinned() {
    assert_eq!(size_of_val(&SOLUTIONS), 736);
    assert_eq!(size_of::<Solution>(), 1);
    assert_eq!(size_of::<Option<Solution>>(), 1);
}

#[test]
fn numbers_count_from_one_and_indices_from_zero() {
    for (index, solution) in Solution::ALL.into_iter().enumerate() {
        assert_eq!(solution.columns(), &SOLUTIONS[index]);
        assert_eq!((solution.index(), solution.number()), (index, index + 1));
        assert_eq!(Solution::from_index(index), Some(solution));
        assert_eq!(Solution::from_number(index + 1), Some(solution));
    }
}

#[test]
fn anything_out_of_range_is_none() {
    assert_eq!(Solution::from_number(0), None);
    assert_eq!(Solution::from_index(92), None);
    for large in (93..70_000).chain([usize::MAX - 254, usize::MAX]) {
        assert_eq!(Solution::from_number(large), None);
        assert_eq!(Solution::from_index(large), None);
    }
}

#[test]
fn a_solution_displays_as_its_digits() {
    for solution in Solution::ALL {
        let digits = solution.columns().map(|column| column.to_string()).concat();
        assert_eq!(solution.to_string(), digits);
    }
    assert_eq!(format!("{:<10}|", solution!(1)), "15863724  |");
    assert_eq!(format!("{:?}", solution!(4)), "Solution(4: 17582463)");
}

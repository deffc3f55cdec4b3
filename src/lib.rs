#![doc = include_str!("../README.md")]
#![no_std]

mod board;
mod iter;
mod not_a_solution;
mod reverse;
mod set;
mod solution;
mod square;
mod symmetry;
mod table;
mod text;

pub use board::{Board, Squares};
pub use not_a_solution::NotASolution;
pub use set::{SolutionSet, Solutions};
pub use solution::Solution;
pub use square::Square;
pub use symmetry::Symmetry;
pub use text::ParseError;

/// Every solution, in ascending order.
///
/// Each lists the columns, 1 to 8, of its queens from the top row down. Solution number `n` is
/// at index `n - 1`; [`Solution`] does that lookup without a bounds check.
///
/// ```
/// use eight_queens::SOLUTIONS;
///
/// assert_eq!(SOLUTIONS[0], [1, 5, 8, 6, 3, 7, 2, 4]);
/// assert_eq!(SOLUTIONS[91], [8, 4, 1, 3, 6, 2, 7, 5]);
/// ```
///
pub use table::SOLUTIONS;

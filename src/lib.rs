//! The 92 solutions of the eight queens puzzle as a static table: `no_std`, `const` and O(1),
//! with no heap, no dependencies and no `unsafe`.
//!
//! ```text
//!   a b c d e f g h
//! 1 ♛ . . . . . . .    This is solution 1, written 15863724: the column of the queen
//! 2 . . . . ♛ . . .    in each row, from the top. Solutions are numbered 1 to 92 in
//! 3 . . . . . . . ♛    ascending order of those digits.
//! 4 . . . . . ♛ . .
//! 5 . . ♛ . . . . .    Numbers, rows and columns count from 1. Only what is called an
//! 6 . . . . . . ♛ .    index counts from 0.
//! 7 . ♛ . . . . . .
//! 8 . . . ♛ . . . .    Squares are named as in a spreadsheet: a1 is the top left.
//! ```
//!
//! # Lookup
//!
//! [`SOLUTIONS`] is the table, and a [`Solution`] is a place in it, in one byte. [`solution!`]
//! checks a constant number at compile time.
//!
//! ```
//! use eight_queens::{SOLUTIONS, Solution, solution};
//!
//! assert_eq!(SOLUTIONS[0], [1, 5, 8, 6, 3, 7, 2, 4]);
//! assert_eq!(Solution::from_number(1).map(Solution::columns), Some(&SOLUTIONS[0]));
//! assert_eq!(Solution::from_number(93), None);
//!
//! const LAST: [u8; 8] = *solution!(92).columns();
//! assert_eq!(LAST, [8, 4, 1, 3, 6, 2, 7, 5]);
//! ```
//!
//! # Reverse lookup
//!
//! Columns, a [`Board`] or text lead back to their solution, or to the reason why they are none.
//! The notations are defined where [`Board`](Board#impl-FromStr-for-Board) and
//! [`Solution`](Solution#impl-FromStr-for-Solution) implement `FromStr`.
//!
//! ```
//! use eight_queens::{Solution, solution};
//!
//! assert_eq!(Solution::from_columns([1, 7, 5, 8, 2, 4, 6, 3]), Ok(solution!(4)));
//! let error = "15863721".parse::<Solution>().unwrap_err();
//! assert_eq!(error.to_string(), "the queens on a1 and a8 attack each other");
//! ```
//!
//! # A game
//!
//! A [`Board`] is a set of squares and a [`SolutionSet`] a set of solutions. Both have the usual
//! set methods and operators; only a `Board` has `transform` and `Display`.
//!
//! ```
//! use eight_queens::{Solution, SolutionSet, board, square};
//!
//! // Place queens, show the conflict, and take a queen back.
//! let mut queens = board![a1, g2];
//! queens.insert(square!(c3));
//! assert_eq!(queens.conflicts(), board![a1, c3]);
//! queens.remove(square!(c3));
//!
//! // Follow the hint: the moves after which the puzzle can still be finished.
//! while let Some(hint) = (SolutionSet::ALL.containing(queens).squares() - queens).first() {
//!     assert!(!queens.attacks().contains(hint));
//!     queens.insert(hint);
//! }
//!
//! // Record the finished solution.
//! let mut found = SolutionSet::EMPTY;
//! let solution = Solution::from_board(queens)?;
//! assert!(found.insert(solution), "this one is new");
//! assert_eq!((solution.number(), (!found).len()), (3, 91));
//!
//! // Save those found, and restore them.
//! let saved = found.bits().to_le_bytes();
//! assert_eq!(SolutionSet::from_bits(u128::from_le_bytes(saved)), Some(found));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Firmware
//!
//! Nothing here panics. For all but parsing and formatting, a firmware build proves that at link
//! time. A program links only the tables that it uses, though on `x86_64-pc-windows-gnu` that
//! needs LTO. None of this takes the parser or `core::fmt`, which are larger than the table:
//!
//! ```
//! use eight_queens::{Solution, Square, square};
//!
//! // A square, and a solution's eight digits, from a serial port.
//! assert_eq!(Square::from_ascii(b"E2"), Some(square!(e2)));
//! let solution = Solution::from_columns(b"15863724".map(|digit| digit.wrapping_sub(b'0')))?;
//!
//! // Its digits, to send back.
//! let digits = solution.columns().map(|column| column.wrapping_add(b'0'));
//! assert_eq!(&digits, b"15863724");
//!
//! // Its rows, for an LED matrix that has the leftmost pixel in bit 7.
//! let rows = solution.board().row_masks().map(u8::reverse_bits);
//! assert_eq!(rows[..2], [0b1000_0000, 0b0000_1000]);
//! # Ok::<(), eight_queens::NotASolution>(())
//! ```
//!
//! On AVR, Rust keeps statics in RAM, so there each table that a program uses costs RAM too.
//!
//! The README has the main costs in time and flash, and describes the `eight-queens` command.

#![no_std]

mod attacks;
mod board;
#[doc(hidden)]
pub mod characters;
mod collection;
mod not_a_solution;
mod reverse;
mod set;
mod solution;
mod speed;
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

/// Makes doctests of the README's examples.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

//! What the tests share.

#![allow(dead_code, reason = "each test file uses only a part")]

pub mod cli;
pub mod manifest;
pub mod random;
pub mod solvers;

use eight_queens::Square;

pub fn all_squares() -> impl Iterator<Item = Square> {
    (0..).map_while(Square::from_index)
}

/// The grid of these columns, drawn without the library and with a last line end.
pub fn draw(columns: [u8; 8], queen: &str, empty: &str) -> String {
    let row = |column: usize| empty.repeat(column - 1) + queen + &empty.repeat(8 - column) + "\n";
    columns.map(usize::from).map(row).concat()
}

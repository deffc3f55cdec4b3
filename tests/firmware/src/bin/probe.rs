//! Links the parts of the library that its features name, and calls none of them.
//!
//! Its size is what those parts cost, and that it links at all shows that they cannot panic.

#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box;

use eight_queens::{
    Board, ParseError, SOLUTIONS, Solution, SolutionSet, Solutions, Square, Squares,
};
use eight_queens_firmware::exit;

/// Once its address has escaped, a function must be linked whole, fit for any argument.
macro_rules! link_if {
    ($feature:literal: $($function:path),+) => {
        if cfg!(feature = $feature) {
            black_box(const { &[$($function as *const ()),+] });
        }
    };
}

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    link_if!("lookup": columns_of);
    link_if!("reverse": number_of);
    link_if!("boards":
        Square::new, Square::row, Square::column, Square::from_index, Square::index,
        Board::from_bits, Board::bits, Board::with, Board::without, Board::difference,
        Board::contains, Board::is_empty, Board::len, Board::row_masks, Board::grid,
        Board::iter, Squares::next, Squares::next_back, Solution::board, Solution::from_board
    );
    link_if!("sets":
        Solution::from_index, Solution::index,
        SolutionSet::union, SolutionSet::intersection, SolutionSet::difference,
        SolutionSet::contains, SolutionSet::len, SolutionSet::is_empty, SolutionSet::first,
        SolutionSet::iter, Solutions::next, Solutions::next_back
    );
    link_if!("filters": SolutionSet::containing, SolutionSet::avoiding, SolutionSet::squares);
    link_if!("symmetry": Solution::transform, Solution::fundamental, SolutionSet::distinct);
    link_if!("parse-errors": ParseError::not_a_solution, ParseError::is_incomplete);
    link_if!("text": echo);
    link_if!("reachable-panic": may_panic);
    exit(0)
}

fn columns_of(number: usize) -> Option<&'static [u8; 8]> {
    Solution::from_number(number).map(Solution::columns)
}

fn number_of(columns: [u8; 8]) -> Option<usize> {
    Solution::from_columns(columns).ok().map(Solution::number)
}

/// Reads a solution in any notation, and writes it in each or says what is wrong.
fn echo(text: &str, serial: &mut dyn Write) -> fmt::Result {
    match text.parse::<Solution>() {
        Ok(found) => write!(serial, "{found} {} {}", found.board(), found.board().grid('Q', '.')),
        Err(error) => write!(serial, "{error}"),
    }
}

fn may_panic(index: usize) -> [u8; 8] {
    SOLUTIONS[index]
}

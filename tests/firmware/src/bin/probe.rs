//! Links the parts of the library that its features name, and calls none of them.
//!
//! Its size is what those parts cost, and that it links at all shows that they cannot panic.

#![no_std]
#![no_main]

use core::fmt::{self, Write};
use core::hint::black_box;
use core::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use eight_queens::{
    Board, ParseError, SOLUTIONS, Solution, SolutionSet, Solutions, Square, Squares, Symmetry,
};
use eight_queens_firmware::exit;

/// Once its address has escaped, a function must be linked whole, fit for any argument.
macro_rules! link_if {
    ($feature:literal: $($function:expr),+) => {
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
    link_if!("attacks": Square::attacks, Board::attacks, Board::conflicts);
    link_if!("editing":
        Board::insert, Board::remove, Board::union, Board::intersection,
        Board::symmetric_difference, Board::is_subset, Board::is_superset, Board::is_disjoint,
        Board::first, Board::last, Board::pop_first, Board::pop_last,
        Board::from_row_masks, Board::transform, Square::transform, Symmetry::inverse,
        Squares::count,
        SolutionSet::with, SolutionSet::without, SolutionSet::insert, SolutionSet::remove,
        SolutionSet::symmetric_difference, SolutionSet::is_subset, SolutionSet::is_superset,
        SolutionSet::is_disjoint, SolutionSet::last, SolutionSet::pop_first, SolutionSet::pop_last,
        SolutionSet::bits, SolutionSet::from_bits, Solutions::count
    );
    link_if!("operators":
        Board::bitor, Board::bitand, Board::bitxor, Board::sub, Board::not, Board::cmp,
        Board::bitor_assign, Board::bitand_assign, Board::bitxor_assign, Board::sub_assign,
        SolutionSet::bitor, SolutionSet::bitand, SolutionSet::bitxor, SolutionSet::sub,
        SolutionSet::not, SolutionSet::cmp, SolutionSet::bitor_assign, SolutionSet::bitand_assign,
        SolutionSet::bitxor_assign, SolutionSet::sub_assign,
        Board::from as fn(Square) -> _, Board::from as fn(Solution) -> _,
        <[u8; 8]>::from as fn(Solution) -> _, SolutionSet::from as fn(Solution) -> _,
        Solution::try_from as fn(Board) -> _, Solution::try_from as fn([u8; 8]) -> _
    );
    // These have no size of their own: they are generic, repeat the above, or come with text.
    link_if!("proof":
        Solution::from_number, Solution::number, Solution::columns, Solution::from_columns,
        Solution::cmp, Solution::partial_cmp, Square::cmp, Square::partial_cmp,
        Symmetry::cmp, Symmetry::partial_cmp, Symmetry::default,
        Board::partial_cmp, Board::into_iter, Board::extend::<Squares>, Board::from_iter::<Squares>,
        SolutionSet::partial_cmp, SolutionSet::into_iter, SolutionSet::extend::<Solutions>,
        SolutionSet::from_iter::<Solutions>,
        Squares::size_hint, Squares::len, Squares::nth, Squares::nth_back, Squares::last,
        Solutions::size_hint, Solutions::len, Solutions::nth, Solutions::nth_back, Solutions::last,
        ParseError::not_a_solution, ParseError::is_incomplete
    );
    link_if!("read-square": Square::from_ascii);
    link_if!("read-digits": read_digits);
    link_if!("digits": digits_of);
    link_if!("printing": print);
    link_if!("parsing": parse);
    link_if!("text": echo);
    link_if!("reachable-panic": may_panic);
    exit(true)
}

fn columns_of(number: usize) -> Option<&'static [u8; 8]> {
    Solution::from_number(number).map(Solution::columns)
}

fn number_of(columns: [u8; 8]) -> Option<usize> {
    Solution::from_columns(columns).ok().map(Solution::number)
}

fn read_digits(line: &[u8]) -> Option<Solution> {
    let digits: [u8; 8] = line.try_into().ok()?;
    Solution::from_columns(digits.map(|digit| digit.wrapping_sub(b'0'))).ok()
}

fn digits_of(solution: Solution) -> [u8; 8] {
    solution.columns().map(|column| column.wrapping_add(b'0'))
}

fn print(solution: Solution, serial: &mut dyn Write) -> fmt::Result {
    write!(serial, "{solution}")
}

fn parse(text: &str) -> Option<Solution> {
    text.parse().ok()
}

/// Reads a solution in any notation, and writes it in each or says what is wrong.
fn echo(text: &str, symmetry: &str, serial: &mut dyn Write) -> fmt::Result {
    let symmetry = symmetry.parse::<Symmetry>();
    match text.parse::<Solution>().and_then(|found| Ok(found.transform(symmetry?))) {
        Ok(found) => write!(serial, "{found} {} {}", found.board(), found.board().grid('Q', '.')),
        Err(error) => write!(serial, "{error}"),
    }
}

fn may_panic(index: usize) -> [u8; 8] {
    SOLUTIONS[index]
}

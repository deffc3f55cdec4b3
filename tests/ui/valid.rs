//! Any constant expression will do, whatever the caller's own constants are called.

#![deny(warnings)]

use eight_queens::{Board, Solution, Square, board, solution, square};

const SOLUTION: usize = 92;
const FIRST: [u8; 8] = *solution!(1).columns();
static LAST: Solution = solution!(SOLUTION);
const SQUARE: Square = square!(E2);
const BOARDS: [Board; 3] = [board![], board![e2], board![e2, a1, e2,]];

#[allow(non_upper_case_globals)]
fn beside_constants_in_lower_case() -> (Solution, Square, Board) {
    const solution: usize = 4;
    const square: usize = 0;
    (solution!(solution + square), square!(a1), board![a1])
}

fn in_a_generic_function<T>() -> usize {
    [0u8; board![a1, b2].len()].len() + [0u8; square!(c1).index()].len()
}

fn borrowed_for_ever() -> &'static Board {
    &board![a1]
}

fn main() {
    assert_eq!(beside_constants_in_lower_case(), (solution!(4), square!(a1), *borrowed_for_ever()));
    assert_eq!(in_a_generic_function::<()>(), 4);
    assert_eq!(FIRST, [1, 5, 8, 6, 3, 7, 2, 4]);
    assert_eq!(LAST.number(), 92);
    assert_eq!(solution!(solution!(2).number() * 2).number(), 4);
    assert_eq!(SQUARE.index(), 12);
    assert_eq!(BOARDS.map(Board::bits), [0, 1 << 12, 1 << 12 | 1]);
}

//! Any constant expression will do, whatever the caller's own constants are called.

use eight_queens::{Board, Solution, Square, board, solution, square};

const SOLUTION: usize = 92;
const FIRST: [u8; 8] = *solution!(1).columns();
static LAST: Solution = solution!(SOLUTION);
const SQUARE: Square = square!(E2);
const BOARDS: [Board; 3] = [board![], board![e2], board![e2, a1, e2,]];

fn main() {
    assert_eq!(FIRST, [1, 5, 8, 6, 3, 7, 2, 4]);
    assert_eq!(LAST.number(), 92);
    assert_eq!(solution!(solution!(2).number() * 2).number(), 4);
    assert_eq!(SQUARE.index(), 12);
    assert_eq!(BOARDS.map(Board::bits), [0, 1 << 12, 1 << 12 | 1]);
}

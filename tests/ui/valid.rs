//! Any constant expression will do, whatever the caller's own constants are called.

use eight_queens::{Solution, solution};

const SOLUTION: usize = 92;
const FIRST: [u8; 8] = *solution!(1).columns();
static LAST: Solution = solution!(SOLUTION);

fn main() {
    assert_eq!(FIRST, [1, 5, 8, 6, 3, 7, 2, 4]);
    assert_eq!(LAST.number(), 92);
    assert_eq!(solution!(solution!(2).number() * 2).number(), 4);
}

//! Why a placement is no solution.

use core::error::Error;
use core::fmt;

use crate::board::Board;
use crate::square::Square;

/// The error for queens that do not solve the puzzle.
///
/// It displays the first of these that applies:
///
/// 1. a column outside `1..=8`;
/// 2. more than eight queens;
/// 3. the first pair of queens, in row order, that attack each other;
/// 4. fewer than eight queens.
///
/// ```
/// use eight_queens::Solution;
///
/// let error = Solution::from_columns([1, 5, 8, 6, 3, 7, 2, 1]).unwrap_err();
/// assert_eq!(error.to_string(), "the queens on a1 and a8 attack each other");
/// ```
///
/// The reason is worked out only when it is shown, so a program that never shows it neither runs
/// nor links that code. `Debug` shows it as `Display` does, so [`Result::unwrap`] and
/// [`Result::expect`] count as showing, and take kilobytes of flash. Firmware can match on the
/// result, or drop the error first:
///
/// ```
/// let found = eight_queens::Solution::from_columns([1, 5, 8, 6, 3, 7, 2, 4]).ok().unwrap();
/// assert_eq!(found.number(), 1);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct NotASolution(pub(crate) Placement);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Placement {
    Columns([u8; 8]),
    Board(Board),
}

impl fmt::Display for NotASolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut queens = Board::EMPTY;
        match self.0 {
            Placement::Board(board) => queens = board,
            Placement::Columns(columns) => {
                for (row, column) in (1..=8).zip(columns) {
                    let Some(queen) = Square::new(row, column) else {
                        return write!(f, "row {row} has column {column}, which is outside 1 to 8");
                    };
                    queens.insert(queen);
                }
            }
        }
        let first = queens.conflicts().first();
        let second = first.and_then(|first| (first.attacks() & queens).first());
        match (first.zip(second), queens.len()) {
            (Some((a, b)), ..=8) => write!(f, "the queens on {a} and {b} attack each other"),
            (_, 1) => write!(f, "there is 1 queen, not 8"),
            (_, count) => write!(f, "there are {count} queens, not 8"),
        }
    }
}

impl fmt::Debug for NotASolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "NotASolution({self})")
    }
}

impl Error for NotASolution {}

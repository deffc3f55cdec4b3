//! One solution, as a position in the table.

use core::fmt;

use crate::board::Board;
use crate::not_a_solution::{NotASolution, Placement};
use crate::reverse::{guess_from_board, guess_from_columns};
use crate::speed::LARGE_TABLES;
use crate::table::{COUNT, Index, SOLUTIONS, checked_index};

/// One of the 92 solutions.
///
/// It takes one byte, and so does `Option<Solution>`. Solutions are numbered and ordered by
/// their columns read as an eight-digit integer, which is also how they display.
///
/// ```
/// use eight_queens::Solution;
///
/// let last = Solution::from_number(92).unwrap();
/// assert_eq!(last.columns(), &[8, 4, 1, 3, 6, 2, 7, 5]);
/// assert_eq!(last.to_string(), "84136275");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Solution(Index);

impl Solution {
    /// Every solution, in ascending order.
    pub const ALL: [Self; COUNT] = {
        let mut all = [Self(Index::I0); COUNT];
        let mut index = 0;
        while let Some(solution) = Self::from_index(index) {
            all[index] = solution;
            index += 1;
        }
        all
    };

    /// The solution with this number, or `None` outside `1..=92`.
    ///
    /// For a constant number, [`solution!`](crate::solution!) checks at compile time.
    #[inline]
    #[must_use]
    pub const fn from_number(number: usize) -> Option<Self> {
        Self::from_index(number.wrapping_sub(1))
    }

    /// Its number, in `1..=92`. Numbers never change, so they are safe to store.
    #[inline]
    #[must_use]
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The solution at this index of [`SOLUTIONS`], or `None` outside `0..92`.
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        match checked_index(index) {
            Some(index) => Some(Self(index)),
            None => None,
        }
    }

    /// Its index in [`SOLUTIONS`], in `0..92`.
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The solution with these [columns](Self::columns), found by one hash and one comparison.
    ///
    /// ```
    /// use eight_queens::{Solution, solution};
    ///
    /// assert_eq!(Solution::from_columns([1, 7, 5, 8, 2, 4, 6, 3]), Ok(solution!(4)));
    /// ```
    ///
    /// `Result::unwrap` does not compile in a `const`, so use `match` or `let … else` there:
    ///
    /// ```
    /// use eight_queens::Solution;
    ///
    /// const GOAL: Solution = match Solution::from_columns([1, 7, 5, 8, 2, 4, 6, 3]) {
    ///     Ok(solution) => solution,
    ///     Err(_) => panic!("these columns are no solution"),
    /// };
    /// assert_eq!(GOAL.number(), 4);
    /// ```
    ///
    /// # Errors
    ///
    /// If a column is outside `1..=8`, or two queens attack each other.
    #[inline]
    pub const fn from_columns(columns: [u8; 8]) -> Result<Self, NotASolution> {
        let guess = Self(guess_from_columns(columns));
        let is_right = u64::from_le_bytes(*guess.columns()) == u64::from_le_bytes(columns);
        if is_right { Ok(guess) } else { Err(NotASolution(Placement::Columns(columns))) }
    }

    /// The columns, 1 to 8, of its queens from the top row down.
    #[inline]
    #[must_use]
    pub const fn columns(self) -> &'static [u8; 8] {
        &SOLUTIONS[self.index()]
    }

    /// The solution with queens on exactly these squares.
    ///
    /// # Errors
    ///
    /// If two queens attack each other, or there are not eight.
    #[inline]
    pub const fn from_board(board: Board) -> Result<Self, NotASolution> {
        let guess = Self::guess(board);
        let is_right = guess.board().bits() == board.bits();
        if is_right { Ok(guess) } else { Err(NotASolution(Placement::Board(board))) }
    }

    /// The squares of its queens.
    #[inline]
    #[must_use]
    pub const fn board(self) -> Board {
        if LARGE_TABLES { BOARDS[self.index()] } else { self.place_queens() }
    }

    /// The solution that `board` is, provided that it is one.
    #[inline]
    pub(crate) const fn guess(board: Board) -> Self {
        Self(guess_from_board(board))
    }

    // Only small machines call this at run time, and they want one copy.
    #[inline(never)]
    const fn place_queens(self) -> Board {
        let mut masks = *self.columns();
        let mut row = 0;
        while row < 8 {
            // Nothing wraps, but this way a build with overflow checks has no panic path either.
            masks[row] = 1u8.wrapping_shl(masks[row].wrapping_sub(1) as u32);
            row += 1;
        }
        Board::from_row_masks(masks)
    }
}

pub(crate) static BOARDS: [Board; COUNT] = {
    let mut boards = [Board::EMPTY; COUNT];
    let mut index = 0;
    while let Some(solution) = Solution::from_index(index) {
        boards[index] = solution.place_queens();
        index += 1;
    }
    boards
};

impl From<Solution> for Board {
    #[inline]
    fn from(solution: Solution) -> Self {
        solution.board()
    }
}

/// Its [columns](Solution::columns).
impl From<Solution> for [u8; 8] {
    #[inline]
    fn from(solution: Solution) -> Self {
        *solution.columns()
    }
}

impl TryFrom<Board> for Solution {
    type Error = NotASolution;

    #[inline]
    fn try_from(board: Board) -> Result<Self, NotASolution> {
        Self::from_board(board)
    }
}

/// From its [columns](Solution::columns).
impl TryFrom<[u8; 8]> for Solution {
    type Error = NotASolution;

    #[inline]
    fn try_from(columns: [u8; 8]) -> Result<Self, NotASolution> {
        Self::from_columns(columns)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.columns().iter().fold(0, |left, &column| left * 10 + u32::from(column));
        fmt::Display::fmt(&digits, f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({}: {self})", self.number())
    }
}

/// The [`Solution`] with a constant number, checked at compile time.
///
/// ```
/// use eight_queens::solution;
///
/// const LAST: [u8; 8] = *solution!(90 + 2).columns();
/// assert_eq!(LAST, [8, 4, 1, 3, 6, 2, 7, 5]);
/// ```
///
/// A number outside `1..=92` does not compile:
///
/// ```compile_fail
/// eight_queens::solution!(0);
/// ```
///
/// ```compile_fail
/// eight_queens::solution!(93);
/// ```
///
/// Nor does a variable or a generic parameter; use [`Solution::from_number`] for those.
///
/// ```compile_fail
/// let number = 1;
/// eight_queens::solution!(number);
/// ```
///
/// It cannot take `Self::NUMBER`, and it is no pattern. A named constant serves for both:
///
/// ```
/// use eight_queens::{Solution, solution};
///
/// const NUMBER: usize = 4;
/// const GOAL: Solution = solution!(NUMBER);
/// assert!(matches!(Solution::from_number(4), Some(GOAL)));
/// ```
#[macro_export]
macro_rules! solution {
    ($number:expr $(,)?) => {
        // The block makes the compiler advise a caller to turn a variable into a constant.
        // The item is for `cargo check`, which evaluates items but not blocks. The names are long
        // because the item would hide a caller's constant, and one would be taken for the binding.
        const {
            const EIGHT_QUEENS_SOLUTION: $crate::Solution =
                match $crate::Solution::from_number($number) {
                    ::core::option::Option::Some(eight_queens_solution) => eight_queens_solution,
                    _ => ::core::panic!("solution numbers run from 1 to 92"),
                };
            EIGHT_QUEENS_SOLUTION
        }
    };
}

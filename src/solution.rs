//! One solution, as a position in the table.

use core::fmt;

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

    /// The columns, 1 to 8, of its queens from the top row down.
    #[inline]
    #[must_use]
    pub const fn columns(self) -> &'static [u8; 8] {
        &SOLUTIONS[self.index()]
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
/// ```compile_fail,E0080
/// eight_queens::solution!(0);
/// ```
///
/// ```compile_fail,E0080
/// eight_queens::solution!(93);
/// ```
///
/// Nor does a variable or a generic parameter; use [`Solution::from_number`] for those.
///
/// ```compile_fail,E0435
/// let number = 1;
/// eight_queens::solution!(number);
/// ```
#[macro_export]
macro_rules! solution {
    ($number:expr $(,)?) => {
        // The block makes the compiler advise a caller to turn a variable into a constant. The
        // item inside is for `cargo check`, which skips blocks; its name is visible to `$number`.
        const {
            const EIGHT_QUEENS_SOLUTION: $crate::Solution =
                match $crate::Solution::from_number($number) {
                    ::core::option::Option::Some(solution) => solution,
                    _ => ::core::panic!("solution numbers run from 1 to 92"),
                };
            EIGHT_QUEENS_SOLUTION
        }
    };
}

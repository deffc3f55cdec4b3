//! Turning and mirroring solutions.

use crate::solution::Solution;
use crate::table::COUNT;

/// One of the eight ways to turn or mirror the board, which all take solutions to solutions.
///
/// This is where each puts the top left corner, `1`, and its right-hand neighbour, `2`:
///
/// ```text
/// Identity       Rotate90       Rotate180      Rotate270
/// 1 2 . .        . . . 1        . . . .        . . . .
/// . . . .        . . . 2        . . . .        . . . .
/// . . . .        . . . .        . . . .        2 . . .
/// . . . .        . . . .        . . 2 1        1 . . .
///
/// FlipLeftRight  FlipTopBottom  Transpose      AntiTranspose
/// . . 2 1        . . . .        1 . . .        . . . .
/// . . . .        . . . .        2 . . .        . . . .
/// . . . .        . . . .        . . . .        . . . 2
/// . . . .        1 2 . .        . . . .        . . . 1
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// No change.
    Identity,
    /// A quarter turn clockwise.
    Rotate90,
    /// A half turn.
    Rotate180,
    /// Three quarter turns clockwise.
    Rotate270,
    /// Swaps left and right.
    FlipLeftRight,
    /// Swaps top and bottom.
    FlipTopBottom,
    /// Swaps rows and columns: a mirror along the diagonal from `a1` to `h8`.
    Transpose,
    /// A mirror along the diagonal from `h1` to `a8`.
    AntiTranspose,
}

impl Symmetry {
    /// All eight, in the order of their declaration.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
        Self::FlipLeftRight,
        Self::FlipTopBottom,
        Self::Transpose,
        Self::AntiTranspose,
    ];

    const fn move_queen(self, row: u8, column: u8) -> (u8, u8) {
        match self {
            Self::Identity => (row, column),
            Self::Rotate90 => (column, 9 - row),
            Self::Rotate180 => (9 - row, 9 - column),
            Self::Rotate270 => (9 - column, row),
            Self::FlipLeftRight => (row, 9 - column),
            Self::FlipTopBottom => (9 - row, column),
            Self::Transpose => (column, row),
            Self::AntiTranspose => (9 - column, 9 - row),
        }
    }

    /// The slow way, which runs only at compile time.
    const fn move_queens(self, solution: Solution) -> Solution {
        let (columns, mut moved) = (solution.columns(), [0; 8]);
        let mut row = 1;
        while row <= 8 {
            let (new_row, new_column) = self.move_queen(row, columns[row as usize - 1]);
            moved[new_row as usize - 1] = new_column;
            row += 1;
        }
        match Solution::from_columns(moved) {
            Ok(image) => image,
            Err(_) => panic!("a symmetry led outside the table"),
        }
    }
}

/// Each solution's image under each symmetry.
static IMAGES: [[Solution; 8]; COUNT] = {
    let mut images = [[Solution::ALL[0]; 8]; COUNT];
    let mut index = 0;
    while let Some(solution) = Solution::from_index(index) {
        let mut position = 0;
        while position < 8 {
            let symmetry = Symmetry::ALL[position];
            images[index][symmetry as usize] = symmetry.move_queens(solution);
            position += 1;
        }
        index += 1;
    }
    images
};

/// Each solution's smallest image.
static FUNDAMENTALS: [Solution; COUNT] = {
    let mut fundamentals = Solution::ALL;
    let mut index = 0;
    while index < COUNT {
        let mut symmetry = 0;
        while symmetry < 8 {
            if IMAGES[index][symmetry].index() < fundamentals[index].index() {
                fundamentals[index] = IMAGES[index][symmetry];
            }
            symmetry += 1;
        }
        index += 1;
    }
    fundamentals
};

impl Solution {
    /// The solution that this one becomes when the board is turned or mirrored.
    ///
    /// ```
    /// use eight_queens::{Symmetry, solution};
    ///
    /// // The row of the queen in each column, as some judges list a solution.
    /// let by_column = solution!(1).transform(Symmetry::Transpose);
    /// assert_eq!(by_column.columns(), &[1, 7, 5, 8, 2, 4, 6, 3]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        IMAGES[self.index()][symmetry as usize]
    }

    /// The smallest solution of its symmetry class: those that it can be turned or mirrored into.
    ///
    /// ```
    /// use eight_queens::solution;
    ///
    /// assert_eq!(solution!(92).fundamental(), solution!(1));
    /// ```
    #[inline]
    #[must_use]
    pub const fn fundamental(self) -> Self {
        FUNDAMENTALS[self.index()]
    }
}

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
}

/// A solution's images in the three mirrors from which every symmetry is made.
/// A table of all eight images would take 460 more bytes of flash.
#[derive(Clone, Copy)]
struct Mirrors {
    transposed: Solution,
    top_bottom: Solution,
    left_right: Solution,
}

static MIRRORS: [Mirrors; COUNT] = {
    let mut mirrors = [Mirrors::of(Solution::ALL[0]); COUNT];
    let mut index = 0;
    while let Some(solution) = Solution::from_index(index) {
        mirrors[index] = Mirrors::of(solution);
        index += 1;
    }
    mirrors
};

impl Mirrors {
    /// Moves each queen, which is done only at compile time.
    const fn of(solution: Solution) -> Self {
        const fn find(columns: [u8; 8]) -> Solution {
            let Ok(image) = Solution::from_columns(columns) else {
                panic!("a mirror image is missing from the table")
            };
            image
        }

        let [mut transposed, mut top_bottom, mut left_right] = [[0; 8]; 3];
        let mut row = 0;
        while row < 8 {
            let column = solution.columns()[row];
            transposed[column as usize - 1] = row as u8 + 1;
            top_bottom[7 - row] = column;
            left_right[row] = 9 - column;
            row += 1;
        }
        Self {
            transposed: find(transposed),
            top_bottom: find(top_bottom),
            left_right: find(left_right),
        }
    }
}

/// Each solution's smallest image.
static FUNDAMENTALS: [Solution; COUNT] = {
    let mut fundamentals = Solution::ALL;
    let mut index = 0;
    while let Some(solution) = Solution::from_index(index) {
        let mut symmetry = 0;
        while symmetry < Symmetry::ALL.len() {
            let image = solution.transform(Symmetry::ALL[symmetry]);
            if image.index() < fundamentals[index].index() {
                fundamentals[index] = image;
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
    pub const fn transform(mut self, symmetry: Symmetry) -> Self {
        use Symmetry::{
            AntiTranspose, FlipLeftRight, FlipTopBottom, Rotate90, Rotate180, Rotate270, Transpose,
        };

        if matches!(symmetry, Transpose | Rotate90 | Rotate270 | AntiTranspose) {
            self = MIRRORS[self.index()].transposed;
        }
        if matches!(symmetry, FlipTopBottom | Rotate180 | Rotate270 | AntiTranspose) {
            self = MIRRORS[self.index()].top_bottom;
        }
        if matches!(symmetry, FlipLeftRight | Rotate90 | Rotate180 | AntiTranspose) {
            self = MIRRORS[self.index()].left_right;
        }
        self
    }

    /// The smallest solution that this one can be turned or mirrored into, itself included.
    /// Two solutions are in the same symmetry class if they have the same fundamental.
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

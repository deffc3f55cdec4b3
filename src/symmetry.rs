//! Turning and mirroring boards and solutions.

use core::fmt;

use crate::board::Board;
use crate::solution::Solution;
use crate::speed::{LARGE_TABLES, inline_if_roomy};
use crate::square::Square;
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
///
/// It displays and parses as `identity`, `rotate-90`, `rotate-180`, `rotate-270`,
/// `flip-left-right`, `flip-top-bottom`, `transpose` or `anti-transpose`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Symmetry {
    /// No change.
    #[default]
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
    /// All eight, in the order of their declaration, which is also how they compare.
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

    /// The symmetry that undoes this one.
    #[inline]
    #[must_use]
    pub const fn inverse(self) -> Self {
        match self {
            Self::Rotate90 => Self::Rotate270,
            Self::Rotate270 => Self::Rotate90,
            own_inverse => own_inverse,
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Identity => "identity",
            Self::Rotate90 => "rotate-90",
            Self::Rotate180 => "rotate-180",
            Self::Rotate270 => "rotate-270",
            Self::FlipLeftRight => "flip-left-right",
            Self::FlipTopBottom => "flip-top-bottom",
            Self::Transpose => "transpose",
            Self::AntiTranspose => "anti-transpose",
        }
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Square {
    /// Where it goes when the board is turned or mirrored.
    #[inline]
    #[must_use]
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        match Board::EMPTY.with(self).transform(symmetry).first() {
            Some(image) => image,
            // No symmetry loses a square, but `unwrap` would link a panic.
            None => self,
        }
    }
}

impl Board {
    inline_if_roomy! {
        /// Where its squares go when the board is turned or mirrored.
        ///
        /// ```
        /// use eight_queens::{Symmetry, board};
        ///
        /// assert_eq!(board![a1, b1].transform(Symmetry::Rotate90), board![h1, h2]);
        /// ```
        #[must_use]
        pub const fn transform(self, symmetry: Symmetry) -> Self {
            use Symmetry::{
                AntiTranspose, FlipLeftRight, FlipTopBottom, Rotate90, Rotate180, Rotate270,
                Transpose,
            };

            // Every symmetry is some of these three, in this order.
            let mut bits = self.bits();
            if matches!(symmetry, Transpose | Rotate90 | Rotate270 | AntiTranspose) {
                bits = transpose(bits);
            }
            if matches!(symmetry, FlipLeftRight | Rotate90 | Rotate180 | AntiTranspose) {
                bits = bits.reverse_bits(); // A half turn.
            }
            if matches!(symmetry, FlipLeftRight | FlipTopBottom | Rotate90 | Rotate270) {
                bits = bits.swap_bytes(); // Top for bottom.
            }
            Self::from_bits(bits)
        }
    }
}

/// Swaps the top right and bottom left quarters of each 2×2 block, then of each 4×4 block, then
/// of the board.
#[inline]
const fn transpose(bits: u64) -> u64 {
    #[inline]
    const fn swap(bits: u64, top_right: u64, distance: u32) -> u64 {
        let differing = (bits ^ bits.wrapping_shr(distance)) & top_right;
        bits ^ differing ^ differing.wrapping_shl(distance)
    }

    let bits = swap(bits, 0x00AA_00AA_00AA_00AA, 7);
    let bits = swap(bits, 0x0000_CCCC_0000_CCCC, 14);
    swap(bits, 0x0000_0000_F0F0_F0F0, 28)
}

/// Each solution's images, in the order of [`Symmetry::ALL`].
static IMAGES: [[Solution; 8]; COUNT] = {
    let mut images = [[Solution::ALL[0]; 8]; COUNT];
    let mut index = 0;
    while let Some(solution) = Solution::from_index(index) {
        let mut symmetry = 0;
        while symmetry < 8 {
            images[index][symmetry] = solution.move_queens(Symmetry::ALL[symmetry]);
            symmetry += 1;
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
            let image = IMAGES[index][symmetry];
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
    pub const fn transform(self, symmetry: Symmetry) -> Self {
        if LARGE_TABLES {
            IMAGES[self.index()][symmetry as usize]
        } else {
            self.move_queens(symmetry)
        }
    }

    const fn move_queens(self, symmetry: Symmetry) -> Self {
        Self::guess(self.board().transform(symmetry))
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

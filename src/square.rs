//! One square of the board.

use core::fmt;

/// One of the 64 squares.
///
/// Squares are named as in a spreadsheet, by a column letter and a row number. They are ordered
/// and indexed as one reads:
///
/// ```text
///     a  b  c  d  e  f  g  h
/// 1   0  1  2  3  4  5  6  7
/// 2   8  9 10 11 12 13 14 15
/// ⋮
/// 8  56 57 58 59 60 61 62 63
/// ```
///
/// ```
/// use eight_queens::{Square, square};
///
/// assert_eq!(Square::new(2, 5), Some(square!(e2)));
/// assert_eq!(square!(e2).index(), 12);
/// assert_eq!(square!(e2).to_string(), "e2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in this row and column, or `None` unless both are in `1..=8`.
    #[inline]
    #[must_use]
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=8, 1..=8) => Some(Self((row - 1) * 8 + (column - 1))),
            _ => None,
        }
    }

    /// The square with exactly this name, in either case: `b"e2"` or `b"E2"`.
    #[inline]
    #[must_use]
    pub const fn from_ascii(name: &[u8]) -> Option<Self> {
        let [letter, digit] = *name else { return None };
        Self::new(digit.wrapping_sub(b'0'), letter.to_ascii_lowercase().wrapping_sub(b'a' - 1))
    }

    /// Its row, from 1 at the top to 8.
    #[inline]
    #[must_use]
    pub const fn row(self) -> u8 {
        self.0 / 8 + 1
    }

    /// Its column, from 1 at the left to 8.
    #[inline]
    #[must_use]
    pub const fn column(self) -> u8 {
        self.0 % 8 + 1
    }

    /// The square with this index, or `None` outside `0..64`.
    #[inline]
    #[must_use]
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// Its index, in `0..64`, which is also its bit in a [`Board`](crate::Board).
    #[inline]
    #[must_use]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but it spares every user of the index a bounds check.
        self.0 as usize % 64
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'a' - 1 + self.column(), b'0' + self.row()];
        f.pad(core::str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

/// The [`Square`] with this name, checked at compile time: `square!(i9)` does not compile.
///
/// ```
/// const CORNER: eight_queens::Square = eight_queens::square!(h1);
/// assert_eq!((CORNER.row(), CORNER.column()), (1, 8));
/// ```
///
/// It takes a bare name, not a string or a variable; [`Square::from_ascii`] and `parse` read those.
/// Like [`solution!`](crate::solution!) it is no pattern, but a named constant is:
///
/// ```
/// use eight_queens::{Square, square};
///
/// const CORNER: Square = square!(h1);
/// assert!(matches!(Square::from_ascii(b"h1"), Some(CORNER)));
/// ```
#[macro_export]
macro_rules! square {
    ($name:tt $(,)?) => {{
        // An item, because `cargo check` evaluates items but not `const` blocks. It binds no name,
        // since a caller's constant of that name would be taken for it.
        const SQUARE: $crate::Square = $crate::Square::from_ascii(
            ::core::stringify!($name).as_bytes(),
        )
        .expect(::core::concat!(
            "`",
            ::core::stringify!($name),
            "` is not the bare name of a square; squares run from a1 to h8",
        ));
        SQUARE
    }};
}

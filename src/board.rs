//! A set of squares, as 64 bits.

use core::fmt::{self, Write};

use crate::collection::collection;
use crate::speed::inline_if_roomy;
use crate::square::Square;

/// Any set of squares: queens, blocked squares, or moves.
///
/// It displays as a list of squares, and parses from such a list or from a grid. It has the
/// operators `|`, `&`, `^`, `-` and `!`.
///
/// ```
/// let board = eight_queens::board![e2, a1];
/// assert_eq!(board.len(), 2);
/// assert_eq!(board.bits(), 1 << 0 | 1 << 12);
/// assert_eq!(board.to_string(), "a1,e2");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board(u64);

impl Board {
    /// No squares.
    pub const EMPTY: Self = Self(0);

    /// All 64 squares.
    pub const ALL: Self = Self(u64::MAX);

    /// The squares whose [indices](Square::index) are the bits set: bit 0 is `a1`, bit 1 is `b1`.
    #[inline]
    #[must_use]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`from_bits`](Self::from_bits). The bits are safe to store, but not as a
    /// JSON number: most tools round those to 53 bits.
    #[inline]
    #[must_use]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// This board and `square`.
    #[inline]
    #[must_use]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.index())
    }

    /// This board less `square`.
    #[inline]
    #[must_use]
    pub const fn without(self, square: Square) -> Self {
        Self(self.0 & !(1 << square.index()))
    }

    /// The squares of either board, as `|` gives.
    #[inline]
    #[must_use]
    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The squares of both boards, as `&` gives.
    #[inline]
    #[must_use]
    pub const fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The squares of this board that are not in `other`, as `-` gives.
    #[inline]
    #[must_use]
    pub const fn difference(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether it has `square`.
    #[inline]
    #[must_use]
    pub const fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    /// Whether it has no squares.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many squares it has.
    #[inline]
    #[must_use]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// A byte for each row, from the top. Bit 0 is column 1, the leftmost.
    ///
    /// embedded-graphics and the usual MAX7219 libraries have the leftmost pixel in bit 7. Reverse
    /// the bits for them, or they draw the mirror image, which is another solution.
    ///
    /// ```
    /// let rows = eight_queens::solution!(1).board().row_masks();
    /// assert_eq!(rows[..3], [0b0000_0001, 0b0001_0000, 0b1000_0000]);
    ///
    /// let pixels = rows.map(u8::reverse_bits);
    /// assert_eq!(pixels[..3], [0b1000_0000, 0b0000_1000, 0b0000_0001]);
    /// ```
    #[inline]
    #[must_use]
    pub const fn row_masks(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    /// The inverse of [`row_masks`](Self::row_masks).
    #[inline]
    #[must_use]
    pub const fn from_row_masks(masks: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(masks))
    }

    /// Displays as eight lines of eight cells, with no line end after the last.
    ///
    /// ```
    /// let board = eight_queens::solution!(1).board();
    /// assert_eq!(
    ///     board.grid('Q', '.').to_string(),
    ///     "Q.......\n\
    ///      ....Q...\n\
    ///      .......Q\n\
    ///      .....Q..\n\
    ///      ..Q.....\n\
    ///      ......Q.\n\
    ///      .Q......\n\
    ///      ...Q...."
    /// );
    /// ```
    #[inline]
    #[must_use]
    pub const fn grid(self, queen: char, empty: char) -> impl fmt::Display + fmt::Debug + Copy {
        Grid { board: self, queen, empty }
    }

    /// Its first square in reading order.
    #[inline]
    #[must_use]
    pub const fn first(mut self) -> Option<Square> {
        self.pop_first()
    }

    /// Its last square in reading order.
    #[inline]
    #[must_use]
    pub const fn last(self) -> Option<Square> {
        Square::from_index(63_u32.wrapping_sub(self.0.leading_zeros()) as usize)
    }

    inline_if_roomy! {
        /// Takes out its [first](Self::first) square.
        ///
        /// A `const` loop, which cannot use an iterator, can use this:
        ///
        /// ```
        /// use eight_queens::Board;
        ///
        /// const fn sum_of_rows(mut board: Board) -> usize {
        ///     let mut sum = 0;
        ///     while let Some(square) = board.pop_first() {
        ///         sum += square.row() as usize;
        ///     }
        ///     sum
        /// }
        /// const _: () = assert!(sum_of_rows(eight_queens::board![a1, e2, b7]) == 10);
        /// ```
        pub const fn pop_first(&mut self) -> Option<Square> {
            if self.is_empty() {
                return None;
            }
            let first = Square::from_index(self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            first
        }
    }
}

collection! {
    /// The squares of a [`Board`], in ascending order.
    Squares over Board yields Square
}

impl From<Square> for Board {
    #[inline]
    fn from(square: Square) -> Self {
        Self::EMPTY.with(square)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Not `pad`, which would let a precision cut the list down to another board.
        let length = (3 * self.len()).saturating_sub(1);
        let padding = f.width().unwrap_or(0).saturating_sub(length);
        let before = match f.align() {
            Some(fmt::Alignment::Right) => padding,
            Some(fmt::Alignment::Center) => padding / 2,
            _ => 0,
        };
        (0..before).try_for_each(|_| f.write_char(f.fill()))?;
        let mut separator = "";
        for square in self {
            write!(f, "{separator}{square}")?;
            separator = ",";
        }
        (before..padding).try_for_each(|_| f.write_char(f.fill()))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // As a board of one square, it is padded but never cut by a precision.
        fmt::Display::fmt(&Board::from(*self), f)
    }
}

#[derive(Clone, Copy, Debug)]
struct Grid {
    board: Board,
    queen: char,
    empty: char,
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Board::ALL {
            if square.column() == 1 && square.row() > 1 {
                f.write_char('\n')?;
            }
            f.write_char(if self.board.contains(square) { self.queen } else { self.empty })?;
        }
        Ok(())
    }
}

/// The [`Board`] of these squares, each checked at compile time as by [`square!`](crate::square!).
///
/// ```
/// const CENTRE: eight_queens::Board = eight_queens::board![d4, e4, d5, e5];
/// assert_eq!(eight_queens::SolutionSet::ALL.avoiding(CENTRE).len(), 60);
/// ```
#[macro_export]
macro_rules! board {
    ($($name:tt),* $(,)?) => {{
        // An item, because a `const` block would depend on the generics of the function around it.
        const BOARD: $crate::Board = $crate::Board::EMPTY $(.with($crate::square!($name)))*;
        BOARD
    }};
}

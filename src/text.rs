//! Squares, symmetries, boards and solutions from text.
//!
//! The functions are `#[inline]` so that they are compiled only in crates that parse, which
//! takes a quarter off every other crate's wait for this one.

mod brackets;
mod digits;
mod error;
mod grid;

use core::str::FromStr;

pub use self::error::ParseError;
use self::grid::Cells;
use crate::board::Board;
use crate::characters::{is_blank, words};
use crate::solution::Solution;
use crate::square::Square;
use crate::symmetry::Symmetry;

/// Reads a name such as `e2`, in either letter case.
impl FromStr for Square {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let square = Self::from_ascii(text.trim_matches(is_blank).as_bytes());
        square.ok_or_else(|| ParseError::expected("a square from a1 to h8", text))
    }
}

/// Reads the name that it displays as, such as `rotate-90`.
impl FromStr for Symmetry {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let named = Self::ALL.into_iter().find(|symmetry| symmetry.name() == text);
        named.ok_or_else(|| ParseError::no_symmetry(text))
    }
}

/// Reads one board, with no text around it, in either letter case. Blank text is the empty board.
///
/// - **Squares**, such as `a1,e2`. A square that is named twice counts once.
/// - **Eight pairs** in brackets, each a row and a column: `(1, 1), (2, 5), …`. If they include
///   a 0 they count from 0.
/// - **A grid** of eight rows of eight cells. A row is a line, a list or a word. Eight 0s and 1s
///   may have the same punctuation between each two, as in `[1. 0. …]` or `1-0-…`, and any at
///   the ends, as in `- [1, 0, …]` or `# 1 0 …`, but no minus sign.
///
/// White space, commas, semicolons, quotes and `|` separate. Brackets of any kind group, and must
/// pair up. Byte-order marks, zero-width spaces and a final Ctrl-Z are ignored. There is no FEN:
/// chess draws row 1 at the bottom, and a mirrored solution would go unnoticed.
///
/// A grid has at most two symbols:
///
/// | Symbols | Meaning |
/// |---|---|
/// | `.` `_` `-` | always empty |
/// | `Q` `♕` `♛` | always marks |
/// | `*` `#` `X` `O` `0` `1` | the opposite of a symbol from above |
/// | `1` and `0`, `#` and `*` | the first is the mark |
/// | one of `#` `X` `1` alone; `0` alone | a full board; an empty one |
///
/// Any other grid, such as `X` and `O` or nothing but `*`, is refused as ambiguous.
///
/// This takes flash by the kilobyte. Firmware can read squares with [`Square::from_ascii`].
impl FromStr for Board {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = trim(text);
        brackets::check(text, "squares, pairs or a grid")?;
        match Notation::of(text) {
            Notation::Grid => Cells::parse(text)?.marked(),
            Notation::Pairs => digits::pairs(text),
            _ => words(text).map(Square::from_str).collect(),
        }
    }
}

/// Reads eight columns, or anything but blank text that [`Board`] reads.
///
/// Columns look like `15863724`, `1 5 8 6 3 7 2 4` or `[1, 5, …]`. If they include a 0 they count
/// from 0, as most solvers print them, and may not include an 8. In a grid of `#` and `*`, or of
/// two symbols that `Board` refuses as ambiguous, the rarer is the queen. A square that is named
/// twice counts once.
///
/// This takes 8 to 30 KB of flash in a release build, depending on its settings, and more in a
/// debug build. [Firmware](crate#firmware) can read eight digits without it.
///
/// ```
/// use eight_queens::solution;
///
/// for text in ["15863724", "(0, 4, 7, 5, 2, 6, 1, 3)", "a1 e2 h3 f4 c5 g6 b7 d8"] {
///     assert_eq!(text.parse(), Ok(solution!(1)));
/// }
/// ```
impl FromStr for Solution {
    type Err = ParseError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        const WANTED: &str = "eight columns, squares, pairs or a grid";
        let text = trim(text);
        brackets::check(text, WANTED)?;
        let found = match Notation::of(text) {
            Notation::Columns => Self::from_columns(digits::columns(text)?),
            Notation::Grid => Self::from_board(Cells::parse(text)?.queens()?),
            Notation::Squares | Notation::Pairs => Self::from_board(text.parse()?),
            Notation::Unknown => return Err(ParseError::expected(WANTED, text)),
        };
        found.map_err(ParseError::readable_but)
    }
}

/// What some text is meant as, which decides what an error in it is called.
enum Notation {
    Squares,
    Grid,
    Pairs,
    Columns,
    Unknown,
}

impl Notation {
    #[inline]
    fn of(text: &str) -> Self {
        match words(text).next().unwrap_or_default().as_bytes() {
            // A word of eight, such as `Q0000000`, is a row and no mistyped square.
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', rest @ ..] if rest.len() < 6 => Self::Squares,
            _ if digits::starts_with_pair(text) => Self::Pairs,
            // No grid starts so, which saves looking for its first row.
            [b'2'..=b'9', ..] => Self::Columns,
            _ if grid::starts(text) => Self::Grid,
            [b'0'..=b'9', ..] => Self::Columns,
            _ => Self::Unknown,
        }
    }
}

/// Takes off what an editor adds around the text.
#[inline]
fn trim(text: &str) -> &str {
    text.trim_end_matches(|last| is_blank(last) || last == '\u{1A}').trim_start_matches(is_blank)
}

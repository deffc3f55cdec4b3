//! Squares, boards and solutions from text. The first line shows which notation is in use.

mod columns;
mod error;
mod grid;
mod tokens;

use core::str::FromStr;

pub use self::error::ParseError;
use self::tokens::{is_blank, words};
use crate::board::Board;
use crate::solution::Solution;
use crate::square::Square;

/// Reads a name such as `e2`, in either letter case.
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let square = match *text.trim_matches(is_blank).as_bytes() {
            [letter, digit] => Self::new(
                digit.wrapping_sub(b'0'),
                letter.to_ascii_lowercase().wrapping_sub(b'a' - 1),
            ),
            _ => None,
        };
        square.ok_or_else(|| ParseError::expected("a square from a1 to h8", text))
    }
}

/// Reads squares separated by commas or white space, or a grid, in either letter case.
///
/// A grid is eight lines of eight cells, with or without spaces between them. Its marks are one
/// of `Q`, `*`, `#`, `X` and `♛` on `.`, or `1` on `0`, or `#` on `*`. Any other mix is refused,
/// and so is a grid of nothing but `*`, which could be full or empty.
///
/// Lines end in LF, CRLF or CR. Blank lines, a byte-order mark and a final Ctrl-Z are ignored.
/// Blank text is the empty board.
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = trim(text);
        if grid::starts(text) {
            grid::parse(text)
        } else {
            words(text).map(Square::from_str).collect()
        }
    }
}

/// Reads eight columns, or anything but blank text that [`Board`] reads.
///
/// Columns look like `15863724`, `1 5 8 6 3 7 2 4`, `[1, 5, …]` or `(1, 5, …)`. If they include
/// a 0 they count from 0, as most solvers print them, and may not include an 8. A line of only
/// 0s and 1s is always the row of a grid.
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

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = trim(text);
        let found = match text.as_bytes() {
            _ if grid::starts(text) => Self::from_board(text.parse()?),
            [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..] => Self::from_board(text.parse()?),
            [b'0'..=b'9' | b'[' | b'(', ..] => Self::from_columns(columns::parse(text)?),
            _ => return Err(ParseError::expected("eight columns, squares or a grid", text)),
        };
        found.map_err(ParseError::readable_but)
    }
}

/// Takes off what an editor adds around the text.
fn trim(text: &str) -> &str {
    text.trim_end_matches(|last| is_blank(last) || last == '\u{1A}').trim_start_matches(is_blank)
}

//! Why text could not be parsed.

use core::error::Error;
use core::fmt;

use crate::not_a_solution::NotASolution;
use crate::symmetry::Symmetry;

/// The error from parsing a [`Square`](crate::Square), a [`Board`](crate::Board), a
/// [`Solution`](crate::Solution) or a [`Symmetry`]. It displays as one line.
///
/// ```
/// let error = "a1,i9".parse::<eight_queens::Board>().unwrap_err();
/// assert_eq!(error.to_string(), r#"expected a square from a1 to h8, found "i9""#);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ParseError(Problem);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Problem {
    Unexpected { wanted: &'static str, found: Excerpt },
    Unfinished { wanted: &'static str, start: Excerpt, found: usize },
    Unpaired { wanted: &'static str, found: Excerpt },
    Unclosed { wanted: &'static str, found: Excerpt },
    Ambiguous(char, Option<char>),
    NoSymmetry { found: Excerpt },
    NotASolution(NotASolution),
}

impl ParseError {
    /// Why the board is no solution, if the text was readable and that is all that is wrong.
    ///
    /// ```
    /// let reason = |text: &str| text.parse::<eight_queens::Solution>().unwrap_err().not_a_solution();
    /// assert!(reason("12345678").is_some());
    /// assert!(reason("1234567").is_none());
    /// ```
    #[must_use]
    pub const fn not_a_solution(&self) -> Option<NotASolution> {
        match self.0 {
            Problem::NotASolution(reason) => Some(reason),
            _ => None,
        }
    }

    /// Whether more text could finish it: it lacks only rows or pairs, or a bracket is still open.
    ///
    /// To read boards from a stream, add lines to the text while this holds.
    #[must_use]
    pub const fn is_incomplete(&self) -> bool {
        matches!(self.0, Problem::Unfinished { .. } | Problem::Unclosed { .. })
    }

    pub(super) fn expected(wanted: &'static str, found: &str) -> Self {
        Self(Problem::Unexpected { wanted, found: Excerpt::new(found) })
    }

    pub(super) fn unfinished(wanted: &'static str, text: &str, found: usize) -> Self {
        Self(Problem::Unfinished { wanted, start: Excerpt::new(text), found })
    }

    pub(super) fn unpaired(wanted: &'static str, text: &str) -> Self {
        Self(Problem::Unpaired { wanted, found: Excerpt::new(text) })
    }

    pub(super) fn unclosed(wanted: &'static str, text: &str) -> Self {
        Self(Problem::Unclosed { wanted, found: Excerpt::new(text) })
    }

    pub(super) const fn ambiguous(first: char, second: Option<char>) -> Self {
        Self(Problem::Ambiguous(first, second))
    }

    pub(super) fn no_symmetry(found: &str) -> Self {
        Self(Problem::NoSymmetry { found: Excerpt::new(found) })
    }

    pub(super) const fn readable_but(reason: NotASolution) -> Self {
        Self(Problem::NotASolution(reason))
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Problem::Unexpected { wanted, found } => {
                write!(f, "expected {wanted}, found {found:?}")
            }
            Problem::Unfinished { wanted, start, found } => {
                write!(f, "expected {wanted}, found {found} in {start:?}")
            }
            Problem::Unpaired { wanted, found } | Problem::Unclosed { wanted, found } => {
                write!(f, "expected {wanted} with brackets that pair up, found {found:?}")
            }
            Problem::Ambiguous(only, None) => {
                write!(f, "a grid of nothing but {only} could be full or empty; use Q or . instead")
            }
            Problem::Ambiguous(first, Some(second)) => {
                write!(f, "a grid of {first} and {second} is ambiguous; use Q or . for one of them")
            }
            Problem::NoSymmetry { found } => {
                f.write_str("expected one of ")?;
                Symmetry::ALL.iter().try_for_each(|symmetry| write!(f, "{symmetry}, "))?;
                write!(f, "found {found:?}")
            }
            Problem::NotASolution(reason) => fmt::Display::fmt(&reason, f),
        }
    }
}

impl Error for ParseError {}

/// A copy of the start of some text: the error can neither borrow it nor allocate.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Excerpt {
    bytes: [u8; Self::CAPACITY],
    whole_length: usize,
}

impl Excerpt {
    const CAPACITY: usize = 32;

    fn new(text: &str) -> Self {
        let mut bytes = [0; Self::CAPACITY];
        let kept = text.len().min(Self::CAPACITY);
        bytes[..kept].copy_from_slice(&text.as_bytes()[..kept]);
        Self { bytes, whole_length: text.len() }
    }
}

impl fmt::Debug for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kept = self.whole_length.min(Self::CAPACITY);
        // The cut may have split a character.
        let text = self.bytes[..kept].utf8_chunks().next().map_or("", |chunk| chunk.valid());
        write!(f, "{text:?}{}", if kept < self.whole_length { "..." } else { "" })
    }
}

//! Eight columns or eight (row, column) pairs, as solvers print them.

use super::brackets::{groups, is_closed};
use super::error::ParseError;
use crate::board::Board;
use crate::characters::{symbols, words};
use crate::square::Square;

/// The columns, counted from 1.
#[inline]
pub(super) fn columns(text: &str) -> Result<[u8; 8], ParseError> {
    let is_list = groups(text).count() == 1 && matches!(words(text).count(), 1 | 8);
    let columns = digits(text).filter(|_| is_list).ok_or_else(|| {
        ParseError::expected("eight columns, such as 15863724 or [1, 5, 8, 6, 3, 7, 2, 4]", text)
    })?;
    counted_from_one(columns)
        .ok_or_else(|| ParseError::expected("columns from 1 to 8, or from 0 to 7", text))
}

/// Whether `text` is meant as pairs.
#[inline]
pub(super) fn starts_with_pair(text: &str) -> bool {
    groups(text).next().is_some_and(is_pair)
}

#[inline]
pub(super) fn pairs(text: &str) -> Result<Board, ParseError> {
    const WANTED: &str = "eight (row, column) pairs";
    if let Some(other) = groups(text).find(|group| !is_pair(group)) {
        return Err(ParseError::expected(WANTED, other));
    }
    let digits: [u8; 16] = digits(text).ok_or_else(|| match groups(text).count() {
        found @ ..8 => ParseError::unfinished(WANTED, text, found),
        _ => ParseError::expected(WANTED, text),
    })?;
    let lines = counted_from_one(digits).ok_or_else(|| {
        ParseError::expected("rows and columns from 1 to 8, or from 0 to 7", text)
    })?;
    Ok(lines.chunks_exact(2).filter_map(|pair| Square::new(pair[0], pair[1])).collect())
}

#[inline]
fn is_pair(group: &str) -> bool {
    is_closed(group) && digits::<2>(group).is_some() && words(group).count() == 2
}

/// Its symbols, if they are exactly `N` digits.
#[inline]
fn digits<const N: usize>(text: &str) -> Option<[u8; N]> {
    let mut symbols = symbols(text);
    let mut digits = [0; N];
    for digit in &mut digits {
        *digit = symbols.next()?.to_digit(10)? as u8;
    }
    symbols.next().is_none().then_some(digits)
}

/// Numbers that include a 0 count from 0. `None` if one is off the board.
#[inline]
fn counted_from_one<const N: usize>(numbers: [u8; N]) -> Option<[u8; N]> {
    let numbers = if numbers.contains(&0) { numbers.map(|number| number + 1) } else { numbers };
    numbers.iter().all(|&number| number <= 8).then_some(numbers)
}

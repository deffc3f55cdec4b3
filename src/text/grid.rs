//! Eight rows of eight cells, drawn with at most two symbols.

use super::brackets::groups;
use super::error::ParseError;
use crate::board::Board;
use crate::characters::{
    between_bits, has_words, is_boundary, is_bracket, is_cell, symbols, words,
};

const ONE_STYLE: &str = "one style of grid, with two of . _ - Q ♕ ♛ * # X O 0 1";

/// Whether `text` is meant as a grid: its first row is mostly cells.
#[inline]
pub(super) fn starts(text: &str) -> bool {
    let row = symbols(rows(text).next().unwrap_or_default());
    let cells = row.clone().filter(|&symbol| is_cell(symbol)).count();
    !row.clone().any(|symbol| matches!(symbol, '2'..='9')) && cells >= 4 && 2 * cells > row.count()
}

/// A grid's symbols, and the squares of the first. The second is on all the others.
pub(super) struct Cells {
    first: char,
    second: Option<char>,
    bits: u64,
}

impl Cells {
    #[inline]
    pub(super) fn parse(text: &str) -> Result<Self, ParseError> {
        let (mut first, mut second, mut bits) = (None, None, 0);
        let mut rows = rows(text);
        for index in 0..8 {
            let Some(row) = rows.next() else {
                return Err(ParseError::unfinished("a grid of eight rows", text, index));
            };
            if cells(row).count() != 8 {
                return Err(ParseError::expected("a grid row of eight cells", row));
            }
            for cell in cells(row) {
                let is_first = *first.get_or_insert(cell) == cell;
                if !is_cell(cell) || !is_first && *second.get_or_insert(cell) != cell {
                    return Err(ParseError::expected(ONE_STYLE, row));
                }
                bits = bits >> 1 | u64::from(is_first) << 63;
            }
        }
        match rows.next() {
            Some(extra) => {
                Err(ParseError::expected("nothing after the eight rows of a grid", extra))
            }
            None => Ok(Self { first: first.unwrap_or_default(), second, bits }),
        }
    }

    /// The marked squares, if the symbols alone say which they are.
    #[inline]
    pub(super) fn marked(&self) -> Result<Board, ParseError> {
        let first_marks = is_mark(self.first, self.second);
        let second_marks = match self.second {
            Some(second) => is_mark(second, Some(self.first)),
            None => Some(false),
        };
        match (first_marks, second_marks) {
            (Some(true), Some(true)) => Ok(Board::ALL),
            (Some(true), Some(false)) => Ok(Board::from_bits(self.bits)),
            (Some(false), Some(true)) => Ok(Board::from_bits(!self.bits)),
            (Some(false), Some(false)) => Ok(Board::EMPTY),
            (None, _) | (_, None) => Err(ParseError::ambiguous(self.first, self.second)),
        }
    }

    /// The squares of the queens. Queens are few, so of two symbols that solvers use either way
    /// round, they are the rarer.
    #[inline]
    pub(super) fn queens(&self) -> Result<Board, ParseError> {
        match (self.first, self.second, self.marked()) {
            ('#', Some('*'), _) | ('*', Some('#'), _) | (_, Some(_), Err(_)) => Ok(self.rarer()),
            (_, _, marked) => marked,
        }
    }

    #[inline]
    fn rarer(&self) -> Board {
        let is_first_rarer = self.bits.count_ones() <= 32;
        Board::from_bits(if is_first_rarer { self.bits } else { !self.bits })
    }
}

/// Whether `symbol` marks its squares when the grid's `other` symbol is this, if that is certain.
#[expect(clippy::match_same_arms, reason = "the first rule that applies wins")]
#[inline]
fn is_mark(symbol: char, other: Option<char>) -> Option<bool> {
    match (symbol, other) {
        ('.' | '_' | '-', _) => Some(false),
        ('Q' | '♕' | '♛', _) => Some(true),
        (_, Some('.' | '_' | '-')) => Some(true),
        (_, Some('Q' | '♕' | '♛')) => Some(false),
        ('1', Some('0') | None) | ('#', Some('*') | None) | ('X', None) => Some(true),
        ('0', Some('1') | None) | ('*', Some('#')) => Some(false),
        _ => None,
    }
}

/// Rows are lines or lists. Either may hold words that are rows.
#[inline]
fn rows(text: &str) -> impl Iterator<Item = &str> {
    let by_lists = rows_are_lists(text);
    let pieces = text.split(move |end| if by_lists { is_bracket(end) } else { is_line_end(end) });
    let rows = pieces.flat_map(move |piece| {
        let by_words = words(piece).next().is_some_and(is_row);
        piece.split(move |between| by_words && is_boundary(between))
    });
    rows.filter(|row| has_words(row)).map(str::trim)
}

/// Lists are the rows if each has eight symbols. Otherwise a first line that is a row shows that
/// lines are, as in `- [1, 0, …]`.
///
/// [`is_row`] cannot settle the first: a whole grid of `.` with eight `1`s in a line can pass for
/// one row of bits with punctuation.
#[inline]
fn rows_are_lists(text: &str) -> bool {
    if !text.contains(is_bracket) {
        return false;
    }
    let first_line = text.split(is_line_end).find(|line| has_words(line));
    groups(text).all(|list| symbols(list).count() == 8) || !first_line.is_some_and(is_row)
}

#[inline]
fn is_row(text: &str) -> bool {
    cells(text).count() == 8
}

#[inline]
fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

#[inline]
fn cells(row: &str) -> impl Iterator<Item = char> {
    // Seven marks between eight digits take 15 bytes.
    let only_bits = row.len() >= 15 && between_bits(row).is_some();
    let is_punctuation = move |symbol: &char| only_bits && symbol.is_ascii_punctuation();
    symbols(row).filter(move |symbol| !is_punctuation(symbol)).map(|cell| cell.to_ascii_uppercase())
}

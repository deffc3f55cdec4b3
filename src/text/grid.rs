//! Eight lines of eight cells.

use super::error::ParseError;
use super::tokens::is_blank;
use crate::board::Board;

/// The symbols that go together, as (marked, empty).
const STYLES: [(char, char); 7] =
    [('Q', '.'), ('*', '.'), ('#', '.'), ('X', '.'), ('♛', '.'), ('1', '0'), ('#', '*')];
const ONE_STYLE: &str = "one style of grid (Q, *, #, X or ♛ on dots, 1 on 0, or # on *)";

/// Whether `text` is meant as a grid.
pub(super) fn starts(text: &str) -> bool {
    let Some(row) = rows(text).next() else { return false };
    match cells(row).next() {
        // Columns start with a digit too.
        Some('0' | '1') => cells(row).all(|cell| matches!(cell, '0' | '1')),
        first => {
            STYLES.iter().any(|&(marked, empty)| first == Some(marked) || first == Some(empty))
        }
    }
}

pub(super) fn parse(text: &str) -> Result<Board, ParseError> {
    // The grid is read in every style at once, and a style drops out at a cell that it lacks.
    let mut readings = [Some([0; 8]); STYLES.len()];
    let mut rows = rows(text).peekable();
    let first_row = rows.peek().copied().unwrap_or_default();
    for index in 0..8 {
        let row = rows.next().ok_or_else(|| ParseError::unfinished_grid(first_row, index))?;
        if cells(row).count() != 8 {
            return Err(ParseError::expected("a grid row of eight cells", row));
        }
        for (reading, style) in readings.iter_mut().zip(STYLES) {
            match (reading.as_mut(), row_mask(row, style)) {
                (Some(masks), Some(mask)) => masks[index] = mask,
                _ => *reading = None,
            }
        }
        if readings.iter().all(Option::is_none) {
            return Err(ParseError::expected(ONE_STYLE, row));
        }
    }
    if let Some(extra) = rows.next() {
        return Err(ParseError::expected("nothing after the eight rows of a grid", extra));
    }

    // Several styles are left if the grid has only one symbol. They disagree only about `*`.
    let mut readings = readings.into_iter().flatten();
    match readings.next() {
        Some(masks) if readings.all(|other| other == masks) => {
            Ok(Board::from_bits(u64::from_le_bytes(masks)))
        }
        _ => Err(ParseError::only_stars()),
    }
}

fn row_mask(row: &str, (marked, empty): (char, char)) -> Option<u8> {
    cells(row).rev().try_fold(0, |mask, cell| {
        (cell == marked || cell == empty).then_some(mask << 1 | u8::from(cell == marked))
    })
}

fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).map(|row| row.trim_matches(is_blank)).filter(|row| !row.is_empty())
}

fn cells(row: &str) -> impl DoubleEndedIterator<Item = char> {
    row.chars().filter(|&cell| !is_blank(cell)).map(|cell| cell.to_ascii_uppercase())
}

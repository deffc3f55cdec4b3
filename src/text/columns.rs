//! Eight columns, as solvers print them.

use super::error::ParseError;
use super::tokens::words;

/// The columns, counted from 1.
pub(super) fn parse(text: &str) -> Result<[u8; 8], ParseError> {
    let columns = digits(unbracket(text)).ok_or_else(|| {
        ParseError::expected("eight columns, such as 15863724 or [1, 5, 8, 6, 3, 7, 2, 4]", text)
    })?;
    let lowest = u8::from(!columns.contains(&0));
    if columns.iter().any(|&column| column > lowest + 7) {
        return Err(ParseError::expected("columns from 1 to 8, or from 0 to 7", text));
    }
    Ok(columns.map(|column| column + 1 - lowest))
}

fn unbracket(text: &str) -> &str {
    let between = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    between('[', ']').or_else(|| between('(', ')')).unwrap_or(text)
}

/// One word of eight digits, or eight words of one.
fn digits(text: &str) -> Option<[u8; 8]> {
    if !matches!(words(text).count(), 1 | 8) {
        return None;
    }
    let mut characters = words(text).flat_map(str::chars);
    let mut digits = [0; 8];
    for digit in &mut digits {
        *digit = characters.next()?.to_digit(10)? as u8;
    }
    characters.next().is_none().then_some(digits)
}

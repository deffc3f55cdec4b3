//! What a word, or a run of words with a space between each two, looks like.

use eight_queens::Square;
use eight_queens::characters::{
    between_bits, is_blank, is_boundary, is_bracket, is_cell, symbols, words,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    /// A digit, a square or cells.
    InRun,
    Columns,
    /// One character more, fewer or other than eight columns.
    NearlyColumns,
    Decimal,
    Text,
}

impl Word {
    pub fn of(word: &str) -> Self {
        let after_digits = word.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let columns = word.bytes().filter(|digit| matches!(digit, b'0'..=b'8')).count();
        match (word.len() - after_digits.len(), after_digits.as_bytes()) {
            (1.., [b'.', b'0'..=b'9', ..]) => Self::Decimal,
            _ if is_item(word) || word.chars().all(is_cell) => Self::InRun,
            (8, b"" | b".") if columns == 8 => Self::Columns,
            _ if matches!((word.chars().count(), columns), (7 | 8, 7) | (9, 8 | 9)) => {
                Self::NearlyColumns
            }
            _ => Self::Text,
        }
    }
}

/// Whether it is no part of any board, as `:` and `=` are, and letters beyond ASCII.
pub fn is_sign(character: char) -> bool {
    !character.is_ascii_alphanumeric() && !is_cell(character)
}

/// The signs in a word, and the parts between them.
pub fn split_at_signs(word: &str) -> impl Iterator<Item = &str> {
    let parts = word.split_inclusive(is_sign).flat_map(|part| {
        let (part, sign) = part.split_at(part.trim_end_matches(is_sign).len());
        [part, sign]
    });
    parts.filter(|part| !part.is_empty())
}

/// Whether eight of it make a board.
pub fn is_item(word: &str) -> bool {
    is_digit(word) || is_square(word)
}

fn is_digit(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9'])
}

fn is_square(word: &str) -> bool {
    word.len() == 2 && word.parse::<Square>().is_ok()
}

pub fn is_pair(run: &str) -> bool {
    run.split_once(' ').is_some_and(|(row, column)| is_digit(row) && is_digit(column))
}

/// Whether `word` goes on `run`: squares follow squares, and single characters their like.
pub fn continues(run: &str, word: &str) -> bool {
    let last = run.rsplit(' ').next().unwrap_or_default();
    is_square(last) && is_square(word) || last.chars().count() == 1 && word.chars().count() == 1
}

/// Whether a run has eight squares, or else eight digits or cells, or more.
pub fn is_whole(run: &str) -> bool {
    symbols(run).count() >= if run.get(..2).is_some_and(is_square) { 16 } else { 8 }
}

/// Whether a run is one symbol over and over, other than a digit.
pub fn is_rule(run: &str) -> bool {
    !run.starts_with(|digit: char| digit.is_ascii_digit()) && kinds(symbols(run)) == 1
}

/// How many different symbols there are, up to three.
pub fn kinds(symbols: impl Iterator<Item = char>) -> usize {
    let mut symbols = symbols.map(|symbol| symbol.to_ascii_uppercase());
    let Some(first) = symbols.next() else { return 0 };
    let Some(second) = symbols.find(|&next| next != first) else { return 1 };
    2 + usize::from(symbols.any(|next| next != first && next != second))
}

/// Whether a line has squares in quotes or brackets. Those must be eight, where a line of plain
/// squares is a board however few they are.
pub fn is_list_of_squares(line: &str) -> bool {
    words(line).next().is_some_and(is_square)
        && line.contains(|between| is_boundary(between) && !is_blank(between) && between != ',')
}

/// Whether a line has only bits or only other cells, however they are spaced.
/// A mix is left out, for the sake of headings like `--- 11 ---`.
pub fn is_bare_cells(line: &str) -> bool {
    let are_bits = symbols(line).next().is_some_and(|first| first.is_ascii_digit());
    symbols(line).all(|symbol| is_cell(symbol) && symbol.is_ascii_digit() == are_bits)
        && !line.contains(is_bracket)
}

/// The cells of a run that is a grid row, and the row number at one or both of its ends.
pub fn row(run: &str) -> Option<(Option<u8>, &str)> {
    let is_long = |cells: &str| symbols(cells).count() > 8;
    let (mut number, mut cells) = (None, run);
    if let Some((first, rest)) =
        cells.split_once(' ').filter(|(first, _)| is_digit(first) && is_long(cells))
    {
        (number, cells) = (first.parse().ok(), rest);
    }
    if let Some((rest, last)) =
        cells.rsplit_once(' ').filter(|(_, last)| is_digit(last) && is_long(cells))
    {
        (number, cells) = (number.or(last.parse().ok()), rest);
    }
    (symbols(cells).count() == 8 && symbols(cells).all(is_cell)).then_some((number, cells))
}

/// Whether a run that is no row may have been one: it is a cell off, or is rows run together, or
/// is four cells or more of a picture. A long pattern without a queen is a frame.
pub fn is_broken_row(run: &str) -> bool {
    let cells = symbols(run).filter(|&symbol| is_cell(symbol));
    let picture = cells.clone().filter(|cell| !cell.is_ascii_digit());
    let longest = if run.contains(['Q', 'q', '♕', '♛']) { usize::MAX } else { 16 };
    matches!(cells.count(), 7..=9 | 16)
        || (4..=longest).contains(&picture.clone().count()) && kinds(picture) > 1
}

/// Splits a line around eight 0s and 1s that have more than separators between them.
pub fn punctuated_row(line: &str) -> Option<(&str, String, &str)> {
    between_bits(line)
        .filter(|between| between.contains(is_bracket) || symbols(between).count() > 0)?;
    let (before, after) = (&line[..line.find(['0', '1'])?], &line[line.rfind(['0', '1'])? + 1..]);
    Some((before, line.matches(['0', '1']).collect(), after.trim_start_matches('.')))
}

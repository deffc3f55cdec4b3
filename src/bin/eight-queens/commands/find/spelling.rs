//! What a word, or a run of words with a space between each two, looks like.

use eight_queens::Square;
use eight_queens::characters::{is_blank, is_boundary, is_bracket, is_cell, symbols, words};

/// This many loose digits or squares on a line may be a damaged board.
pub const TOO_LOOSE: usize = 4;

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
        let length = word.chars().count();
        match (word.len() - after_digits.len(), after_digits.as_bytes()) {
            (1.., [b'.', b'0'..=b'9', ..]) => Self::Decimal,
            _ if is_item(word) || word.chars().all(is_cell) => Self::InRun,
            (8, b"" | b".") if columns == 8 => Self::Columns,
            _ if matches!((length, columns), (7 | 8, 7) | (9, 8 | 9)) => Self::NearlyColumns,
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
    let parts = word.split_inclusive(is_sign);
    let halves = parts.map(|part| part.split_at(part.trim_end_matches(is_sign).len()));
    halves.flat_map(<[&str; 2]>::from).filter(|half| !half.is_empty())
}

/// Whether eight of it make a board.
pub fn is_item(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9']) || is_square(word)
}

fn is_square(word: &str) -> bool {
    Square::from_ascii(word.as_bytes()).is_some()
}

/// The value of a word that is an integer, and not eight columns or cells.
pub fn integer(word: &str) -> Option<i128> {
    word.parse().ok().filter(|_| word.len() != 8 || Word::of(word) == Word::Text)
}

/// Whether `word` is meant as one more square of `run`, but is off the board. `S2` is a label.
pub fn is_stray_square(run: &str, word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'I' | b'a'..=b'z', b'0'..=b'9'] | [b'a'..=b'h', b'1', b'0'])
        && !is_square(word)
        && run.split(' ').nth(TOO_LOOSE).is_some_and(is_square)
}

/// Whether `word` goes on `run`: squares follow squares, and single characters their like.
pub fn continues(run: &str, word: &str) -> bool {
    let last = run.rsplit(' ').next().unwrap_or_default();
    is_square(last) && is_square(word) || last.chars().count() == 1 && word.chars().count() == 1
}

/// Whether a run has eight squares, or else eight digits or cells, or more.
pub fn is_whole(run: &str) -> bool {
    symbols(run).count() >= if words(run).next().is_some_and(is_square) { 16 } else { 8 }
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

/// The eight symbols of a row, and the row number at one or both of its ends.
pub fn row(text: &str) -> Option<(Option<u32>, String)> {
    let mut room = [' '; 11];
    let count = room.iter_mut().zip(symbols(text)).map(|(place, symbol)| *place = symbol).count();
    let (number, cells) = match (count, &room[..count]) {
        (8, cells) => (None, cells),
        _ if words(text).count() == 1 => return None,
        (9, [number @ '0'..='9', cells @ ..] | [cells @ .., number @ '0'..='9'])
        | (10, [number @ '0'..='9', cells @ .., '0'..='9']) => (number.to_digit(10), cells),
        _ => return None,
    };
    Some((number, cells.iter().collect()))
}

/// Whether a run that is no row may have been one: it is a cell off, or is rows run together, or
/// is four cells or more of a picture. A long pattern is a frame, unless it has a queen or a
/// symbol that fills one cell in eight.
pub fn is_broken_row(run: &str) -> bool {
    let cells = symbols(run).filter(|&symbol| is_cell(symbol));
    let (count, picture) = (cells.clone().count(), cells.filter(|cell| !cell.is_ascii_digit()));
    let is_queen = |cell| "Qq♕♛".contains(cell) || 8 * run.matches(cell).count() == count;
    let longest = if picture.clone().any(is_queen) { usize::MAX } else { 16 };
    matches!(count, 7..=9 | 16)
        || (4..=longest).contains(&picture.clone().count()) && kinds(picture) > 1
}

//! What a word, a row or a line looks like, whatever stands around it.

use eight_queens::Square;
use eight_queens::characters::{is_blank, is_boundary, is_bracket, is_cell, symbols, words};

/// Up to this many columns or squares are text. One more is half a board, and rare in prose.
pub const MAX_LOOSE_ITEMS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    /// A digit, a square or cells: `5`, `e2`, `Q` or `..Q.`.
    InRun,
    /// `15863724`, which may have a full stop.
    Columns,
    /// One character fewer, more or other than that: `1586372`, `158637241` or `1586?724`. Dots
    /// may follow, and several make this of eight columns too.
    NearlyColumns,
    /// `0.15863724`, whose digits are no columns.
    Decimal,
    /// `Solution`, `92` or `:`.
    Text,
}

impl Word {
    pub fn of(word: &str) -> Self {
        let (digits, after_digits) = split_after_digits(word);
        if !digits.is_empty() && matches!(after_digits.as_bytes(), [b'.', b'0'..=b'9', ..]) {
            return Self::Decimal;
        }
        if is_item(word) {
            return Self::InRun;
        }
        let bare = before_dots(word);
        let has_several_dots = word.len() > bare.len() + 1;
        let columns = bare.bytes().filter(|digit| matches!(digit, b'0'..=b'8')).count();
        match (bare.chars().count(), columns) {
            // The point of `100000001.` is a full stop, though it could be a tenth cell.
            (9, 8 | 9) if bare != word => Self::NearlyColumns,
            (7 | 8, 7 | 8) if has_several_dots => Self::NearlyColumns,
            _ if word.chars().all(is_cell) => Self::InRun,
            (8, 8) => Self::Columns,
            (7 | 8, 7) | (9, 8 | 9) => Self::NearlyColumns,
            _ => Self::Text,
        }
    }
}

/// The `6` of `6.`, `6..` or `6...done`. The dots in `0.25`, `1..8` and `8.log` end nothing.
pub fn before_dots(word: &str) -> &str {
    let ellipsis = word.as_bytes().windows(3).position(|three| three == b"...");
    word[..ellipsis.unwrap_or(word.len())].trim_end_matches('.')
}

/// Whether it is `2.` or `2...done`, and so may number a board.
pub fn is_number_with_dots(word: &str) -> bool {
    let (number, rest) = split_after_digits(word);
    !number.is_empty() && !rest.is_empty() && before_dots(word) == number
}

/// The digits with which `text` starts, if any, and the rest.
pub fn split_after_digits(text: &str) -> (&str, &str) {
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    text.split_at(text.len() - rest.len())
}

/// Where in `text` its slice `part` starts. Unlike `strip_suffix`, it does not read all of `part`.
pub fn offset_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Whether it is no part of any board, as `:` and `=` are, and letters beyond ASCII.
pub fn is_sign(character: char) -> bool {
    !character.is_ascii_alphanumeric() && !is_cell(character)
}

/// Parts a label from its board: `No.7=15863724` gives `No.7`, `=` and `15863724`.
pub fn split_at_signs(word: &str) -> impl Iterator<Item = &str> {
    let parts = word.split_inclusive(is_sign).flat_map(|part| {
        let (text, sign) = part.split_at(part.trim_end_matches(is_sign).len());
        [text, sign]
    });
    parts.filter(|part| !part.is_empty())
}

/// The part of a word in which a sign stands for a column, as in `1586?724`.
pub fn columns_with_a_sign(word: &str) -> Option<&str> {
    let inner = word.trim_start_matches(is_sign).trim_end_matches(|end| end == '.' || is_sign(end));
    let has_sign = before_dots(inner).contains(is_sign);
    (has_sign && Word::of(inner) == Word::NearlyColumns).then_some(inner)
}

/// Whether eight of it make a board: it is a digit or a square.
pub fn is_item(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9']) || is_square(word)
}

pub fn is_square(word: &str) -> bool {
    Square::from_ascii(word.as_bytes()).is_some()
}

/// The first word of `text`, if it is a number as an index is written.
pub fn leading_number(text: &str) -> Option<u64> {
    let number: u32 = words(text).next()?.parse().ok()?;
    Some(number.into())
}

/// Whether `text` is one symbol over and over, other than a digit: `--------` or `* * * *`.
pub fn is_rule(text: &str) -> bool {
    !text.starts_with(|digit: char| digit.is_ascii_digit()) && kinds(symbols(text)) == 1
}

/// How many different symbols there are, up to three.
pub fn kinds(symbols: impl Iterator<Item = char>) -> usize {
    let mut symbols = symbols.map(|symbol| symbol.to_ascii_uppercase());
    let Some(first) = symbols.next() else { return 0 };
    let Some(second) = symbols.find(|&next| next != first) else { return 1 };
    if symbols.any(|next| next != first && next != second) { 3 } else { 2 }
}

/// Whether `text` is long enough for a board or a row: eight squares, or else eight symbols.
pub fn is_whole(text: &str) -> bool {
    let symbols_in_each = if starts_with_square(text) { 2 } else { 1 };
    symbols(text).count() >= 8 * symbols_in_each
}

/// Whether a line has squares in quotes or brackets, as `['a1', 'e2']` has. Those must be eight,
/// where a line of plain squares is a board however few they are.
pub fn is_list_of_squares(line: &str) -> bool {
    starts_with_square(line)
        && line.contains(|between| is_boundary(between) && !is_blank(between) && between != ',')
}

pub fn starts_with_square(text: &str) -> bool {
    words(text).next().is_some_and(is_square)
}

/// Whether a line has only bits or only other cells, however they are spaced: `..Q. ....`.
/// A mix is left out, for the sake of headings like `--- 11 ---`.
pub fn is_bare_cells(line: &str) -> bool {
    let are_bits = symbols(line).next().is_some_and(|first| first.is_ascii_digit());
    symbols(line).all(|symbol| is_cell(symbol) && symbol.is_ascii_digit() == are_bits)
        && !line.contains(is_bracket)
}

/// What fills a row, whichever symbols it is drawn with.
pub struct Cells {
    pub symbols: String,
    /// A digit at one end or both, as in `3 . . Q . . . . .`. It may itself look like a cell.
    pub row_number: Option<u32>,
}

impl Cells {
    /// Eight symbols, perhaps with a row number that stands apart from them.
    pub fn of(text: &str) -> Option<Self> {
        // Eight cells and two numbers, and one more to show that there are too many.
        let mut room = [' '; 11];
        let mut count = 0;
        for symbol in symbols(text).take(room.len()) {
            room[count] = symbol;
            count += 1;
        }
        let (row_number, cells) = match (count, &room[..count]) {
            (8, cells) => (None, cells),
            _ if words(text).count() == 1 => return None,
            (9, [number @ '0'..='9', cells @ ..] | [cells @ .., number @ '0'..='9'])
            | (10, [number @ '0'..='9', cells @ .., '0'..='9']) => (number.to_digit(10), cells),
            _ => return None,
        };
        Some(Self { symbols: cells.iter().collect(), row_number })
    }
}

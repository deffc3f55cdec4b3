//! Takes decoration off one line, and leaves a notation that the library reads. It has no state.

use eight_queens::characters::{between_bits, is_boundary, is_bracket, is_cell, symbols, words};

use super::decimals;
use super::spelling::{Cells, offset_of};
use super::timing::starts_like_time;

/// Redrawing copies the line. This is room for all 92 grids on one.
const MAX_REDRAWN_BYTES: usize = 128 * 1024;
/// This many joined pairs are a board or a damaged one. Fewer may be ranges or scores.
const MIN_JOINED_PAIRS: usize = 4;
pub const BARS: [char; 3] = ['|', '│', '║'];

pub struct Redrawn {
    pub text: String,
    /// What it was drawn with, if it is a row and its queen was a guess.
    pub style: Option<Style>,
    /// Whether a board or a row in it was written in decimals.
    pub had_decimals: bool,
}

/// The two symbols of a row, as it was written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    pub queen: char,
    empty: char,
}

/// The line in a plain notation, if it needs a change.
pub fn redraw(line: &str) -> Option<Redrawn> {
    let line = line.trim();
    if line.len() > MAX_REDRAWN_BYTES {
        return None;
    }
    punctuated_bits(line)
        .or_else(|| joined_pairs(line))
        .or_else(|| blank_cells(line))
        .or_else(|| other_symbols(line))
        .or_else(|| whole_decimals(line))
}

/// `[1. 0. 0. 0. 0. 0. 0. 0.]` becomes `[ 10000000 ]`.
fn punctuated_bits(line: &str) -> Option<Redrawn> {
    const BITS: [char; 2] = ['0', '1'];
    let marks = between_bits(line)?;
    let only_separates = !marks.contains(is_bracket) && symbols(marks).next().is_none();
    if only_separates {
        return None;
    }
    let before = &line[..line.find(BITS)?];
    let after = line[line.rfind(BITS)? + 1..].trim_start_matches('.');
    let bits: String = line.matches(BITS).collect();
    let had_decimals = decimals::has_board(line);
    Some(Redrawn { text: format!("{before} {bits} {after}"), style: None, had_decimals })
}

/// `1/4, 2/6, …` and `1 : 4, 2 : 6, …` become `(1 4), (2 6), …`.
fn joined_pairs(line: &str) -> Option<Redrawn> {
    let mut text = String::new();
    let mut rest = line;
    while let Some((before, pairs, after)) = next_pairs(rest) {
        text.extend([before, &pairs]);
        rest = after;
    }
    (!text.is_empty()).then(|| Redrawn { text: text + rest, style: None, had_decimals: false })
}

/// The first list of joined pairs in `text`, redrawn, between what comes before and after it.
fn next_pairs(text: &str) -> Option<(&str, String, &str)> {
    text.match_indices(|next: char| next.is_ascii_digit()).find_map(|(start, _)| {
        let (before, rest) = text.split_at(start);
        // The `1` of `a1`, `21` or `-1` is no number of its own.
        if before.ends_with(|last: char| last.is_alphanumeric() || last == '-') {
            return None;
        }
        let (pairs, after) = bracket_pairs(rest)?;
        Some((before, pairs, after))
    })
}

/// Brackets the pairs that `text` starts with, if they have one joiner and are enough to be a
/// board or a damaged one. Returns the rest of the text too.
fn bracket_pairs(text: &str) -> Option<(String, &str)> {
    let joiner = joiner(text)?;
    let mut pairs = String::new();
    let mut count = 0;
    let mut rest = text;
    while let Some(start) = rest.find(|next| !is_boundary(next)) {
        let (gap, pair) = rest.split_at(start);
        let Some((row, column, after)) = split_pair(pair, joiner) else { break };
        pairs.extend([gap, "(", row, " ", column, ")"]);
        count += 1;
        rest = after;
    }
    (count >= MIN_JOINED_PAIRS).then_some((pairs, rest))
}

/// What stands between the digit that `text` starts with and the next, if it can join a pair.
fn joiner(text: &str) -> Option<&str> {
    let after_digit = &text[1..];
    let joiner = &after_digit[..after_digit.find(char::is_alphanumeric)?];
    let only_separates = symbols(joiner).next().is_none();
    // As in `0.4` and `1 -4`.
    let is_part_of_a_number = joiner == "." || joiner.ends_with(" -");
    (!only_separates && !is_part_of_a_number).then_some(joiner)
}

/// The two numbers of the pair that `text` starts with, and the rest.
fn split_pair<'a>(text: &'a str, joiner: &str) -> Option<(&'a str, &'a str, &'a str)> {
    let (row, rest) = split_number(text)?;
    let (column, rest) = split_number(rest.strip_prefix(joiner)?.trim_start_matches(is_boundary))?;
    Some((row, column, rest))
}

/// The small number that `text` starts with, and the rest.
fn split_number(text: &str) -> Option<(&str, &str)> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let rest = unsigned.trim_start_matches(char::is_numeric);
    let number = &text[..offset_of(rest, text)];
    number.parse::<i8>().is_ok().then_some((number, rest))
}

/// `| | |Q| | | | | |` becomes `..Q.....`.
fn blank_cells(line: &str) -> Option<Redrawn> {
    // Nine bars make ten pieces. An eleventh shows that there are more.
    let pieces: Vec<&str> = line.splitn(11, BARS).map(str::trim).collect();
    let [before, cells @ .., after] = <[&str; 10]>::try_from(pieces).ok()?;
    let mark = cells.into_iter().find(|cell| !cell.is_empty())?;
    if !cells.contains(&"") || cells.iter().any(|&cell| !cell.is_empty() && cell != mark) {
        return None;
    }
    let queen: char = mark.parse().ok()?;
    let plain_queen = as_cell(queen, 'Q')?;
    let redraw = |cell: &str| if cell.is_empty() { '.' } else { plain_queen };
    let row: String = cells.into_iter().map(redraw).collect();
    let style = Style { queen, empty: ' ' };
    Some(Redrawn {
        text: format!("{before} {row} {after}"),
        style: Some(style),
        had_decimals: false,
    })
}

/// `Row 1: ··■·····` becomes `Row 1: ..Q.....`.
fn other_symbols(line: &str) -> Option<Redrawn> {
    let style @ Style { queen, empty } = style_of_row_in(line)?;
    if is_cell(queen) && is_cell(empty) {
        return None;
    }
    let plain_queen = as_cell(queen, 'Q')?;
    let plain_empty = as_cell(empty, '.')?;
    let redraw = |symbol| match symbol {
        _ if symbol == queen => plain_queen,
        _ if symbol == empty => plain_empty,
        _ => symbol,
    };
    let text = line.chars().map(redraw).collect();
    Some(Redrawn { text, style: Some(style), had_decimals: false })
}

/// The style of the first row in a line.
///
/// The `s` of `1111111 s` is no queen. That of `0000000s` is one, since it ends a word of eight,
/// unless the word is a time stamp beside another row.
fn style_of_row_in(line: &str) -> Option<Style> {
    let parts = line.split(|end| end == ':' || is_bracket(end));
    let mut last_resort = None;
    for text in parts.chain(words(line)).filter(|text| text.len() >= 8) {
        let Some(style) = style_of(text) else { continue };
        if !starts_like_time(text.trim_start()) {
            return Some(style);
        }
        if words(text).next().is_some_and(|word| word.len() == 8) {
            last_resort = Some(style);
        }
    }
    last_resort
}

/// The style of a row that has one of a symbol and seven of another.
fn style_of(text: &str) -> Option<Style> {
    let row = Cells::of(text)?.symbols;
    let occurring = |times| row.chars().find(|&symbol| row.matches(symbol).count() == times);
    let queen = occurring(1)?;
    let empty = occurring(7)?;
    // With a `1` as their queen, `a 0 0 0 0 0 0 0 1` and `1 . . . . . . . !` are rows as they
    // stand. Among dots a capital is the queen, so `1 . . . . . . . D` is row 1.
    let may_be_label = empty.is_ascii_digit() || queen.is_ascii() && !queen.is_uppercase();
    let is_row = |side| symbols(side).filter(|&symbol| is_cell(symbol)).count() == 8;
    if may_be_label && text.split(queen).any(is_row) { None } else { Some(Style { queen, empty }) }
}

/// A symbol that has a meaning keeps it, so a digit that can only be a column is no cell.
fn as_cell(symbol: char, otherwise: char) -> Option<char> {
    match symbol {
        _ if is_cell(symbol) => Some(symbol),
        '2'..='9' => None,
        _ => Some(otherwise),
    }
}

/// `[0. 4. 7. 5. 2. 6. 1. 3.]` becomes `[0 4 7 5 2 6 1 3]`.
fn whole_decimals(line: &str) -> Option<Redrawn> {
    decimals::without_fractions(line).map(|text| Redrawn { text, style: None, had_decimals: true })
}

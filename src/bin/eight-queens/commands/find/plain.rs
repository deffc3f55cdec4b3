//! Takes decoration off one line, and leaves a notation that the library reads. It has no state.

use eight_queens::characters::{between_bits, is_boundary, is_bracket, is_cell, symbols, words};

use super::spelling::{TOO_LOOSE, row};

/// Redrawing copies the line. This is room for all 92 grids on one.
const MAX_REDRAWN_BYTES: usize = 128 * 1024;

/// The line in a plain notation if it needs a change, and any symbol that was taken for a queen.
pub fn redraw(line: &str) -> Option<(String, Option<char>)> {
    let line = Some(line.trim()).filter(|line| line.len() <= MAX_REDRAWN_BYTES)?;
    let certain = punctuated_bits(line).or_else(|| joined_pairs(line)).map(|plain| (plain, None));
    certain.or_else(|| blank_cells(line)).or_else(|| other_symbols(line))
}

/// Eight 0s and 1s that have more than separators between them: `[1. 0. 0. …]`.
fn punctuated_bits(line: &str) -> Option<String> {
    between_bits(line).filter(|marks| marks.contains(is_bracket) || symbols(marks).count() > 0)?;
    let (before, after) = (&line[..line.find(['0', '1'])?], &line[line.rfind(['0', '1'])? + 1..]);
    let plain: String = line.matches(['0', '1']).collect();
    Some(format!("{before} {plain} {}", after.trim_start_matches('.')))
}

/// Enough pairs with one joiner to be a board or a damaged one: `1/4, 2/6, …` or `1 : 4  2 : 6 …`.
fn joined_pairs(line: &str) -> Option<String> {
    line.match_indices(|next: char| next.is_ascii_digit()).find_map(|(start, _)| {
        let (before, mut rest) = line.split_at(start);
        let joiner = &rest[1..=rest[1..].find(char::is_alphanumeric)?];
        // A point or a minus sign belongs to a number, and so may the digit.
        let is_whole = !before.ends_with(|last: char| last.is_alphanumeric() || last == '-');
        symbols(joiner).next().filter(|_| is_whole && joiner != "." && !joiner.ends_with(" -"))?;
        let (mut pairs, mut count) = (String::new(), 0);
        while let Some((gap, first, after)) = number(rest) {
            let Some((_, second, end)) = after.strip_prefix(joiner).and_then(number) else { break };
            pairs.extend([gap, "(", first, " ", second, ")"]);
            (rest, count) = (end, count + 1);
        }
        (count >= TOO_LOOSE).then(|| [before, &pairs, rest].concat())
    })
}

/// The separators that `text` starts with, the small number after them, and the rest.
fn number(text: &str) -> Option<(&str, &str, &str)> {
    let (gap, text) = text.split_at(text.find(|next| !is_boundary(next))?);
    let rest = text.strip_prefix('-').unwrap_or(text).trim_start_matches(char::is_numeric);
    Some((gap, &text[..text.len() - rest.len()], rest)).filter(|all| all.1.parse::<i8>().is_ok())
}

/// Nine bars, with one symbol or nothing between each two: `| | |Q| | | | | |`.
fn blank_cells(line: &str) -> Option<(String, Option<char>)> {
    let pieces: Vec<&str> = line.splitn(11, ['|', '│', '║']).map(str::trim).collect();
    let [before, cells @ .., after] = <[&str; 10]>::try_from(pieces).ok()?;
    let mark = cells.into_iter().max().filter(|_| cells.contains(&""))?;
    let queen = mark.parse().ok().filter(|_| cells.iter().all(|cell| mark.starts_with(cell)))?;
    let cell = as_cell(queen, 'Q')?;
    let plain: String = cells.iter().map(|text| if text.is_empty() { '.' } else { cell }).collect();
    Some((format!("{before} {plain} {after}"), Some(queen)))
}

/// Seven of one symbol and one of another, perhaps with a label or a row number: `1 ··■·····`.
fn other_symbols(line: &str) -> Option<(String, Option<char>)> {
    let candidates = line.split(|end| end == ':' || is_bracket(end)).chain(words(line));
    let (queen, empty) = candidates.filter(|text| text.len() >= 8).find_map(|text| {
        let (_, cells) = row(text)?;
        let with = |count| cells.chars().find(|&symbol| cells.matches(symbol).count() == count);
        let (queen, empty) = with(1).zip(with(7))?;
        // `a 0 0 0 0 0 0 0 1` and `1 . . . . . . . !` are rows as they stand.
        let is_label = empty.is_ascii_digit() || queen.is_ascii() && !queen.is_uppercase();
        let is_row = |side| symbols(side).filter(|&symbol| is_cell(symbol)).count() == 8;
        (!is_label || !text.split(queen).any(is_row)).then_some((queen, empty))
    })?;
    let cells = [(queen, as_cell(queen, 'Q')?), (empty, as_cell(empty, '.')?)];
    let redraw = |symbol| cells.iter().find(|cell| cell.0 == symbol).map_or(symbol, |cell| cell.1);
    (!is_cell(queen) || !is_cell(empty)).then(|| (line.chars().map(redraw).collect(), Some(queen)))
}

/// A symbol that has a meaning keeps it, so a digit that can only be a column is no cell.
fn as_cell(symbol: char, otherwise: char) -> Option<char> {
    if is_cell(symbol) { Some(symbol) } else { (!symbol.is_ascii_digit()).then_some(otherwise) }
}

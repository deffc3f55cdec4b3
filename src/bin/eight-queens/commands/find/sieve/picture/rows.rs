//! What may be a row of a picture, right or not, and what may be its frame.

use eight_queens::characters::{symbols, words};

use crate::commands::find::plain::BARS;
use crate::commands::find::sieve::grid::EIGHT_CELLS;
use crate::commands::find::spelling::{is_rule, kinds};

/// A row may be a cell short or long.
pub const MIN_CELLS: usize = 7;
const MAX_CELLS: usize = 9;
/// The longest row between two row numbers, and one more to show that there are too many.
const MAX_PIECES: usize = MAX_CELLS + 3;
/// As in `//`, before a row.
const MAX_CHARS_IN_MARK: usize = 2;
/// A shorter run at an end may be a queen too many.
const MIN_RUN_IN_PROGRESS_BAR: usize = 3;
const BLANK: char = ' ';

/// Seven to nine cells in at most two symbols, which are not chequered and are no columns.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Right,
    Lacks(&'static str),
    /// `===-----`. Its steps before and after look like faulty rows.
    ProgressBar,
}

impl Row {
    fn of(cells: &[char]) -> Option<Self> {
        let is_chequered = || cells.windows(2).all(|pair| pair[0] != pair[1]);
        let has_size = (MIN_CELLS..=MAX_CELLS).contains(&cells.len());
        let are_columns = || cells.iter().all(char::is_ascii_digit);
        if !has_size || kinds(cells.iter().copied()) > 2 || is_chequered() || are_columns() {
            return None;
        }
        // Any byte that is not UTF-8 reads as this, so the queen may look like an empty cell.
        if cells.contains(&'?') {
            return None;
        }
        if is_progress_bar(cells) {
            return Some(Self::ProgressBar);
        }
        let like_the_first = cells.iter().filter(|&&cell| cell == cells[0]).count();
        Some(match (cells.len(), like_the_first) {
            (8, 1 | 7) => Self::Right,
            (8, _) => Self::Lacks("a grid row with one queen"),
            _ => Self::Lacks(EIGHT_CELLS),
        })
    }

    /// The row that has one symbol or none in each piece. A digit at an end may be its number.
    fn of_pieces(pieces: &[&str]) -> Option<Self> {
        let cell = |piece: &&str| if piece.is_empty() { Some(BLANK) } else { piece.parse().ok() };
        let row = |pieces: &[&str]| Self::of(&pieces.iter().map(cell).collect::<Option<Vec<_>>>()?);
        row(without_numbers(pieces)).or_else(|| row(pieces))
    }

    /// A time such as `0.00000` is no row.
    fn of_word(word: &str) -> Option<Self> {
        let cells: Vec<char> = word.chars().take(MAX_PIECES).collect();
        Self::of(&cells).filter(|_| !is_number(word))
    }
}

/// Whether it is a long run of one symbol, and then one of another.
fn is_progress_bar(cells: &[char]) -> bool {
    let runs = || cells.chunk_by(char::eq);
    runs().count() == 2 && runs().all(|run| run.len() >= MIN_RUN_IN_PROGRESS_BAR)
}

/// The row of a line that has blank cells between bars. Bars alone are an empty row of a table.
pub fn between_bars(line: &str) -> Option<Row> {
    let (before, rest) = line.split_once(BARS)?;
    let (rest, after) = rest.rsplit_once(BARS)?;
    let inner: Vec<&str> = rest.split(BARS).take(MAX_PIECES).map(str::trim).collect();
    if !inner.contains(&"") || line.chars().all(|bar| BARS.contains(&bar)) {
        return None;
    }
    // With a bar on one side of each cell, rows seem a cell short but for a queen outside the bars.
    if inner == [""; MIN_CELLS] && has_queen_outside(before, after) {
        return Some(Row::Right);
    }
    Row::of_pieces(&inner)
}

fn has_queen_outside(before_bars: &str, after_bars: &str) -> bool {
    let without_label = before_bars.rsplit(':').next().unwrap_or(before_bars);
    starts_with_queen(without_label.split_whitespace().rev())
        || starts_with_queen(after_bars.split_whitespace())
}

/// Takes the words outside the bars, nearest first. The `1` and the `-` of `row 1 -` are no queens.
fn starts_with_queen<'a>(mut words: impl Iterator<Item = &'a str>) -> bool {
    let Some(Ok(symbol)) = words.next().map(str::parse::<char>) else { return false };
    let joins_a_label = matches!(symbol, '-' | '=') && words.next().is_some();
    !symbol.is_numeric() && !joins_a_label
}

/// The rows that make up `part`: a spaced one, or words. A mark such as `#` may come first.
pub fn rows_in(part: &str, is_in_list: bool) -> Vec<Row> {
    // Most text is too short or has too many letters, and is spared the search.
    if part.len() < MIN_CELLS || kinds(part.chars().filter(char::is_ascii_alphabetic)) > 2 {
        return Vec::new();
    }
    let words: Vec<&str> = words(part).take(MAX_PIECES).collect();
    if let Some(row) = Row::of_pieces(&words) {
        return vec![row];
    }
    let is_mark = |word: &&str| word.chars().count() <= MAX_CHARS_IN_MARK;
    let words = without_numbers(&words).iter().copied().skip_while(is_mark);
    let Some(rows) = words.map(Row::of_word).collect::<Option<Vec<Row>>>() else {
        return Vec::new();
    };
    let underlines_a_table = rows.len() > 1 && !is_in_list && is_frame(part);
    if underlines_a_table { Vec::new() } else { rows }
}

/// Takes a number off each end.
fn without_numbers<'a, 'b>(pieces: &'a [&'b str]) -> &'a [&'b str] {
    let pieces = match pieces {
        [first, rest @ ..] if is_number(first) => rest,
        all => all,
    };
    match pieces {
        [rest @ .., last] if is_number(last) => rest,
        all => all,
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<f64>().is_ok()
}

/// Whether it is blank, is drawn in lines, or is a rule that is longer than any row.
pub fn is_frame(text: &str) -> bool {
    let draws_lines = |symbol| matches!(symbol, '-' | '_' | '=' | '~' | '+' | '─'..='╿');
    symbols(text).all(draws_lines) || is_rule(text) && symbols(text).count() > MAX_CELLS
}

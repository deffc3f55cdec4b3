//! The note on text that was skipped: how much there was, and what looks most like a board.

use std::cmp::Reverse;

use eight_queens::characters::{closer, is_blank, is_boundary, is_bracket, symbols, words};

use super::spelling::kinds;
use crate::error::{counted, quote};

/// Its place makes part of a line as suspect as this many cells, whatever it looks like.
const MIN_CELLS_FOR_PART: usize = 4;
/// A row may be a cell short. Fewer blank cells are punctuation, such as `[[], []]`.
const MIN_BLANKS_IN_ROW: usize = 7;

#[derive(Default)]
pub struct Skipped {
    lines: u64,
    /// Those among them that may be added again, since what they hold is still in doubt.
    recent_lines: Vec<u64>,
    /// Whether any of those lines may also have held a board.
    has_parts: bool,
    /// The first of the lines that are most like a board.
    sample: Option<Sample>,
}

struct Sample {
    line: u64,
    likeness: Likeness,
    /// As a message shows it.
    shown: String,
}

impl Skipped {
    pub fn add_line(&mut self, line: u64, text: &str) {
        self.add(line, text, Likeness::of(text));
    }

    /// Adds the `part` of a line that follows a board, or that began like one.
    pub fn add_part(&mut self, line: u64, part: &str, whole_line: Option<&str>) {
        if self.recent_lines.contains(&line) {
            return;
        }
        self.has_parts = true;
        let cells = Likeness::of(part).cells.max(MIN_CELLS_FOR_PART);
        self.add(line, whole_line.unwrap_or(part), Likeness { is_no_rule: true, cells });
    }

    /// Forgets which lines were counted, but for those that may be added again.
    pub fn remember_only(&mut self, may_come_again: impl Fn(u64) -> bool) {
        self.recent_lines.retain(|&line| may_come_again(line));
    }

    /// Lines come in any order, since a row or a ruler proves to be text only by what follows it.
    fn add(&mut self, line: u64, text: &str, likeness: Likeness) {
        if !self.recent_lines.contains(&line) {
            self.recent_lines.push(line);
            self.lines += 1;
        }
        let beats = |best: &Sample| (likeness, Reverse(line)) > (best.likeness, Reverse(best.line));
        if self.sample.as_ref().is_none_or(beats) {
            let shown = format!("line {line}: {}", quote(text.trim()));
            self.sample = Some(Sample { line, likeness, shown });
        }
    }

    pub fn sample(&self) -> Option<&str> {
        self.sample.as_ref().map(|sample| sample.shown.as_str())
    }

    pub fn note(&self) -> Option<String> {
        let sample = self.sample()?;
        let lines = counted(self.lines, "line");
        Some(if self.has_parts {
            format!("skipped text on {lines}, such as {sample}")
        } else {
            format!("skipped {lines} of text, such as {sample}")
        })
    }
}

/// How much some text looks like a row or a board. The first field weighs more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Likeness {
    /// A rule, such as `- - - - - - - -`, has only one symbol and no blank cell.
    is_no_rule: bool,
    /// How many of eight cells or columns it could fill.
    cells: usize,
}

impl Likeness {
    fn of(text: &str) -> Self {
        let blanks = blank_cells(text).count();
        let filled: usize = words(text).map(cells_in).sum();
        Self { is_no_rule: kinds(symbols(text)) > 1 || blanks > 0, cells: (filled + blanks).min(8) }
    }
}

/// A short word such as `■` or `a1` could be one cell, and `□■□♛□■□■` all of them.
fn cells_in(word: &str) -> usize {
    match word.chars().count() {
        1 | 2 => 1,
        7 | 8 if word.matches(char::is_alphabetic).count() < 2 => 8,
        _ => 0,
    }
}

/// Whether it has enough blank cells in brackets or quotes for a row.
pub fn is_row_of_blanks(line: &str) -> bool {
    let cells = blank_cells(line).filter(|&left| is_bracket(left) || matches!(left, '\'' | '"'));
    cells.count() >= MIN_BLANKS_IN_ROW && !is_csv_with_empty_field(line)
}

/// As in `"","",""`. In brackets, such fields are the cells of a list.
fn is_csv_with_empty_field(line: &str) -> bool {
    let has_empty_field = line.contains("\"\"") || line.contains("''");
    has_empty_field && !line.contains(is_bracket)
}

/// The left edge of each `[ ]`, `' '`, `| |` or the like.
fn blank_cells(text: &str) -> impl Iterator<Item = char> {
    let visible = text.chars().filter(|&character| !is_blank(character));
    let encloses_nothing = |&(left, right): &(char, char)| {
        closer(left) == Some(right) || left == right && is_boundary(left) && !is_bracket(left)
    };
    visible.clone().zip(visible.skip(1)).filter(encloses_nothing).map(|(left, _)| left)
}

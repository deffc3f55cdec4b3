//! The note on text that was skipped: how much there was, and what looks most like a board.

use eight_queens::characters::{closer, is_blank, is_boundary, is_bracket, symbols, words};

use super::spelling::kinds;
use crate::error::{counted, quote};

/// Its place makes part of a line as suspect as this many cells, whatever it looks like.
const MIN_CELLS_FOR_PART: usize = 4;

#[derive(Default)]
pub struct Skipped {
    lines: u64,
    last_line: Option<u64>,
    /// Whether any of those lines may also have held a board.
    has_parts: bool,
    /// The first of the lines that are most like a board, as a message shows it.
    sample: Option<(Likeness, String)>,
}

impl Skipped {
    pub fn add_line(&mut self, line: u64, text: &str) {
        self.add(line, text, Likeness::of(text));
    }

    /// Adds the `part` of a line that follows a board, or that began like one.
    pub fn add_part(&mut self, line: u64, part: &str, whole_line: Option<&str>) {
        if self.last_line == Some(line) {
            return;
        }
        self.has_parts = true;
        let cells = Likeness::of(part).cells.max(MIN_CELLS_FOR_PART);
        self.add(line, whole_line.unwrap_or(part), Likeness { has_several_symbols: true, cells });
    }

    fn add(&mut self, line: u64, shown: &str, likeness: Likeness) {
        if self.last_line.replace(line) != Some(line) {
            self.lines += 1;
        }
        if self.sample.as_ref().is_none_or(|(best, _)| likeness > *best) {
            self.sample = Some((likeness, format!("line {line}: {}", quote(shown.trim()))));
        }
    }

    pub fn sample(&self) -> Option<&str> {
        self.sample.as_ref().map(|(_, shown)| shown.as_str())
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
    /// A rule, such as `- - - - - - - -`, has only one. A blank cell counts as a symbol.
    has_several_symbols: bool,
    /// How many of eight cells or columns it could fill.
    cells: usize,
}

impl Likeness {
    fn of(text: &str) -> Self {
        let blanks = blank_cells(text);
        let filled: usize = words(text).map(cells_in).sum();
        Self {
            has_several_symbols: kinds(symbols(text)) + usize::from(blanks > 0) > 1,
            cells: (filled + blanks).min(8),
        }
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

/// How often it has `[ ]`, `' '`, `| |` or the like.
fn blank_cells(text: &str) -> usize {
    let visible = text.chars().filter(|&character| !is_blank(character));
    let encloses_nothing = |&(left, right): &(char, char)| {
        closer(left) == Some(right) || left == right && is_boundary(left) && !is_bracket(left)
    };
    visible.clone().zip(visible.skip(1)).filter(encloses_nothing).count()
}

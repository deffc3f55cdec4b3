//! The note on text that was skipped: how much there was, and what looks most like a board.

use eight_queens::characters::{symbols, words};

use super::spelling::kinds;
use crate::error::{counted, quote};

#[derive(Default)]
pub struct Skipped {
    lines: u64,
    /// The first of the lines that are most like a board, as a message shows it.
    sample: Option<(Likeness, String)>,
}

impl Skipped {
    pub fn add(&mut self, line: u64, text: &str) {
        self.lines += 1;
        let likeness = Likeness::of(text);
        if self.sample.as_ref().is_none_or(|(best, _)| likeness > *best) {
            self.sample = Some((likeness, format!("line {line}: {}", quote(text.trim()))));
        }
    }

    pub fn sample(&self) -> Option<&str> {
        self.sample.as_ref().map(|(_, shown)| shown.as_str())
    }

    pub fn note(&self) -> Option<String> {
        let sample = self.sample()?;
        Some(format!("skipped {} of text, such as {sample}", counted(self.lines, "line")))
    }
}

/// How much some text looks like a row or a board. The first field weighs more.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Likeness {
    /// A rule, such as `- - - - - - - -`, has only one.
    has_several_symbols: bool,
    /// How many of eight cells or columns it could fill.
    cells: usize,
}

impl Likeness {
    fn of(text: &str) -> Self {
        let cells: usize = words(text).map(cells_in).sum();
        Self { has_several_symbols: kinds(symbols(text)) > 1, cells: cells.min(8) }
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

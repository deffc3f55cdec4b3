//! Gathers the rows of a grid, and never lets it borrow from the next.

use std::mem;

use eight_queens::characters::symbols;

use super::spelling::{is_rule, kinds};
use crate::error::{Error, Result, expected};
use crate::input::boards::{Verdict, unreadable, verdict_on};

pub struct Row {
    pub cells: String,
    /// A digit beside the cells, which may itself look like one.
    pub number: Option<u8>,
    /// Its first line and its last.
    pub lines: (u64, u64),
    /// How many brackets are open around it.
    pub depth: u64,
}

/// How far apart two rows are: in lines, and then by whether words come between.
type Gap = (u64, bool);

#[derive(Default)]
pub struct OpenGrid {
    rows: Vec<Row>,
    gaps: Vec<Gap>,
    words_since_last: bool,
}

impl OpenGrid {
    pub fn first_line(&self) -> Option<u64> {
        Some(self.rows.first()?.lines.0)
    }

    pub fn depth(&self) -> u64 {
        self.rows.first().map_or(0, |row| row.depth)
    }

    pub fn widen_gap(&mut self) {
        self.words_since_last = true;
    }

    /// Whether a run of one symbol may be a row, that has no queen or has lost it, and not a rule.
    /// At the top, a line of dashes or underscores never is.
    pub fn takes_rule(&self, rule: &str, stands_apart: bool) -> bool {
        match (symbols(rule).count(), self.rows.len()) {
            (7 | 8, 1..8) => self.has_two_symbols_with(rule),
            (8, _) if rule.starts_with(['-', '_']) => false,
            (length, _) => matches!(length, 7 | 8) && stands_apart,
        }
    }

    /// Whether it is whole, given that no other row starts before `line`. Uneven spacing may be
    /// the break between two grids, unless as wide a gap follows.
    pub fn is_settled_by(&self, line: u64) -> bool {
        let (narrowest, widest) = (self.gaps.iter().min(), self.gaps.iter().max());
        self.rows.len() == 8 && (narrowest == widest || self.gap_to(line).as_ref() >= widest)
    }

    /// Whether `row` belongs to another grid.
    pub fn ends_before(&self, row: &Row) -> bool {
        self.depth() != row.depth
            || self.is_settled_by(row.lines.0)
            || self.may_be_rules() && !self.has_two_symbols_with(&row.cells)
    }

    /// Outside a list, rows that share a line cannot go on below: grids may stand side by side.
    pub fn ends_with_line(&self, line: u64) -> bool {
        let share_a_line = self.gaps.iter().any(|&(lines, _)| lines == 0);
        share_a_line && self.depth() == 0 || self.is_settled_by(line + 1)
    }

    pub fn push(&mut self, row: Row) -> Result<()> {
        if self.rows.len() == 8 {
            let widest = self.gaps.iter().zip(1..).max().map_or(0, |(_, rows_above)| rows_above);
            return Err(self.too_few(widest));
        }
        // Numbers that count show that they are no ninth cell.
        let follows = |last: &Row| match (last.number, row.number) {
            (Some(last), Some(next)) => last.abs_diff(next) == 1,
            (last, next) => last == next,
        };
        if let Some(first) = self.first_line().filter(|_| !self.rows.last().is_none_or(follows)) {
            let problem =
                expected("rows of eight cells, all numbered in order or none", &row.cells);
            return Err(unreadable(first, row.lines.0, problem));
        }
        self.gaps.extend(self.gap_to(row.lines.0));
        self.words_since_last = false;
        self.rows.push(row);
        Ok(())
    }

    /// Forgets a few rules that no grid came of, and returns how many.
    pub fn drop_if_rules(&mut self) -> u64 {
        if self.may_be_rules() { mem::take(self).rows.len() as u64 } else { 0 }
    }

    /// Reads the grid, if one is begun, and gives its first line.
    pub fn finish(&mut self) -> Result<Option<(u64, Verdict)>> {
        let Some(first) = self.first_line() else { return Ok(None) };
        let read_top = |count: usize| {
            verdict_on(
                &self.rows[..count].iter().flat_map(|row| [&row.cells, "\n"]).collect::<String>(),
            )
        };
        if let Ok(verdict) = read_top(self.rows.len()) {
            self.rows.clear();
            self.gaps.clear();
            return Ok(Some((first, verdict)));
        }
        let fault = self.rows.iter().zip(1..).find_map(|(row, count)| {
            let error = read_top(count).err().filter(|error| !error.is_incomplete())?;
            Some(unreadable(first, row.lines.0, error))
        });
        Err(fault.unwrap_or_else(|| self.too_few(self.rows.len())))
    }

    fn has_two_symbols_with(&self, cells: &str) -> bool {
        kinds(self.rows.iter().flat_map(|row| symbols(&row.cells)).chain(symbols(cells))) <= 2
    }

    fn may_be_rules(&self) -> bool {
        matches!(self.rows.len(), 1..4) && self.rows.iter().all(|row| is_rule(&row.cells))
    }

    fn gap_to(&self, line: u64) -> Option<Gap> {
        Some((line - self.rows.last()?.lines.1, self.words_since_last))
    }

    fn too_few(&self, count: usize) -> Error {
        let rows = ["one row", "two", "three", "four", "five", "six", "seven"][count - 1];
        let unit = if count > 1 { " rows" } else { "" };
        let (first, line) = (self.rows[0].lines.0, self.rows[count - 1].lines.1 + 1);
        Error::Input {
            line,
            problem: format!("the grid that starts on line {first} has {rows}{unit}, not eight"),
        }
    }
}

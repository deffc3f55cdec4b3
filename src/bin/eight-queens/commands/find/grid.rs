//! Gathers the rows of a grid, and never lets it borrow from the next.

use eight_queens::characters::symbols;

use super::neighbours::Neighbours;
use super::spelling::{is_rule, kinds};
use crate::error::{Error, Result, expected};
use crate::input::boards::{unreadable, verdict_on};

pub struct Row {
    pub cells: String,
    pub written: String,
    /// The symbol that was taken for its queen. That is a guess until more rows have the same.
    pub queen: Option<char>,
    /// A digit beside the cells, which may itself look like one.
    pub number: Option<u32>,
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
    pub words_since_last: bool,
}

impl OpenGrid {
    pub fn first_line(&self) -> Option<u64> {
        Some(self.rows.first()?.lines.0)
    }

    pub fn depth(&self) -> u64 {
        self.rows.first().map_or(0, |row| row.depth)
    }

    /// Whether a redrawn row can join it or take its place.
    pub fn takes(&self, queen: Option<char>) -> bool {
        queen.is_none() || self.may_be_text() || self.rows[0].queen == queen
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
    /// the break between two grids, unless as wide a gap follows, or nine rows with none.
    pub fn is_settled_by(&self, line: u64) -> bool {
        let (narrowest, widest) = (self.gaps.iter().min(), self.gaps.iter().max());
        self.rows.len() == 8 && (narrowest == widest || self.gap_to(line).as_ref() >= widest)
            || self.gaps.iter().rev().take_while(|&gap| Some(gap) == narrowest).count() >= 8
    }

    /// Whether `row` belongs to another grid.
    pub fn ends_before(&self, row: &Row) -> bool {
        let other_queen = self.rows.first().is_some_and(|first| first.queen != row.queen);
        self.depth() != row.depth
            || self.is_settled_by(row.lines.0)
            || self.may_be_text() && (other_queen || !self.has_two_symbols_with(&row.cells))
    }

    /// Outside a list, rows that share a line cannot go on below: grids may stand side by side.
    pub fn ends_with_line(&self, line: u64) -> bool {
        let share_a_line = self.gaps.iter().any(|&(lines, _)| lines == 0);
        share_a_line && self.depth() == 0 || self.is_settled_by(line + 1)
    }

    pub fn push(&mut self, row: Row) -> Result<()> {
        // Rows past the eighth must follow closely, and only blank lines can be stray.
        let gap = self.gap_to(row.lines.0);
        let is_close = |other: &Gap| gap.is_some_and(|gap| gap.0 <= other.0 && gap.1 == other.1);
        if self.rows.len() >= 8 && !self.gaps.iter().all(is_close) {
            return Err(self.too_few());
        }
        if let Some((first, last)) = self.first_line().zip(self.rows.last()) {
            // Numbers that count show that they are no ninth cell.
            let counts = last.number.zip(row.number).map(|(last, next)| last.abs_diff(next) == 1);
            let fault = |wanted| unreadable(first, row.lines.0, expected(wanted, &row.written));
            if !counts.unwrap_or(last.number == row.number) {
                return Err(fault("rows of eight cells, all numbered in order or none"));
            } else if kinds(last.cells.chars().chain(row.cells.chars())) > 2 {
                return Err(fault("one style of grid, with two symbols"));
            }
        }
        self.gaps.extend(gap);
        self.words_since_last = false;
        self.rows.push(row);
        Ok(())
    }

    /// Hands over the first eight rows, if a grid is begun, and keeps any others for the next.
    pub fn finish(&mut self, out: &mut Neighbours) -> Result<()> {
        if self.may_be_text() {
            self.rows.drain(..).for_each(|row| out.tally.skipped.add(row.lines.0, &row.written));
            self.gaps.clear();
        }
        let Some(first) = self.first_line() else { return Ok(()) };
        let cells = |rows: &[Row]| rows.iter().take(8).flat_map(|row| [&row.cells, "\n"]).collect();
        let (top, count): (String, _) = (cells(&self.rows), self.rows.len());
        let solves = |from| matches!(verdict_on(&cells(&self.rows[from..])), Ok(Ok(_)));
        // If only the rows below a gap make a solution, the grid above it has lost a row.
        let is_stray = || self.is_settled_by(u64::MAX) && (solves(0) || !solves(count - 9));
        if count < 8 || count > 8 && !is_stray() {
            return Err(self.too_few());
        }
        let verdict = verdict_on(&top).map_err(|error| unreadable(first, first, error))?;
        self.rows.drain(..8);
        self.gaps.drain(..self.gaps.len().min(8));
        out.tally.answer(first, &top, verdict)
    }

    fn has_two_symbols_with(&self, cells: &str) -> bool {
        kinds(self.rows.iter().flat_map(|row| row.cells.chars()).chain(symbols(cells))) <= 2
    }

    /// Whether it is just a few rules or redrawn lines, which may never become a grid.
    pub fn may_be_text(&self) -> bool {
        self.rows.len() < 4 && self.rows.iter().all(|r| r.queen.is_some() || is_rule(&r.cells))
    }

    fn gap_to(&self, line: u64) -> Option<Gap> {
        Some((line - self.rows.last()?.lines.1, self.words_since_last))
    }

    /// A grid with eight rows or more has borrowed those below its widest gap.
    fn too_few(&self) -> Error {
        let widest = self.gaps.iter().zip(1..8).max().filter(|_| self.rows.len() >= 8);
        let count = widest.map_or(self.rows.len(), |(_, rows_above)| rows_above);
        let rows = ["one row", "two", "three", "four", "five", "six", "seven"][count - 1];
        let unit = if count > 1 { " rows" } else { "" };
        let (first, line) = (self.rows[0].lines.0, self.rows[count - 1].lines.1 + 1);
        let problem = format!("the grid that starts on line {first} has {rows}{unit}, not eight");
        Error::Input { line, problem }
    }
}

//! Gathers the rows of a grid, and never lets it borrow from the next.
//!
//! A gap that is wider than the others may be a stray blank line, or the break after a grid that
//! has lost a row. What follows the eighth row decides:
//!
//! | Rows so far | Then | They are |
//! |---|---|---|
//! | eight, evenly spaced | anything | a grid |
//! | eight, with a wider gap | a gap as wide, text or the end | a grid |
//! | the same | rows close by, until nine in a row are | a grid, and the start of the next |
//! | the same | fewer rows close by | refused: a row was lost above the gap |
//! | up to three, all rules, times or redrawn | anything but their like | text |
//! | any others under eight | text or the end | refused |
//!
//! A redrawn row is no text if a grid anywhere in the input has its two symbols. The queen alone
//! would not do, since the frame `-------+` is no row of `+` on `·`.

use std::mem;

use eight_queens::characters::symbols;

use super::row::Row;
use crate::commands::find::hindsight::Hindsight;
use crate::commands::find::plain::Style;
use crate::commands::find::spelling::kinds;
use crate::error::{Error, Result, expected};
use crate::input::boards::{Verdict, is_solution, unreadable, verdict_on};

/// So many lines that look like rows may be a frame or a banner. More are a grid, whole or not.
const MAX_ROWS_OF_TEXT: usize = 3;
/// This many rows with no wider gap between them are more than a grid, so grids touch.
const TOUCHING_ROWS: usize = 9;
/// What a message wants in place of a row that is too short or too long.
pub const EIGHT_CELLS: &str = "a grid row of eight cells";
/// What a message adds when rows share a line, which does not show whether they are one grid's.
pub const SEVERAL_ROWS: &str =
    "; one line has the cells of several rows, as in a flattened grid or grids side by side";

/// How far apart two rows are. Of two gaps with as many lines, one with words is the wider.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Gap {
    /// 0 on the same line, and 1 on the next.
    lines: u64,
    has_words: bool,
}

/// What the rows turned out to be.
pub enum Finished {
    Nothing,
    Text(Vec<Row>),
    Board { line: u64, verdict: Verdict },
}

#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    /// One between each two rows.
    gaps: Vec<Gap>,
    has_words_below: bool,
    /// Those of the redrawn rows before it.
    styles: Hindsight<Style>,
}

impl Grid {
    pub fn first_line(&self) -> Option<u64> {
        self.rows.first().map(|row| row.lines.first)
    }

    pub fn has_row_on(&self, line: u64) -> bool {
        self.rows.iter().any(|row| row.lines.first == line)
    }

    /// How many brackets are open around it.
    pub fn depth(&self) -> u64 {
        self.rows.first().map_or(0, |row| row.depth)
    }

    /// Whether it is just a few rules, times or redrawn lines, which may never become a grid.
    pub fn may_be_text(&self) -> bool {
        self.rows.len() <= MAX_ROWS_OF_TEXT
            && self.rows.iter().all(|row| row.may_be_text(&self.styles))
    }

    /// Whether a row that was redrawn from this `style` can join it or take its place.
    pub fn takes_redrawn(&self, style: Option<Style>) -> bool {
        let Some(style) = style else { return true };
        self.may_be_text() || self.rows[0].redrawn_queen() == Some(style.queen)
    }

    /// Whether a rule may be a row that has no queen, or one that has lost it and is a cell short.
    /// At the top it must stand apart from any text, and eight dashes or underscores never are.
    pub fn takes_rule(&self, rule: &str, stands_apart: bool) -> bool {
        let is_at_top = !(1..8).contains(&self.rows.len());
        match rule.chars().count() {
            7 | 8 if !is_at_top => self.has_two_symbols_with(rule),
            8 if rule.starts_with(['-', '_']) => false,
            7 | 8 => stands_apart,
            _ => false,
        }
    }

    /// Whether it is whole, given that no other row starts before `line`.
    pub fn is_settled_by(&self, line: u64) -> bool {
        let narrowest = self.gaps.iter().min();
        let widest = self.gaps.iter().max();
        if self.rows.len() == 8 {
            return narrowest == widest || self.gap_to(line).as_ref() >= widest;
        }
        self.touches_the_next()
    }

    /// Whether `row` belongs to another grid.
    pub fn ends_before(&self, row: &Row) -> bool {
        let Some(top) = self.rows.first() else { return false };
        let has_other_style = || {
            top.redrawn_queen() != row.redrawn_queen()
                || !self.has_two_symbols_with(&row.cells.symbols)
        };
        top.depth != row.depth
            || self.is_settled_by(row.lines.first)
            || self.may_be_text() && has_other_style()
    }

    /// Outside a list, rows that share a line cannot go on below: grids may stand side by side.
    pub fn ends_with_line(&self, line: u64) -> bool {
        self.may_be_side_by_side() || self.is_settled_by(line + 1)
    }

    fn may_be_side_by_side(&self) -> bool {
        self.depth() == 0 && self.gaps.iter().any(|gap| gap.lines == 0)
    }

    /// Widens the gap below the last row.
    pub fn note_words(&mut self) {
        self.has_words_below = true;
    }

    pub fn push(&mut self, row: Row) -> Result<()> {
        if let Some(gap) = self.gap_to(row.lines.first) {
            self.check(&row, gap)?;
            self.gaps.push(gap);
        }
        self.rows.push(row);
        self.has_words_below = false;
        Ok(())
    }

    /// Whether `row` can follow the last, across `gap`.
    fn check(&self, row: &Row, gap: Gap) -> Result<()> {
        // Rows past the eighth must follow as closely as any.
        if self.rows.len() >= 8 && self.gaps.iter().any(|&other| other < gap) {
            return Err(self.too_few_rows());
        }
        let Some(wanted) = self.rows.last().and_then(|last| row.lacks_below(last)) else {
            return Ok(());
        };
        Err(unreadable(self.rows[0].lines.first, row.lines.first, expected(wanted, &row.written)))
    }

    /// Gives up the first eight rows, and keeps any others for the next grid.
    pub fn finish(&mut self) -> Result<Finished> {
        let Some(line) = self.first_line() else { return Ok(Finished::Nothing) };
        if self.may_be_text() {
            return Ok(Finished::Text(self.give_up_as_text()));
        }
        if self.rows.len() < 8 || self.rows.len() > 8 && !self.has_stray_gap() {
            return Err(self.too_few_rows());
        }
        let verdict =
            verdict_on(&self.eight_rows_from(0)).map_err(|error| unreadable(line, line, error))?;
        self.learn_styles(line)?;
        self.rows.drain(..8);
        self.gaps.drain(..self.gaps.len().min(8));
        Ok(Finished::Board { line, verdict })
    }

    fn give_up_as_text(&mut self) -> Vec<Row> {
        for row in &self.rows {
            if let Some(style) = row.style {
                self.styles.note_text(style, row.lines.first, &row.written);
            }
        }
        self.gaps.clear();
        mem::take(&mut self.rows)
    }

    /// The first eight rows are the grid on `line`, so a row like them is no text, and never was.
    fn learn_styles(&mut self, line: u64) -> Result<()> {
        let mut styles = self.rows[..8].iter().filter_map(|row| row.style);
        styles.try_for_each(|style| self.styles.note_board(style)).map_err(|row| Error::Input {
            line: row.line,
            problem: format!(
                "{} may be a row of a damaged grid, since the grid on line {line} has its symbols",
                row.quoted
            ),
        })
    }

    /// Whether the rows below the last wide gap are [so many](TOUCHING_ROWS) that grids touch.
    fn touches_the_next(&self) -> bool {
        let narrowest = self.gaps.iter().min();
        let narrow_gaps = self.gaps.iter().rev().take_while(|&gap| Some(gap) == narrowest).count();
        narrow_gaps + 1 >= TOUCHING_ROWS
    }

    /// Whether its wide gap is no break between grids. If only the rows below the gap make a
    /// solution, it is one, and the grid above it has lost a row.
    fn has_stray_gap(&self) -> bool {
        if !self.touches_the_next() {
            return false;
        }
        let below_the_gap = self.rows.len() - TOUCHING_ROWS;
        is_solution(&self.eight_rows_from(0)) || !is_solution(&self.eight_rows_from(below_the_gap))
    }

    fn eight_rows_from(&self, top: usize) -> String {
        self.rows[top..].iter().take(8).flat_map(|row| [&row.cells.symbols, "\n"]).collect()
    }

    fn has_two_symbols_with(&self, cells: &str) -> bool {
        let own = self.rows.iter().flat_map(|row| row.cells.symbols.chars());
        kinds(own.chain(symbols(cells))) <= 2
    }

    fn gap_to(&self, line: u64) -> Option<Gap> {
        let last = self.rows.last()?;
        Some(Gap { lines: line - last.lines.last, has_words: self.has_words_below })
    }

    fn too_few_rows(&self) -> Error {
        const ROWS: [&str; 7] = [
            "one row",
            "two rows",
            "three rows",
            "four rows",
            "five rows",
            "six rows",
            "seven rows",
        ];
        // A grid with eight rows or more has borrowed those below its widest gap.
        let last = match self.gaps.iter().take(7).enumerate().max_by_key(|&(_, gap)| gap) {
            Some((above_widest, _)) if self.rows.len() >= 8 => above_widest,
            _ => self.rows.len() - 1,
        };
        let first_line = self.rows[0].lines.first;
        let cause = if self.may_be_side_by_side() { SEVERAL_ROWS } else { "" };
        Error::Input {
            line: self.rows[last].lines.last + 1,
            problem: format!(
                "the grid that starts on line {first_line} has {}, not eight{cause}",
                ROWS[last]
            ),
        }
    }
}

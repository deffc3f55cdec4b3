//! Brings boards to the tally in the order of the input, though some must wait for later lines.

use super::grid::{Finished, Grid};
use super::line::Line;
use super::neighbours::{Candidate, Neighbours};
use super::picture::{self, Picture};
use super::row::Row;
use crate::commands::find::census::Form;
use crate::commands::find::decimals::LooseDecimals;
use crate::commands::find::tally::{Found, Tally};
use crate::commands::find::timing::Timing;
use crate::error::{Error, Result};
use crate::input::boards::unreadable;

pub struct Queue<'a, 'out> {
    pub tally: &'a mut Tally<'out>,
    /// Rows that wait for the rest of their grid.
    pub grid: Grid,
    /// A list that waits to be a heading, an indexed row or a board.
    pub neighbours: Neighbours,
    /// Times that a later solution may put in doubt.
    pub timing: Timing,
    /// Statistics that a later board may put in doubt.
    pub decimals: LooseDecimals,
    /// Skipped lines that together may be a damaged grid.
    picture: Picture,
    /// What has been read since the picture was shown a line. A guessed row does not count, and any
    /// other makes it a grid.
    form_on_line: Option<Form>,
}

impl<'a, 'out> Queue<'a, 'out> {
    pub fn new(tally: &'a mut Tally<'out>) -> Self {
        Self {
            tally,
            grid: Grid::default(),
            neighbours: Neighbours::default(),
            timing: Timing::default(),
            decimals: LooseDecimals::default(),
            picture: Picture::default(),
            form_on_line: None,
        }
    }

    pub fn add_board(&mut self, candidate: Candidate) -> Result<()> {
        self.end_grid()?;
        self.end_picture()?;
        self.form_on_line.get_or_insert(candidate.board.form);
        self.neighbours.add(candidate, self.tally)
    }

    /// Shows the timing what follows the eight columns that `text` starts with.
    pub fn learn_from_columns(&mut self, line: u64, text: &str) -> Result<()> {
        // A time may still be waiting as a row.
        self.end_grid()?;
        self.timing.learn_from(line, text).or_else(|error| self.stop(error))
    }

    /// A board or a row in decimals is about to be read from `line`.
    pub fn learn_from_decimals(&mut self, line: u64) -> Result<()> {
        self.decimals.learn_from_board(line).or_else(|error| self.stop(error))
    }

    /// A line has ended. A board on it ends the picture, but a row that is still a guess does not.
    pub fn add_line_to_picture(&mut self, line: &Line, text: &str) -> Result<()> {
        let Some(form) = self.form_on_line.take() else {
            return self.add_to_picture(line.number, text, line.has_board());
        };
        // A grid's rows have had their verdict, and most lists leave no room for a picture.
        if form == Form::List && line.symbols >= picture::MIN_SYMBOLS {
            self.add_to_picture(line.number, text, true)?;
        }
        self.end_picture()
    }

    pub fn add_to_picture(&mut self, line: u64, text: &str, was_read: bool) -> Result<()> {
        self.picture.add(line, text, was_read).or_else(|error| self.stop(error))
    }

    fn end_picture(&mut self) -> Result<()> {
        self.picture.end().or_else(|error| self.stop(error))
    }

    pub fn add_row(&mut self, row: Row) -> Result<()> {
        self.make_way_for_row(self.grid.ends_before(&row))?;
        let line = row.lines.last;
        if let Err(error) = self.grid.push(row) {
            return self.stop_at_row(error);
        }
        if !self.grid.may_be_text() {
            // Any faulty rows since its top are the padding of tall cells.
            self.picture = Picture::default();
            self.form_on_line = Some(Form::Grid);
            self.neighbours.add_row(self.tally)?;
        }
        if self.grid.is_settled_by(line) {
            self.end_grid()?;
        }
        Ok(())
    }

    /// Stops at a broken row, but first answers what came before it.
    pub fn refuse_row(&mut self, line: u64, problem: String) -> Result<()> {
        self.make_way_for_row(self.grid.is_settled_by(line))?;
        let first_line = self.grid.first_line().unwrap_or(line);
        self.stop_at_row(unreadable(first_line, line, problem))
    }

    fn make_way_for_row(&mut self, ends_grid: bool) -> Result<()> {
        if ends_grid {
            self.end_grid()?;
        }
        if self.grid.first_line().is_none() {
            self.picture.check().or_else(|error| self.stop(error))?;
            self.neighbours.note_top_row();
        }
        Ok(())
    }

    /// A row that is at fault is still a row, so a ruler may be the heading of its grid.
    /// The grid is not ended, which would blame it for being short.
    fn stop_at_row(&mut self, error: Error) -> Result<()> {
        self.neighbours.add_row(self.tally)?;
        Err(error)
    }

    pub fn end_grid(&mut self) -> Result<()> {
        match self.grid.finish()? {
            Finished::Nothing => {}
            Finished::Text(rows) => {
                for row in rows {
                    self.tally.skipped.add_line(row.lines.first, &row.written);
                    if let Some(time) = row.time {
                        self.timing.note_skipped(row.lines.first, time);
                    }
                }
            }
            Finished::Board { line, verdict } => {
                let grid =
                    Found { position: line, form: Form::Grid, base: None, written: "", verdict };
                self.tally.answer(grid)?;
            }
        }
        Ok(())
    }

    /// Keeps the memory of skipped lines small. It needs only those on which something starts
    /// that may yet prove to be text: a row or a ruler that waits here, or an `unfinished` list.
    pub fn forget_settled_lines(&mut self, unfinished: [u64; 2]) {
        self.tally.skipped.remember_only(|line| {
            unfinished.contains(&line)
                || self.grid.has_row_on(line)
                || self.neighbours.has_ruler_on(line)
        });
    }

    /// Answers all that waits, since no more lines will be read.
    pub fn drain(&mut self) -> Result<()> {
        self.end_grid()?;
        self.neighbours.release(self.tally)?;
        self.picture.end()
    }

    pub fn refuse(&mut self, line: u64, problem: String) -> Result<()> {
        self.stop(Error::Input { line, problem })
    }

    /// Stops at a fault, but first answers what came before it.
    fn stop(&mut self, error: Error) -> Result<()> {
        self.drain()?;
        Err(error)
    }
}

//! Refuses a picture that is so damaged that no [grid](super::grid) comes of it.
//!
//! Dashes alone are a rule, and other symbols are a row only with one queen in eight cells. So an
//! empty board in them is skipped line by line, and only the lines together show what it is.
//!
//! | Skipped line | To a picture it is |
//! |---|---|
//! | `········`, `■■······`, `3 ■ · · · · · ·` | a faulty row |
//! | `■·······`, which the grid holds as a guess | a row |
//! | `A ■ · · · · · · ·` or a word | its end, since it has three symbols |
//! | `□■□■□■□■` | its end, since it is chequered |
//! | `███░░░░░` | its end, since it is a progress bar |
//! | `????????` | its end, since `?` may stand for any symbol that is not in UTF-8 |
//! | blank, or a frame such as `+---+` | nothing |
//! | a right row in a layout that is not read | a sign that the others are right too |
//!
//! A board ends it as well, and so does a row that is no guess.

mod rows;

use std::mem;

use eight_queens::characters::is_bracket;

use self::rows::{MIN_CELLS, Row, between_bars, is_frame, rows_in};
use crate::error::{Error, Result, expected};
use crate::input::boards::unreadable;

/// A picture may be a row short.
const MIN_ROWS: usize = 7;
/// The fewest symbols on a line that has a whole picture.
pub const MIN_SYMBOLS: usize = MIN_ROWS * MIN_CELLS;
/// Fewer may be the frame of right rows.
const MIN_FAULTY_ROWS: usize = 4;

#[derive(Default)]
pub struct Picture {
    first_line: Option<u64>,
    rows: usize,
    faulty_rows: usize,
    has_unread_row: bool,
    /// That of its second faulty row, since the first may be its frame.
    fault: Option<Error>,
}

impl Picture {
    /// Takes a line. A right row on it is one that the grid holds, if it `was_read`.
    pub fn add(&mut self, line: u64, text: &str, was_read: bool) -> Result<()> {
        let text = text.trim();
        if let Some(row) = between_bars(text) {
            return self.add_row(row, line, text, was_read);
        }
        // Text before the first row is its label.
        let mut has_rows = false;
        let is_in_list = text.contains(is_bracket);
        for part in text.split(|end| end == ':' || is_bracket(end)) {
            let rows = rows_in(part, is_in_list);
            if rows.is_empty() && has_rows && !is_frame(part) {
                self.end()?;
            }
            for row in rows {
                has_rows = true;
                self.add_row(row, line, text, was_read)?;
            }
        }
        if has_rows || is_frame(text) { Ok(()) } else { self.end() }
    }

    fn add_row(&mut self, row: Row, line: u64, text: &str, was_read: bool) -> Result<()> {
        if row == Row::ProgressBar {
            return self.end();
        }
        let first_line = *self.first_line.get_or_insert(line);
        self.rows += 1;
        let Row::Lacks(wanted) = row else {
            self.has_unread_row |= !was_read;
            return Ok(());
        };
        self.faulty_rows += 1;
        if self.faulty_rows == 2 {
            self.fault = Some(unreadable(first_line, line, expected(wanted, text)));
        }
        Ok(())
    }

    /// Fails if the rows so far are a damaged picture, whatever follows.
    pub fn check(&mut self) -> Result<()> {
        let is_damaged =
            self.rows >= MIN_ROWS && self.faulty_rows >= MIN_FAULTY_ROWS && !self.has_unread_row;
        if !is_damaged {
            return Ok(());
        }
        self.fault.take().map_or(Ok(()), Err)
    }

    pub fn end(&mut self) -> Result<()> {
        mem::take(self).check()
    }
}

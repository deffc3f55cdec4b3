//! Holds back a board that only the lines around it can explain.
//!
//! Columns in order are a heading if they touch a grid or stand above indexed rows, and otherwise
//! a board. A digit before eight columns is an index if it counts up, and otherwise a fault.

use eight_queens::characters::{is_bracket, words};

use super::tally::{IN_ORDER, Tally};
use crate::error::{Error, Result, excerpt, expected};
use crate::input::boards::Verdict;

const INDEXED: &str = "eight columns after an index that counts up, not loose digits";

pub struct Neighbours<'a, 'b> {
    pub tally: &'a mut Tally<'b>,
    /// A first indexed row if there is a next index, and otherwise a heading.
    held: Option<(u64, String, Verdict)>,
    pub next_index: Option<u64>,
    /// Whether only frames have come since the last row or heading.
    pub touches: bool,
    /// Whether a neighbour is so likely that it is worth waiting for.
    pub waits: bool,
}

impl<'a, 'b> Neighbours<'a, 'b> {
    pub fn new(tally: &'a mut Tally<'b>) -> Self {
        Self { tally, held: None, next_index: None, touches: false, waits: false }
    }

    pub fn add(&mut self, index: Option<u64>, line: u64, text: &str, is: Verdict) -> Result<()> {
        // From 10 up an index is no column. Below that it must not stand in for a lost one.
        let leading = self.next_index.filter(|next| words(text).next() == Some(&next.to_string()));
        if index.is_none() && leading.is_some_and(|leading| leading < 10) {
            return Err(Error::Input { line, problem: expected(INDEXED, text.trim()) });
        }
        let (index, counts_up) = (index.or(leading), index.or(leading) == self.next_index);
        let is_under_grid = self.touches && self.held.is_none();
        self.skip_heading_if(index.is_some());
        self.next_index.take_if(|_| counts_up);
        self.release()?;
        self.next_index = index.map(|index| index + 1);
        self.touches = is == IN_ORDER && index.is_none() && !text.contains(is_bracket);
        if !self.touches && (index.is_none() || counts_up) {
            return self.tally.answer(line, text, is);
        }
        // Columns that are indented by more than their gaps line up with something.
        self.waits |= index.is_some() || text.starts_with("  ") && !text.trim().contains("  ");
        self.held = Some((line, excerpt(text.trim()).into(), is));
        self.skip_heading_if(is_under_grid);
        Ok(())
    }

    pub fn add_row(&mut self) -> Result<()> {
        self.skip_heading_if(self.touches);
        self.touches = true;
        self.release()
    }

    /// Stops waiting for a neighbour.
    pub fn release(&mut self) -> Result<()> {
        let Some((line, text, verdict)) = self.held.take() else { return Ok(()) };
        match self.next_index {
            Some(_) => Err(Error::Input { line, problem: expected(INDEXED, &text) }),
            None => self.tally.answer(line, &text, verdict),
        }
    }

    fn skip_heading_if(&mut self, it_is: bool) {
        if let Some((line, text, _)) = self.held.take_if(|_| it_is && self.next_index.is_none()) {
            self.tally.skipped.add(line, &text);
            self.waits = true;
        }
    }
}

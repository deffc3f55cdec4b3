//! Answers the solution numbers in the input. This plain reader defines what is accepted.

use eight_queens::Solution;

use crate::error::{Error, Result};
use crate::fast_path::{self, Scanned};
use crate::input::Input;
use crate::number;
use crate::output::Output;
use crate::printer::Printer;

type Scan = fn(&[u8], &mut [Solution]) -> Scanned;

pub struct Queries {
    input: Input,
    printer: Printer,
    /// The word read last, and its line.
    word: String,
    word_line: u64,
    /// A field so that a test can do without the fast path.
    scan: Scan,
    found: Vec<Solution>,
}

impl Queries {
    pub fn new(input: Input, printer: Printer) -> Self {
        let (word, found) = (String::new(), Vec::new());
        Self { input, printer, word, word_line: 1, scan: fast_path::scan, found }
    }

    /// Answers numbers until the input ends.
    pub fn answer_bare(mut self, output: &mut Output) -> Result<()> {
        match self.answer_up_to(u64::MAX, output)? {
            0 => Err(self.input.nothing_but_space("a solution number")),
            _ => Ok(()),
        }
    }

    /// Answers a count and that many numbers, again and again. Returns how many such batches.
    pub fn answer_batches(mut self, output: &mut Output) -> Result<u64> {
        let mut batches = 0;
        while let Some(count) = self.next(number::count, output)? {
            let line = self.word_line;
            let answered = self.answer_up_to(count, output)?;
            if answered < count {
                let problem = format!(
                    "the count is {count}, but the input ends after {answered}; \
                     for numbers without a count, use --no-count"
                );
                return Err(Error::Input { line, problem });
            }
            batches += 1;
        }
        if batches == 0 { Err(self.input.nothing_but_space("a count")) } else { Ok(batches) }
    }

    fn answer_up_to(&mut self, limit: u64, output: &mut Output) -> Result<u64> {
        let mut answered = 0;
        while answered < limit {
            let Some(solution) = self.next(number::solution, output)? else { break };
            self.printer.print(&[solution], output)?;
            answered += 1;
            answered += self.answer_quickly(limit - answered, output)?;
        }
        Ok(answered)
    }

    /// Answers what the fast path makes of the bytes at hand, up to `limit` numbers.
    fn answer_quickly(&mut self, limit: u64, output: &mut Output) -> Result<u64> {
        let text = self.input.buffered_utf8();
        // A number and its separator take two bytes or more.
        let room = limit.min(text.len() as u64 / 2) as usize;
        if self.found.len() < room {
            self.found.resize(room, Solution::ALL[0]);
        }
        let Scanned { bytes, solutions } = (self.scan)(text, &mut self.found[..room]);
        self.input.skip(bytes);
        self.printer.print(&self.found[..solutions], output)?;
        Ok(solutions as u64)
    }

    /// Reads and parses the next word, and the one white space character that ends it.
    fn next<T>(
        &mut self,
        parse: fn(&str) -> Result<T, String>,
        output: &mut Output,
    ) -> Result<Option<T>> {
        self.word.clear();
        let mut chars = 0;
        while chars <= number::MAX_CHARS {
            match self.input.next(output)? {
                Some(next) if !next.is_whitespace() => {
                    self.word.push(next);
                    self.word_line = self.input.line();
                    chars += 1;
                }
                Some(_) if chars == 0 => {}
                None if chars == 0 => return Ok(None),
                _ => break,
            }
        }
        let line = self.word_line;
        parse(&self.word).map(Some).map_err(|problem| Error::Input { line, problem })
    }
}

#[cfg(test)]
mod tests;

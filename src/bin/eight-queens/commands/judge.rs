//! Answers the solution numbers in the input. This plain reader defines what is accepted.

mod fast_path;

use std::path::Path;

use eight_queens::Solution;

use self::fast_path::Scanned;
use crate::error::{Error, Result};
use crate::input::{Input, numbers};
use crate::output::Output;
use crate::output::printer::{Printer, Style};

pub fn run(counted: bool, file: Option<&Path>, style: Style, output: &Output) -> Result<()> {
    let awaited = if counted { "a count, then numbers" } else { "solution numbers" };
    let judge = Judge::new(Input::open(file, awaited, output)?, Printer::new(style, output));
    if !counted {
        return judge.answer_bare();
    }
    match judge.answer_batches()? {
        1 => Ok(()),
        batches => output.remark(format_args!(
            "read {batches} batches, each after its count; for a bare list, use --no-count"
        )),
    }
}

/// How many numbers are read plainly before each try of the fast path. A try that fails costs as
/// much as a few numbers, and on short batches or long spellings all of them would.
const PLAIN_RUN: u8 = 16;

type Scan = fn(&[u8], &mut [Solution]) -> Scanned;

struct Judge<'a> {
    input: Input<'a>,
    printer: Printer<'a>,
    /// A field so that a test can do without the fast path.
    scan: Scan,
    found: Vec<Solution>,
}

impl<'a> Judge<'a> {
    fn new(input: Input<'a>, printer: Printer<'a>) -> Self {
        Self { input, printer, scan: fast_path::scan, found: Vec::new() }
    }

    /// Reads the next word as a number, and gives its line too.
    #[inline]
    fn read<T>(&mut self, parse: impl Fn(&str) -> Result<T, String>) -> Result<Option<(u64, T)>> {
        let Some((line, word)) = self.input.read_word()? else { return Ok(None) };
        let number = parse(word).map_err(|problem| Error::Input { line, problem })?;
        Ok(Some((line, number)))
    }

    /// Answers numbers until the input ends.
    fn answer_bare(mut self) -> Result<()> {
        match self.answer_up_to(u64::MAX)? {
            0 => Err(Error::empty_input("a solution number")),
            _ => Ok(()),
        }
    }

    /// Answers a count and that many numbers, again and again. Returns how many such batches.
    fn answer_batches(mut self) -> Result<u64> {
        let mut batches = 0;
        while let Some((line, count)) = self.read(numbers::count)? {
            let answered = self.answer_up_to(count)?;
            if answered < count {
                let problem = format!(
                    "the count is {count}, but the input ends after {answered}; \
                     for numbers without a count, use --no-count"
                );
                return Err(Error::Input { line, problem });
            }
            batches += 1;
        }
        if batches == 0 { Err(Error::empty_input("a count")) } else { Ok(batches) }
    }

    fn answer_up_to(&mut self, limit: u64) -> Result<u64> {
        let mut answered = 0;
        let mut until_next_try = PLAIN_RUN;
        while answered < limit {
            let Some((_, solution)) = self.read(numbers::solution)? else { break };
            self.printer.print(solution)?;
            answered += 1;
            until_next_try -= 1;
            if until_next_try == 0 {
                until_next_try = PLAIN_RUN;
                answered += self.answer_quickly(limit - answered)?;
            }
        }
        Ok(answered)
    }

    /// Answers what the fast path makes of the text at hand, up to `limit` numbers.
    fn answer_quickly(&mut self, limit: u64) -> Result<u64> {
        let text = self.input.at_hand();
        // A number and its separator take two bytes or more.
        let room = limit.min(text.len() as u64 / 2) as usize;
        if self.found.len() < room {
            self.found.resize(room, Solution::ALL[0]);
        }
        let Scanned { bytes, solutions } = (self.scan)(text, &mut self.found[..room]);
        self.input.skip(bytes);
        self.printer.print_all(&self.found[..solutions])?;
        Ok(solutions as u64)
    }
}

#[cfg(test)]
mod tests;

//! `find`: which solution each board is, and whether all of them came once.

mod grid;
mod loose;
mod sieve;
mod spelling;

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::path::Path;

use eight_queens::{Solution, SolutionSet};

use crate::error::{Result, quote};
use crate::input::Input;
use crate::input::boards::Verdict;
use crate::output::printer::{Printer, Style};
use crate::output::{Output, Status};

const COUNT: usize = Solution::ALL.len();

/// Numbers `boards`, or if there are none, those in the input.
pub fn run(
    boards: &[(String, Verdict)],
    file: Option<&Path>,
    all: bool,
    style: Style,
    output: &Output,
) -> Result<Status> {
    // Status 0 from `--all` must be earned, whether or not anybody reads the answers.
    output.ignore_closed_pipe(all);
    let mut finder = Finder {
        output,
        printer: Printer::new(style, output),
        unit: if boards.is_empty() { "line" } else { "board" },
        require_all: all,
        seen_at: [None; COUNT],
        boards: 0,
        repeated: 0,
        wrong: 0,
    };
    match finder.check(boards, file) {
        Err(error) if !error.is_closed_pipe() => Err(error),
        _ => Ok(finder.status()),
    }
}

struct Finder<'a> {
    output: &'a Output,
    printer: Printer<'a>,
    /// What a board's position counts, for messages.
    unit: &'static str,
    require_all: bool,
    /// Where each solution came first.
    seen_at: [Option<u64>; COUNT],
    boards: u64,
    repeated: u64,
    wrong: u64,
}

impl Finder<'_> {
    fn check(&mut self, boards: &[(String, Verdict)], file: Option<&Path>) -> Result<()> {
        for (position, (text, verdict)) in (1..).zip(boards) {
            let is_one_line = !text.trim().contains(['\n', '\r']);
            self.answer(position, is_one_line.then_some(text), *verdict)?;
        }
        let mut skipped = 0;
        if boards.is_empty() {
            let mut input = Input::open(file, "boards", self.output)?;
            skipped = sieve::sift(&mut input, &mut |line, text, verdict| {
                self.answer(line, text, verdict)
            })?;
            if self.boards == 0 {
                return Err(input
                    .lacks("a board", if skipped == 0 { "an empty input" } else { "only text" }));
            }
        }
        match skipped {
            _ if self.require_all => self.sum_up(skipped),
            0 => Ok(()),
            _ => self.output.remark(skipped_lines(skipped)),
        }
    }

    fn status(&self) -> Status {
        let lacks_one = self.require_all && self.seen_at.contains(&None);
        if lacks_one || self.repeated + self.wrong > 0 { Status::No } else { Status::Done }
    }

    /// Reports a fault. The status is then certain, so a closed pipe may end the run.
    fn object(&self, message: impl Display) -> Result<()> {
        self.output.remark(message)?;
        self.output.ignore_closed_pipe(false);
        self.output.flush()
    }

    /// A board without `text` is a grid.
    fn answer(&mut self, position: u64, text: Option<&str>, verdict: Verdict) -> Result<()> {
        let unit = self.unit;
        self.boards += 1;
        let solution = match verdict {
            Ok(solution) => solution,
            Err(reason) => {
                self.wrong += 1;
                self.printer.print_dash()?;
                let what = text.map_or("the grid".into(), |text| quote(text.trim()));
                return self
                    .object(format_args!("{unit} {position}: {what} is no solution: {reason}"));
            }
        };
        self.printer.print(solution)?;
        match self.seen_at[solution.index()] {
            None => self.seen_at[solution.index()] = Some(position),
            Some(first) if self.require_all => {
                self.repeated += 1;
                let name = name(solution);
                self.object(format_args!(
                    "{unit} {position}: {name} is repeated from {unit} {first}"
                ))?;
            }
            Some(_) => {}
        }
        Ok(())
    }

    fn sum_up(&self, skipped: u64) -> Result<()> {
        let Self { output, seen_at, boards, repeated, wrong, .. } = *self;
        let unseen = |solution: &Solution| seen_at[solution.index()].is_none();
        let names: Vec<String> = SolutionSet::ALL.iter().filter(unseen).map(name).collect();
        let (missing, found) = (names.len() as u64, COUNT - names.len());
        if missing > 0 {
            output.remark(format_args!("{missing} missing: {}", names.join(", ")))?;
        }
        if missing + repeated + wrong + skipped > 0 || io::stderr().is_terminal() {
            let skipped =
                if skipped > 0 { format!("; {}", skipped_lines(skipped)) } else { String::new() };
            output.remark(format_args!(
                "{} read: {found} of {COUNT} found, {missing} missing, {repeated} repeated, \
                 {wrong} no solution{skipped}",
                counted(boards, "board"),
            ))?;
        }
        Ok(())
    }
}

fn name(solution: Solution) -> String {
    format!("solution {} ({solution})", solution.number())
}

fn skipped_lines(count: u64) -> String {
    format!("skipped {} of text", counted(count, "line"))
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

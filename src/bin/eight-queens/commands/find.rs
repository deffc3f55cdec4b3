//! `find`: which solution each board is, and whether all of them came once.

mod grid;
mod loose;
mod sieve;
mod spelling;

use std::io::{self, IsTerminal};
use std::path::Path;

use eight_queens::{Solution, SolutionSet};

use crate::error::{Result, quote};
use crate::input::Input;
use crate::input::boards::Verdict;
use crate::output::Output;
use crate::output::printer::{Printer, Style};

const COUNT: usize = Solution::ALL.len();

/// Numbers `boards`, or if there are none, those in the input.
pub fn run(
    boards: &[(String, Verdict)],
    file: Option<&Path>,
    all: bool,
    style: Style,
    output: &Output,
) -> Result<()> {
    if all {
        output.outlive_the_reader();
    }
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
    for (position, (text, verdict)) in (1..).zip(boards) {
        let is_one_line = !text.trim().contains(['\n', '\r']);
        finder.answer(position, is_one_line.then_some(text), *verdict)?;
    }
    let mut skipped = 0;
    if boards.is_empty() {
        let mut input = Input::open(file, "boards", output)?;
        skipped =
            sieve::sift(&mut input, &mut |line, text, verdict| finder.answer(line, text, verdict))?;
        if finder.boards == 0 {
            return Err(
                input.lacks("a board", if skipped == 0 { "an empty input" } else { "only text" })
            );
        }
    }
    match skipped {
        _ if all => finder.sum_up(skipped),
        0 => Ok(()),
        _ => output.remark(skipped_lines(skipped)),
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
    /// A board without `text` is a grid.
    fn answer(&mut self, position: u64, text: Option<&str>, verdict: Verdict) -> Result<()> {
        let unit = self.unit;
        self.boards += 1;
        let solution = match verdict {
            Ok(solution) => solution,
            Err(reason) => {
                self.wrong += 1;
                self.output.fail();
                self.printer.print_dash()?;
                let what = text.map_or("the grid".into(), |text| quote(text.trim()));
                return self
                    .output
                    .remark(format_args!("{unit} {position}: {what} is no solution: {reason}"));
            }
        };
        self.printer.print(solution)?;
        match self.seen_at[solution.index()] {
            None => self.seen_at[solution.index()] = Some(position),
            Some(first) if self.require_all => {
                self.repeated += 1;
                self.output.fail();
                let name = name(solution);
                self.output.remark(format_args!(
                    "{unit} {position}: {name} is repeated from {unit} {first}"
                ))?;
            }
            Some(_) => {}
        }
        Ok(())
    }

    fn sum_up(self, skipped: u64) -> Result<()> {
        let Self { output, seen_at, boards, repeated, wrong, .. } = self;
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
        // Last, because a run that has failed ends at a closed pipe.
        if missing > 0 {
            output.fail();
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

//! Answers each board, counts, and gives the verdict.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use eight_queens::characters::words;
use eight_queens::{Solution, SolutionSet};

use super::bases::{Base, Bases};
use super::census::{Census, Form};
use super::skipped::Skipped;
use super::spelling::is_square;
use crate::args::Find;
use crate::error::{Result, counted, quote};
use crate::input::boards::Verdict;
use crate::output::Output;
use crate::output::printer::Printer;

/// The verdict on `12345678`, which is a heading as often as a board.
pub const IN_ORDER: Verdict = Solution::from_columns([1, 2, 3, 4, 5, 6, 7, 8]);

const SOLUTION_COUNT: usize = Solution::ALL.len();
/// A person is shown this many missing solutions. A script gets them all.
const MISSING_ON_SCREEN: usize = 10;
/// This many squares with one letter, as in `c1,c2,c3,c4,c5`, may name a table's columns.
const MIN_COLUMN_NAMES: usize = 5;

/// A board that was read.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    /// Its first line, or its place among the arguments.
    pub position: u64,
    pub form: Form,
    pub base: Option<Base>,
    /// For messages, which quote a list but not a grid.
    pub written: &'a str,
    pub verdict: Verdict,
}

impl<'a> Found<'a> {
    /// The board that is all of `text`.
    pub fn whole(position: u64, text: &'a str, verdict: Verdict) -> Self {
        let form = Form::of(text);
        Self { position, form, base: Base::of(text, form), written: text, verdict }
    }

    /// Whether it is `1 2 3 4 5 6 7 8` or `c1,c2,c3,…`, so that a message should doubt it.
    fn looks_like_column_names(&self) -> bool {
        let squares = || words(self.written).filter(|word| is_square(word));
        let is_one_column = |first: &str| squares().all(|square| square[..1] == first[..1]);
        self.verdict == IN_ORDER || squares().nth(MIN_COLUMN_NAMES - 1).is_some_and(is_one_column)
    }
}

pub struct Tally<'a> {
    pub skipped: Skipped,
    output: &'a Output,
    printer: Printer<'a>,
    /// What a position counts: lines of input, or boards among the arguments.
    unit: &'static str,
    /// Only `--all` takes one.
    census: Option<Census>,
    /// They are compared only if there is a census.
    bases: Bases,
    boards: u64,
    wrong: u64,
}

impl<'a> Tally<'a> {
    pub fn new(find: &Find, output: &'a Output) -> Self {
        // Status 0 from `--all` must be earned, whether or not anybody reads the answers.
        output.ignore_closed_pipe(find.all);
        Self {
            skipped: Skipped::default(),
            output,
            printer: Printer::new(find.style, output),
            unit: if find.boards.is_empty() { "line" } else { "board" },
            census: find.all.then(Census::new),
            bases: Bases::None,
            boards: 0,
            wrong: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.boards == 0
    }

    pub fn answer(&mut self, board: Found) -> Result<()> {
        if let Ok(solution) = board.verdict {
            return self.answer_solution(board, solution);
        }
        self.answer_in_advance(board)?;
        self.confirm()
    }

    fn answer_solution(&mut self, board: Found, solution: Solution) -> Result<()> {
        self.boards += 1;
        self.printer.print(solution)?;
        let Some(census) = &mut self.census else { return Ok(()) };
        if let Some(first) = census.add(board.position, solution, board.form) {
            let fault = format!("{} is repeated from {} {first}", name(solution), self.unit);
            self.report(board.position, &fault)?;
        }
        self.compare_base(board)
    }

    fn compare_base(&mut self, solution: Found) -> Result<()> {
        let Some(base) = solution.base else { return Ok(()) };
        let Some((other, first)) = self.bases.add(solution.position, base) else { return Ok(()) };
        let fault = format!("it counts from {base}, but {} {first} counts from {other}", self.unit);
        self.report(solution.position, &fault)
    }

    /// Says so if a board is no solution, but does not count it. That answer must then be
    /// [confirmed](Self::confirm) or [withdrawn](Self::withdraw).
    pub fn answer_in_advance(&mut self, board: Found) -> Result<()> {
        let Err(reason) = board.verdict else { return Ok(()) };
        // The status is open until then, so a closed pipe must not end the run.
        self.output.ignore_closed_pipe(true);
        self.printer.print_dash()?;
        let what = match board.form {
            Form::List => quote(board.written.trim()),
            Form::Grid => "the grid".into(),
        };
        let doubt = if board.looks_like_column_names() { "; it may be a heading" } else { "" };
        self.remark(board.position, &format!("{what} is no solution: {reason}{doubt}"))
    }

    pub fn confirm(&mut self) -> Result<()> {
        self.boards += 1;
        self.wrong += 1;
        if let Some(census) = &mut self.census {
            census.interrupt();
        }
        self.heed_closed_pipe()
    }

    pub fn withdraw(&self, position: u64) -> Result<()> {
        self.report(position, "that was a heading, so its - does not count")
    }

    /// Makes a remark that bears on the verdict, and so on what a closed pipe does.
    fn report(&self, position: u64, remark: &str) -> Result<()> {
        self.remark(position, remark)?;
        self.heed_closed_pipe()
    }

    /// Lets a closed pipe end the run, unless `--all` has yet to reach its verdict.
    fn heed_closed_pipe(&self) -> Result<()> {
        self.output.ignore_closed_pipe(self.census.is_some() && !self.has_faults());
        self.output.flush()
    }

    fn remark(&self, position: u64, remark: &str) -> Result<()> {
        self.output.remark(format_args!("{} {position}: {remark}", self.unit))
    }

    /// Says what is left to say once all boards are answered.
    pub fn sum_up(&self) -> Result<()> {
        let note = self.skipped.note();
        let Some(census) = &self.census else {
            return note.map_or(Ok(()), |note| self.output.remark(note));
        };
        let on_screen = io::stderr().is_terminal();
        let missing = census.missing();
        self.name_missing(missing, on_screen)?;
        if self.passes() && note.is_none() && !on_screen {
            return Ok(());
        }
        self.output.remark(format_args!(
            "{} read: {} of {SOLUTION_COUNT} found{}, {} missing, {} repeated, {} no solution{}",
            counted(self.boards, "board"),
            SOLUTION_COUNT - missing.len(),
            if self.bases.are_mixed() { " but counted from both 0 and 1" } else { "" },
            missing.len(),
            census.repeats(),
            self.wrong,
            note.map_or(String::new(), |note| format!("; {note}")),
        ))
    }

    fn name_missing(&self, missing: SolutionSet, on_screen: bool) -> Result<()> {
        if missing.is_empty() {
            return Ok(());
        }
        let mut names: Vec<String> = missing.iter().map(name).collect();
        if on_screen && names.len() > MISSING_ON_SCREEN {
            names.truncate(MISSING_ON_SCREEN);
            names.push("...".into());
        }
        self.output.remark(format_args!("{} missing: {}", missing.len(), names.join(", ")))
    }

    pub fn status(&self) -> ExitCode {
        if self.passes() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn passes(&self) -> bool {
        !self.has_faults() && self.census.as_ref().is_none_or(|census| census.missing().is_empty())
    }

    /// Whether the run has failed, whatever is still to come.
    fn has_faults(&self) -> bool {
        let has_repeats = self.census.as_ref().is_some_and(|census| census.repeats() > 0);
        self.wrong > 0 || has_repeats || self.bases.are_mixed()
    }
}

fn name(solution: Solution) -> String {
    format!("solution {} ({solution})", solution.number())
}

//! Answers each board, counts, and gives the verdict.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use eight_queens::characters::{is_cell, words};
use eight_queens::{NotASolution, Solution};

use super::skipped::Skipped;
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

pub struct Tally<'a> {
    pub skipped: Skipped,
    output: &'a Output,
    printer: Printer<'a>,
    requires_all: bool,
    /// What a position counts: lines of input, or boards among the arguments.
    unit: &'static str,
    /// The position at which each solution came first.
    seen_at: [Option<u64>; SOLUTION_COUNT],
    /// The last board, if it may still come once in its other form, as no repeat.
    unpaired: Option<(Verdict, Form)>,
    boards: u64,
    repeated: u64,
    wrong: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    List,
    Grid,
}

impl Form {
    fn of(text: &str) -> Self {
        let is_grid = text.matches(is_cell).count() >= 64 && words(text).count() >= 8;
        if is_grid { Self::Grid } else { Self::List }
    }
}

impl<'a> Tally<'a> {
    pub fn new(find: &Find, output: &'a Output) -> Self {
        Self {
            skipped: Skipped::default(),
            output,
            printer: Printer::new(find.style, output),
            requires_all: find.all,
            unit: if find.boards.is_empty() { "line" } else { "board" },
            seen_at: [None; SOLUTION_COUNT],
            unpaired: None,
            boards: 0,
            repeated: 0,
            wrong: 0,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.boards == 0
    }

    pub fn answer(&mut self, position: u64, text: &str, verdict: Verdict) -> Result<()> {
        let form = Form::of(text);
        let is_other_form = self.unpaired.is_some_and(|last| last.0 == verdict && last.1 != form);
        self.unpaired = if is_other_form { None } else { Some((verdict, form)) };
        self.boards += 1;
        match verdict {
            Ok(solution) if is_other_form => self.printer.print(solution),
            Ok(solution) => self.answer_solution(position, solution),
            Err(reason) => self.answer_wrong(position, text, form, reason),
        }
    }

    fn answer_solution(&mut self, position: u64, solution: Solution) -> Result<()> {
        self.printer.print(solution)?;
        match self.seen_at[solution.index()] {
            None => self.seen_at[solution.index()] = Some(position),
            Some(first) if self.requires_all => {
                self.repeated += 1;
                let fault = format!("{} is repeated from {} {first}", name(solution), self.unit);
                self.report(position, &fault)?;
            }
            Some(_) => {}
        }
        Ok(())
    }

    fn answer_wrong(
        &mut self,
        position: u64,
        text: &str,
        form: Form,
        reason: NotASolution,
    ) -> Result<()> {
        self.wrong += 1;
        self.printer.print_dash()?;
        let what = match form {
            Form::List => quote(text.trim()),
            Form::Grid => "the grid".into(),
        };
        let doubt = if Err(reason) == IN_ORDER { "; it may be a heading" } else { "" };
        self.report(position, &format!("{what} is no solution: {reason}{doubt}"))
    }

    fn report(&self, position: u64, fault: &str) -> Result<()> {
        self.output.remark(format_args!("{} {position}: {fault}", self.unit))?;
        // The status is now certain, so a closed pipe may end the run.
        self.output.ignore_closed_pipe(false);
        self.output.flush()
    }

    /// Says what is left to say once all boards are answered.
    pub fn sum_up(&self) -> Result<()> {
        let note = self.skipped.note();
        if !self.requires_all {
            return note.map_or(Ok(()), |note| self.output.remark(note));
        }
        let on_screen = io::stderr().is_terminal();
        let missing = self.missing();
        self.name_missing(&missing, on_screen)?;
        if self.passes() && note.is_none() && !on_screen {
            return Ok(());
        }
        self.output.remark(format_args!(
            "{} read: {} of {SOLUTION_COUNT} found, {} missing, {} repeated, {} no solution{}",
            counted(self.boards, "board"),
            SOLUTION_COUNT - missing.len(),
            missing.len(),
            self.repeated,
            self.wrong,
            note.map_or(String::new(), |note| format!("; {note}")),
        ))
    }

    fn name_missing(&self, missing: &[Solution], on_screen: bool) -> Result<()> {
        if missing.is_empty() {
            return Ok(());
        }
        let mut names: Vec<String> = missing.iter().copied().map(name).collect();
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
        let lacks_any = self.requires_all && !self.missing().is_empty();
        self.wrong == 0 && self.repeated == 0 && !lacks_any
    }

    fn missing(&self) -> Vec<Solution> {
        let is_missing = |solution: &Solution| self.seen_at[solution.index()].is_none();
        Solution::ALL.into_iter().filter(is_missing).collect()
    }
}

fn name(solution: Solution) -> String {
    format!("solution {} ({solution})", solution.number())
}

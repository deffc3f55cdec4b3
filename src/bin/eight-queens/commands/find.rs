//! `find`: which solution each board is, and whether all of them came once.
//!
//! `plain` takes decoration off a line, `sieve` finds its boards, and the library reads them.

mod grid;
mod leftovers;
mod neighbours;
mod plain;
mod sieve;
mod spelling;

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use eight_queens::characters::{is_cell, words};
use eight_queens::{Solution, SolutionSet};

use self::leftovers::Skipped;
use self::neighbours::IN_ORDER;
use crate::args::Find;
use crate::error::{Result, counted, quote};
use crate::input::Input;
use crate::input::boards::{Verdict, read_boards};
use crate::output::Output;
use crate::output::printer::Printer;

const COUNT: usize = Solution::ALL.len();

pub fn run(find: &Find, output: &Output) -> Result<ExitCode> {
    // Status 0 from `--all` must be earned, whether or not anybody reads the answers.
    output.ignore_closed_pipe(find.all);
    let (printer, seen_at) = (Printer::new(find.style, output), [None; COUNT]);
    let mut tally =
        Tally { find, output, printer, seen_at, last: None, boards: 0, repeated: 0, wrong: 0 };
    tally.check().or_else(|error| if error.is_closed_pipe() { Ok(()) } else { Err(error) })?;
    let failed = tally.repeated + tally.wrong > 0 || find.all && tally.seen_at.contains(&None);
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

struct Tally<'a> {
    find: &'a Find,
    output: &'a Output,
    printer: Printer<'a>,
    /// Where each solution came first.
    seen_at: [Option<u64>; COUNT],
    /// The last board, and whether it was a grid. Its other form may follow once, as no repeat.
    last: Option<(Verdict, bool)>,
    boards: u64,
    repeated: u64,
    wrong: u64,
}

impl Tally<'_> {
    fn check(&mut self) -> Result<()> {
        let Find { boards, file, all, strict, .. } = self.find;
        let skipped = &mut Skipped::default();
        for (position, (text, verdict)) in (1..).zip(boards) {
            self.answer(position, text, *verdict)?;
        }
        if boards.is_empty() {
            let input = &mut Input::open(file.as_deref(), "boards", self.output)?;
            let found = &mut |line, text: &str, verdict| self.answer(line, text, verdict);
            if *strict { read_boards(input, found) } else { sieve::sift(input, found, skipped) }?;
            if self.boards == 0 {
                let text = skipped.sample.take().map(|sample| format!("only text, {sample}"));
                return Err(input.lacks("a board", text.as_deref().unwrap_or("an empty input")));
            }
        }
        let lines = counted(skipped.lines, "line");
        let note = skipped.sample.take().map(|sample| format!("skipped {lines} of text, {sample}"));
        if *all { self.sum_up(note) } else { note.map_or(Ok(()), |note| self.output.remark(note)) }
    }

    fn answer(&mut self, position: u64, text: &str, verdict: Verdict) -> Result<()> {
        let unit = if self.find.boards.is_empty() { "line" } else { "board" };
        let is_grid = text.matches(is_cell).count() >= 64 && words(text).count() >= 8;
        let is_other_form = self.last == Some((verdict, !is_grid));
        self.last = (!is_other_form).then_some((verdict, is_grid));
        self.boards += 1;
        let fault = match verdict {
            Ok(solution) => {
                self.printer.print(solution)?;
                let seen_at = &mut self.seen_at[solution.index()];
                let (is_new, first) = (seen_at.is_none(), *seen_at.get_or_insert(position));
                if is_new || is_other_form || !self.find.all {
                    return Ok(());
                }
                self.repeated += 1;
                format!("{} is repeated from {unit} {first}", name(solution))
            }
            Err(reason) => {
                self.wrong += 1;
                self.printer.print_dash()?;
                let what = if is_grid { "the grid".into() } else { quote(text.trim()) };
                let doubt = if verdict == IN_ORDER { "; it may be a heading" } else { "" };
                format!("{what} is no solution: {reason}{doubt}")
            }
        };
        self.output.remark(format_args!("{unit} {position}: {fault}"))?;
        // The status is now certain, so a closed pipe may end the run.
        self.output.ignore_closed_pipe(false);
        self.output.flush()
    }

    fn sum_up(&self, note: Option<String>) -> Result<()> {
        let Self { output, seen_at, boards, repeated, wrong, .. } = *self;
        let unseen = |solution: &Solution| seen_at[solution.index()].is_none();
        let names: Vec<String> = SolutionSet::ALL.iter().filter(unseen).map(name).collect();
        let (missing, found) = (names.len(), COUNT - names.len());
        let on_screen = io::stderr().is_terminal();
        let (shown, more) = if on_screen && missing > 10 { (10, ", ...") } else { (missing, "") };
        if missing > 0 {
            output.remark(format!("{missing} missing: {}{more}", names[..shown].join(", ")))?;
        }
        if missing > 0 || repeated + wrong > 0 || note.is_some() || on_screen {
            output.remark(format_args!(
                "{} read: {found} of {COUNT} found, {missing} missing, {repeated} repeated, \
                 {wrong} no solution{}",
                counted(boards, "board"),
                note.map_or(String::new(), |note| format!("; {note}")),
            ))?;
        }
        Ok(())
    }
}

fn name(solution: Solution) -> String {
    format!("solution {} ({solution})", solution.number())
}

//! The `find` command: which solution each board is, and whether all of them came once.

use std::path::Path;

use eight_queens::{Solution, SolutionSet};

use crate::error::{Result, quote};
use crate::input::Input;
use crate::input::boards::{Entry, Verdict, judge};
use crate::output::Output;

/// Judges `boards`, or if there are none, those in the input.
pub fn run(
    boards: &[Entry<Verdict>],
    file: Option<&Path>,
    all: bool,
    output: &Output,
) -> Result<()> {
    let mut finder = Finder::new(if boards.is_empty() { "line" } else { "board" }, all);
    for board in boards {
        finder.answer(board, output)?;
    }
    if boards.is_empty() {
        let mut input = Input::open(file, "boards", output)?;
        let first = Entry::read(judge, &mut input)?;
        finder.answer(&first.ok_or_else(|| input.nothing_but_space("a board"))?, output)?;
        while let Some(board) = Entry::read(judge, &mut input)? {
            finder.answer(&board, output)?;
        }
    }
    finder.finish(output)
}

struct Finder {
    /// What an entry's position counts, for messages.
    unit: &'static str,
    require_all: bool,
    /// Where each solution came first.
    seen_at: [Option<u64>; Solution::ALL.len()],
}

impl Finder {
    fn new(unit: &'static str, require_all: bool) -> Self {
        Self { unit, require_all, seen_at: [None; Solution::ALL.len()] }
    }

    fn answer(&mut self, board: &Entry<Verdict>, output: &Output) -> Result<()> {
        let (unit, position) = (self.unit, board.position);
        let solution = match board.value {
            Ok(solution) => solution,
            Err(reason) => {
                output.fail();
                writeln!(output, "-")?;
                let what =
                    if board.is_grid() { "the grid".into() } else { quote(board.text.trim()) };
                return output
                    .remark(format_args!("{unit} {position}: {what} is no solution: {reason}"));
            }
        };
        writeln!(output, "{}", solution.number())?;
        let first = *self.seen_at[solution.index()].get_or_insert(position);
        if self.require_all && first != position {
            output.fail();
            let name = name(solution);
            output.remark(format_args!(
                "{unit} {position}: {name} is repeated from {unit} {first}"
            ))?;
        }
        Ok(())
    }

    fn finish(self, output: &Output) -> Result<()> {
        if !self.require_all {
            return Ok(());
        }
        let unseen = |solution: &Solution| self.seen_at[solution.index()].is_none();
        let missing: Vec<String> = SolutionSet::ALL.iter().filter(unseen).map(name).collect();
        if !missing.is_empty() {
            output.fail();
            output.remark(format_args!("{} missing: {}", missing.len(), missing.join(", ")))?;
        }
        Ok(())
    }
}

fn name(solution: Solution) -> String {
    format!("solution {} ({solution})", solution.number())
}

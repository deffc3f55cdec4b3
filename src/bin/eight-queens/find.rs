//! The `find` command: which solution each board is, and whether all of them came once.

use eight_queens::{NotASolution, ParseError, Solution, SolutionSet};

use crate::entry::{Entry, parse_argument};
use crate::error::{Error, Result, quote};
use crate::input::Input;
use crate::output::Output;

/// What a readable board turned out to be.
pub type Verdict = Result<Solution, NotASolution>;

fn judge(text: &str) -> Result<Verdict, ParseError> {
    match text.parse::<Solution>() {
        Ok(solution) => Ok(Ok(solution)),
        Err(error) => error.not_a_solution().map(Err).ok_or(error),
    }
}

pub fn parse_arguments(boards: &[&str]) -> Result<Vec<Entry<Verdict>>> {
    let split_by_the_shell = boards.len() >= 8 && boards.iter().all(|text| text.len() <= 3);
    let advice = if split_by_the_shell { "; put quotes around a board with spaces" } else { "" };
    let entry = |(position, &text): (u64, &&str)| match parse_argument(judge, text) {
        Ok(value) => Ok(Entry { position, text: text.into(), value }),
        Err(problem) => Err(Error::Usage(format!("board {position}: {problem}{advice}"))),
    };
    (1..).zip(boards).map(entry).collect()
}

pub fn in_arguments(boards: &[Entry<Verdict>], all: bool, output: &mut Output) -> Result<()> {
    let mut finder = Finder::new("board", all);
    for board in boards {
        finder.answer(board, output)?;
    }
    finder.finish(output)
}

pub fn in_input(mut input: Input, all: bool, output: &mut Output) -> Result<()> {
    let mut finder = Finder::new("line", all);
    let first = Entry::read(judge, &mut input, output)?
        .ok_or_else(|| input.nothing_but_space("a board"))?;
    finder.answer(&first, output)?;
    while let Some(board) = Entry::read(judge, &mut input, output)? {
        finder.answer(&board, output)?;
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

    fn answer(&mut self, board: &Entry<Verdict>, output: &mut Output) -> Result<()> {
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

    fn finish(self, output: &mut Output) -> Result<()> {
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

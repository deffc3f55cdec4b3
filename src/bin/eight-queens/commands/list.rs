//! `list`, `count` and `boards`: the solutions that pass the filters.

use std::io::{self, BufRead, IsTerminal};
use std::process::ExitCode;

use eight_queens::SolutionSet;

use crate::args::filter::Filter;
use crate::error::{Error, Result};
use crate::input::{Input, boards};
use crate::output::Output;
use crate::output::format::Format;
use crate::output::printer::{Printer, Style};

const PAGE: usize = 10;

pub fn list(filter: Filter, style: Style, output: &Output) -> Result<ExitCode> {
    let solutions = choose(filter, output)?;
    Printer::new(style, output).print_all(&Vec::from_iter(solutions))?;
    Ok(status(solutions))
}

pub fn count(filter: Filter, output: &Output) -> Result<()> {
    writeln!(output, "{}", choose(filter, output)?.len())
}

pub fn boards(filter: Filter, format: Format, output: &Output) -> Result<ExitCode> {
    let solutions = choose(filter, output)?;
    let paged = io::stdin().is_terminal() && io::stdout().is_terminal();
    for (shown, solution) in solutions.iter().enumerate() {
        if paged && shown > 0 && shown % PAGE == 0 && !wants_more(output)? {
            return Ok(ExitCode::SUCCESS);
        }
        writeln!(output, "Solution {}\n{}\n", solution.number(), format.render(solution))?;
    }
    writeln!(output, "Total solutions: {}", solutions.len())?;
    Ok(status(solutions))
}

fn status(chosen: SolutionSet) -> ExitCode {
    if chosen.is_empty() { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn choose(mut filter: Filter, output: &Output) -> Result<SolutionSet> {
    if let Some(side) = filter.from_input {
        let input = Input::open(filter.file.as_deref(), "squares or a grid", output)?;
        boards::read_squares(input, |squares| filter.add(side, squares))?;
    }
    let chosen = SolutionSet::ALL.containing(filter.with).avoiding(filter.without);
    Ok(if filter.distinct { chosen.distinct() } else { chosen })
}

fn wants_more(output: &Output) -> Result<bool> {
    // On stdout, which is known to be the terminal; stderr may not be.
    write!(output, "Enter for more, q and Enter to quit: ")?;
    output.flush()?;
    let mut reply = Vec::new();
    if let Err(cause) = io::stdin().lock().read_until(b'\n', &mut reply) {
        return Err(Error::Read { source: "the terminal".into(), cause });
    }
    if reply.is_empty() {
        // Ctrl-D leaves the cursor after the prompt.
        writeln!(output)?;
        return Ok(false);
    }
    Ok(!matches!(reply.trim_ascii(), [b'q' | b'Q', ..]))
}

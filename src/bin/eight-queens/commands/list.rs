//! `list`, `count` and `boards`: the solutions that pass the filters.

use std::io::{self, BufRead, IsTerminal};

use eight_queens::characters::words;
use eight_queens::{SolutionSet, Square};

use crate::args::filter::{Filter, Side};
use crate::error::{Error, Result, expected};
use crate::input::{Input, boards};
use crate::output::Output;
use crate::output::format::Format;
use crate::output::printer::{Printer, Style};

const PAGE: usize = 10;

pub fn list(filter: Filter, style: Style, output: &Output) -> Result<()> {
    Printer::new(style, output).print_all(&Vec::from_iter(choose_some(filter, output)?))
}

pub fn count(filter: Filter, output: &Output) -> Result<()> {
    writeln!(output, "{}", choose(filter, output)?.len())
}

pub fn boards(filter: Filter, format: Format, output: &Output) -> Result<()> {
    let solutions = choose_some(filter, output)?;
    let paged = io::stdin().is_terminal() && io::stdout().is_terminal();
    for (shown, solution) in solutions.iter().enumerate() {
        if paged && shown > 0 && shown % PAGE == 0 && !wants_more(output)? {
            return Ok(());
        }
        writeln!(output, "Solution {}\n{}\n", solution.number(), format.render(solution))?;
    }
    writeln!(output, "Total solutions: {}", solutions.len())
}

/// Chooses for a command that fails if nothing matches.
fn choose_some(filter: Filter, output: &Output) -> Result<SolutionSet> {
    let chosen = choose(filter, output)?;
    if chosen.is_empty() {
        output.fail();
    }
    Ok(chosen)
}

fn choose(mut filter: Filter, output: &Output) -> Result<SolutionSet> {
    if let Some(side) = filter.from_input {
        let input = Input::open(filter.file.as_deref(), "squares or a grid", output)?;
        read_squares(input, side, &mut filter)?;
    }
    let chosen = SolutionSet::ALL.containing(filter.with).avoiding(filter.without);
    Ok(if filter.distinct { chosen.distinct() } else { chosen })
}

/// Reads squares on any number of lines, or one grid or list of pairs.
fn read_squares(mut input: Input, side: Side, filter: &mut Filter) -> Result<()> {
    let (mut text, mut entries, mut any_whole) = (String::new(), 0_u64, false);
    while let Some((line, squares)) = boards::read(&mut input, &mut text)? {
        entries += 1;
        any_whole |= words(&text).any(|word| word.parse::<Square>().is_err());
        let added = if any_whole && entries > 1 {
            Err(expected("either squares or one grid, and no more", &text))
        } else {
            filter.add(side, squares)
        };
        added.map_err(|problem| Error::Input { line, problem })?;
    }
    if entries == 0 { Err(input.nothing_but_space("squares or a grid")) } else { Ok(()) }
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

//! The `boards` command: numbered solutions, a page at a time on a terminal.

use std::io::{self, BufRead, IsTerminal};

use eight_queens::SolutionSet;

use crate::error::{Error, Result};
use crate::format::Format;
use crate::output::Output;

const PAGE: usize = 10;

pub fn show(solutions: SolutionSet, format: Format, output: &mut Output) -> Result<()> {
    let paged = io::stdin().is_terminal() && io::stdout().is_terminal();
    for (shown, solution) in solutions.iter().enumerate() {
        if paged && shown > 0 && shown % PAGE == 0 && !wants_more(output)? {
            return Ok(());
        }
        writeln!(output, "Solution {}\n{}\n", solution.number(), format.render(solution))?;
    }
    writeln!(output, "Total solutions: {}", solutions.len())
}

fn wants_more(output: &mut Output) -> Result<bool> {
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

//! The `eight-queens` command: choose solutions, then print them.

mod arguments;
mod boards;
mod command;
mod encoding;
mod entry;
mod error;
mod fast_path;
mod filter;
mod find;
mod format;
mod input;
mod number;
mod output;
mod printer;
mod queries;
mod source;

use std::process::ExitCode;
use std::{env, io};

use eight_queens::SolutionSet;

use crate::arguments::Arguments;
use crate::command::Command;
use crate::error::Result;
use crate::filter::Filter;
use crate::input::Input;
use crate::output::Output;
use crate::printer::Printer;
use crate::queries::Queries;

fn main() -> ExitCode {
    let mut stdout = io::stdout().lock();
    let mut output = Output::new(&mut stdout);
    let outcome = run(&mut output);
    output.finish(outcome)
}

fn run(output: &mut Output) -> Result<()> {
    match Command::parse(Arguments::split(env::args_os().skip(1))?)? {
        Command::Help => output.write(include_bytes!("help.txt")),
        Command::Version => writeln!(output, "eight-queens {}", env!("CARGO_PKG_VERSION")),
        Command::Numbers { solutions, mut printer } => printer.print(&solutions, output),
        Command::Queries { counted: true, file, printer } => {
            let input = Input::open(file.as_deref(), "a count, then numbers", output)?;
            match Queries::new(input, printer).answer_batches(output)? {
                1 => Ok(()),
                batches => output.remark(format_args!(
                    "read {batches} batches, each after its count; for a bare list, use --no-count"
                )),
            }
        }
        Command::Queries { counted: false, file, printer } => {
            let input = Input::open(file.as_deref(), "solution numbers", output)?;
            Queries::new(input, printer).answer_bare(output)
        }
        Command::List { filter, format } => {
            let solutions = Vec::from_iter(choose_some(filter, output)?);
            Printer::new(|solution| format.render(solution)).print(&solutions, output)
        }
        Command::Boards { filter, format } => {
            boards::show(choose_some(filter, output)?, format, output)
        }
        Command::Count { filter } => {
            let count = filter.choose(output)?.len();
            writeln!(output, "{count}")
        }
        Command::FindArguments { boards, all } => find::in_arguments(&boards, all, output),
        Command::FindInput { file, all } => {
            find::in_input(Input::open(file.as_deref(), "boards", output)?, all, output)
        }
    }
}

/// Chooses for a command that fails if nothing matches.
fn choose_some(filter: Filter, output: &mut Output) -> Result<SolutionSet> {
    let chosen = filter.choose(output)?;
    if chosen.is_empty() {
        output.fail();
    }
    Ok(chosen)
}

//! Carries out what the command line asks for.

mod find;
mod judge;
mod list;

use std::process::ExitCode;

use crate::args::Command;
use crate::error::Result;
use crate::output::Output;
use crate::output::printer::Printer;

pub fn run(command: Command, output: &Output) -> Result<ExitCode> {
    match command {
        Command::Help => output.write(include_bytes!("commands/help.txt"))?,
        Command::FindHelp => output.write(include_bytes!("commands/find/help.txt"))?,
        Command::Version => writeln!(output, "eight-queens {}", env!("CARGO_PKG_VERSION"))?,
        Command::Numbers { solutions, style } => {
            Printer::new(style, output).print_all(&solutions)?;
        }
        Command::Judge { counted, file, style } => {
            judge::run(counted, file.as_deref(), style, output)?;
        }
        Command::Count { filter } => list::count(filter, output)?,
        // These can also answer no.
        Command::List { filter, style } => return list::list(filter, style, output),
        Command::Boards { filter, format } => return list::boards(filter, format, output),
        Command::Find(find) => return find::run(&find, output),
    }
    Ok(ExitCode::SUCCESS)
}

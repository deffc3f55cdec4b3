//! Carries out what the command line asks for.

mod find;
mod judge;
mod list;

use crate::args::Command;
use crate::error::Result;
use crate::output::printer::Printer;
use crate::output::{Output, Status};

pub fn run(command: Command, output: &Output) -> Result<Status> {
    match command {
        Command::Help => output.write(include_bytes!("commands/help.txt"))?,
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
        Command::Find { boards, file, all, style } => {
            return find::run(&boards, file.as_deref(), all, style, output);
        }
    }
    Ok(Status::Done)
}

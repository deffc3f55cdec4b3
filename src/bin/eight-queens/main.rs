//! The `eight-queens` command: choose solutions, then print them.

mod arguments;
mod boards;
mod command;
mod encoding;
mod error;
mod fast_path;
mod format;
mod input;
mod number;
mod output;
mod printer;
mod queries;
mod source;

use std::process::ExitCode;
use std::{env, io};

use eight_queens::Solution;

use crate::arguments::Arguments;
use crate::command::Command;
use crate::error::Result;
use crate::format::Format;
use crate::input::Input;
use crate::output::Output;
use crate::printer::Printer;
use crate::queries::Queries;
use crate::source::Source;

fn main() -> ExitCode {
    let mut stdout = io::stdout().lock();
    let mut output = Output::new(&mut stdout);
    let outcome = run(&mut output);
    output.finish(outcome)
}

fn run(output: &mut Output) -> Result<()> {
    let printer = || Printer::new(|solution| Format::Digits.render(solution));
    match Command::parse(Arguments::split(env::args_os().skip(1))?)? {
        Command::Help => output.write(include_bytes!("help.txt")),
        Command::Version => writeln!(output, "eight-queens {}", env!("CARGO_PKG_VERSION")),
        Command::Numbers { solutions } => printer().print(&solutions, output),
        Command::Queries { counted: false, file } => {
            let input = Input::new(Source::open(file.as_deref(), "solution numbers", output)?);
            Queries::new(input, printer()).answer_bare(output)
        }
        Command::Queries { counted: true, file } => {
            let awaited = "a count, then numbers";
            let input = Input::new(Source::open(file.as_deref(), awaited, output)?);
            match Queries::new(input, printer()).answer_batches(output)? {
                1 => Ok(()),
                batches => output.remark(format_args!(
                    "read {batches} batches, each after its count; for a bare list, use --no-count"
                )),
            }
        }
        Command::Boards => boards::show(&Solution::ALL, Format::Board, output),
    }
}

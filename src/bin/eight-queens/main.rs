//! The `eight-queens` command: choose solutions, then print them.
//!
//! Imports run one way: `commands`, `args`, `input`, `output`, `error`.

mod args;
mod commands;
mod error;
mod input;
mod output;

use std::process::ExitCode;
use std::{env, io};

use crate::output::Output;

fn main() -> ExitCode {
    let output = Output::new(io::stdout().lock());
    let command = args::parse(env::args_os().skip(1));
    let outcome = command.and_then(|command| commands::run(command, &output));
    output.finish(outcome)
}

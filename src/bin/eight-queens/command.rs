//! What the command line asks for, checked in full before anything runs.

use std::path::PathBuf;

use eight_queens::Solution;

use crate::arguments::Arguments;
use crate::error::{Error, Result, expected};
use crate::number;

/// In each, `file` is where the input comes from if not from stdin.
pub enum Command {
    Help,
    Version,
    Numbers { solutions: Vec<Solution> },
    Queries { counted: bool, file: Option<PathBuf> },
    Boards,
}

impl Command {
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        if arguments.take_flag("--help")? {
            return Ok(Self::Help);
        }
        if arguments.take_flag("--version")? {
            return Ok(Self::Version);
        }
        let operands = std::mem::take(&mut arguments.operands);
        let operands: Vec<&str> = operands.iter().map(String::as_str).collect();
        let (name, command) = match operands[..] {
            [] => {
                let counted = !arguments.take_flag("--no-count")?;
                let file = arguments.take("--input")?.map(PathBuf::from);
                ("numbers from the input", Self::Queries { counted, file })
            }
            ["boards"] => ("boards", Self::Boards),
            ["boards", extra, ..] => {
                return Err(Error::Usage(expected("nothing after boards", extra)));
            }
            _ => {
                let solutions = operands.iter().map(|operand| number::solution(operand.trim()));
                let solutions = solutions.collect::<Result<_, _>>().map_err(Error::Usage)?;
                ("numbers given as arguments", Self::Numbers { solutions })
            }
        };
        arguments.refuse_unused(name)?;
        Ok(command)
    }
}

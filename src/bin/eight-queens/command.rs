//! What the command line asks for, checked in full before anything runs.

use std::mem;
use std::path::PathBuf;

use eight_queens::{Solution, Symmetry};

use crate::arguments::Arguments;
use crate::entry::Entry;
use crate::error::{Error, Result, expected};
use crate::filter::Filter;
use crate::find::{self, Verdict};
use crate::format::Format;
use crate::number;
use crate::printer::Printer;

const TRANSFORMS: [(&str, Symmetry); 7] = [
    ("rotate-90", Symmetry::Rotate90),
    ("rotate-180", Symmetry::Rotate180),
    ("rotate-270", Symmetry::Rotate270),
    ("flip-left-right", Symmetry::FlipLeftRight),
    ("flip-top-bottom", Symmetry::FlipTopBottom),
    ("transpose", Symmetry::Transpose),
    ("anti-transpose", Symmetry::AntiTranspose),
];

pub enum Command {
    Help,
    Version,
    Numbers { solutions: Vec<Solution>, printer: Printer },
    Queries { counted: bool, file: Option<PathBuf>, printer: Printer },
    List { filter: Filter, format: Format },
    Boards { filter: Filter, format: Format },
    Count { filter: Filter },
    FindArguments { boards: Vec<Entry<Verdict>>, all: bool },
    FindInput { file: Option<PathBuf>, all: bool },
}

impl Command {
    /// Each command takes the options that it uses, and any that are left over are an error.
    pub fn parse(mut arguments: Arguments) -> Result<Self> {
        let given = &mut arguments;
        if given.take_flag("--help")? {
            return Ok(Self::Help);
        }
        if given.take_flag("--version")? {
            return Ok(Self::Version);
        }
        let operands = mem::take(&mut given.operands);
        let operands: Vec<&str> = operands.iter().map(String::as_str).collect();
        let (name, command) = match operands[..] {
            [] => {
                let (counted, file) = (!given.take_flag("--no-count")?, given.take_input()?);
                let printer = printer(given)?;
                ("numbers from the input", Self::Queries { counted, file, printer })
            }
            ["list"] => {
                let format = format(given, Format::Digits)?;
                ("list", Self::List { filter: Filter::take_from(given)?, format })
            }
            ["boards"] => {
                let format = format(given, Format::Board)?;
                ("boards", Self::Boards { filter: Filter::take_from(given)?, format })
            }
            ["count"] => ("count", Self::Count { filter: Filter::take_from(given)? }),
            [name @ ("list" | "boards" | "count"), extra, ..] => {
                return Err(Error::Usage(expected(&format!("only options after {name}"), extra)));
            }
            ["find"] => {
                let (file, all) = (given.take_input()?, given.take_flag("--all")?);
                ("find", Self::FindInput { file, all })
            }
            ["find", ref boards @ ..] => {
                let (boards, all) = (find::parse_arguments(boards)?, given.take_flag("--all")?);
                ("find with boards as arguments", Self::FindArguments { boards, all })
            }
            ref numbers => {
                let (solutions, printer) = (solutions(numbers)?, printer(given)?);
                ("numbers as arguments", Self::Numbers { solutions, printer })
            }
        };
        arguments.refuse_unused(name)?;
        Ok(command)
    }
}

fn format(arguments: &mut Arguments, default: Format) -> Result<Format> {
    Ok(arguments.take_choice("--format", &Format::NAMES)?.unwrap_or(default))
}

fn printer(arguments: &mut Arguments) -> Result<Printer> {
    let format = format(arguments, Format::Digits)?;
    let symmetry = arguments.take_choice("--transform", &TRANSFORMS)?.unwrap_or(Symmetry::Identity);
    Ok(Printer::new(|solution| format.render(solution.transform(symmetry))))
}

fn solutions(operands: &[&str]) -> Result<Vec<Solution>> {
    if operands[0].starts_with(char::is_alphabetic) {
        let wanted = "list, count, boards, find or a solution number from 1 to 92";
        return Err(Error::Usage(expected(wanted, operands[0])));
    }
    operands.iter().map(|operand| number::solution(operand.trim()).map_err(Error::Usage)).collect()
}

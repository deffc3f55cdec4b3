//! The command line as plain data, checked in full before anything runs.

pub mod filter;
mod split;

use std::ffi::OsString;
use std::mem;
use std::path::{Path, PathBuf};

use eight_queens::characters::{is_blank, symbols, words};
use eight_queens::{Solution, Symmetry};

use self::filter::Filter;
use self::split::Arguments;
use crate::error::{Error, Result, expected};
use crate::input::boards::{Verdict, check_no_square_is_shared, parse_argument, verdict_on};
use crate::input::numbers;
use crate::output::format::Format;
use crate::output::printer::Style;

pub enum Command {
    Help,
    FindHelp,
    Version,
    Numbers { solutions: Vec<Solution>, style: Style },
    Judge { counted: bool, file: Option<PathBuf>, style: Style },
    List { filter: Filter, style: Style },
    Boards { filter: Filter, format: Format },
    Count { filter: Filter },
    Find(Find),
}

pub struct Find {
    /// If there are none, the boards are in the input.
    pub boards: Vec<(String, Verdict)>,
    pub file: Option<PathBuf>,
    pub all: bool,
    pub strict: bool,
    pub style: Style,
}

/// Each command takes the options that it uses, and any that are left over are an error.
pub fn parse(raw: impl Iterator<Item = OsString>) -> Result<Command> {
    let given = &mut Arguments::split(raw)?;
    let operands = mem::take(&mut given.operands);
    let operands: Vec<&str> = operands.iter().map(String::as_str).collect();
    if given.take_flag("--help")? || operands.first() == Some(&"help") {
        return Ok(if operands.contains(&"find") { Command::FindHelp } else { Command::Help });
    }
    if given.take_flag("--version")? {
        return Ok(Command::Version);
    }
    let (name, command) = match operands[..] {
        [] => {
            let (counted, file) = (!given.take_flag("--no-count")?, given.take_input()?);
            ("numbers from the input", Command::Judge { counted, file, style: style(given)? })
        }
        ["list"] => {
            let style = style(given)?;
            ("list", Command::List { filter: Filter::take_from(given)?, style })
        }
        ["boards"] if !given.take_all("--transform").is_empty() => {
            return Err(Error::Usage("boards does not take --transform, but list does".into()));
        }
        ["boards"] => {
            let format = format(given, Format::Board)?;
            ("boards", Command::Boards { filter: Filter::take_from(given)?, format })
        }
        ["count"] => ("count", Command::Count { filter: Filter::take_from(given)? }),
        [name @ ("list" | "boards" | "count"), extra, ..] => {
            let problem = expected(&format!("only options after {name}"), extra);
            let advice = filter::advice_on(&operands[1..], given).unwrap_or_default();
            return Err(Error::Usage(problem + &advice));
        }
        ["find", ref texts @ ..] => {
            let (name, file, strict) = match texts {
                [] => ("find", given.take_input()?, given.take_flag("--strict")?),
                _ => ("find with boards as arguments", None, false),
            };
            let format = format(given, Format::Number)?;
            let style = Style { format, symmetry: Symmetry::Identity };
            let (boards, all) = (boards(texts)?, given.take_flag("--all")?);
            (name, Command::Find(Find { boards, file, all, strict, style }))
        }
        ref numbers => {
            let solutions = numbers.iter().copied().map(solution).collect::<Result<_>>()?;
            ("numbers as arguments", Command::Numbers { solutions, style: style(given)? })
        }
    };
    given.refuse_unused(name)?;
    Ok(command)
}

fn format(arguments: &mut Arguments, default: Format) -> Result<Format> {
    Ok(arguments.take_parsed("--format")?.unwrap_or(default))
}

fn style(arguments: &mut Arguments) -> Result<Style> {
    let format = format(arguments, Format::Digits)?;
    let symmetry = arguments.take_parsed("--transform")?.unwrap_or(Symmetry::Identity);
    Ok(Style { format, symmetry })
}

fn solution(operand: &str) -> Result<Solution> {
    numbers::solution(operand.trim_matches(is_blank)).map_err(|problem| {
        let wanted = "list, count, boards, find or a solution number from 1 to 92";
        let is_name = operand.starts_with(char::is_alphabetic);
        advise(&if is_name { expected(wanted, operand) } else { problem }, operand)
    })
}

fn boards(operands: &[&str]) -> Result<Vec<(String, Verdict)>> {
    // The shell splits an unquoted board into its digits or squares.
    let is_piece = |text: &&str| words(text).count() == 1 && symbols(text).count() <= 2;
    let pieces = operands.iter().copied().filter(is_piece).count();
    let joined = operands.join(" ");
    let texts = if (pieces, operands.len()) == (8, 8) { &[&*joined] } else { operands };
    let advice = if pieces >= 4 && texts.len() > 1 { "; put quotes around each board" } else { "" };
    let board = |(position, &text): (u64, &&str)| {
        let verdict = parse_argument(verdict_on, text)
            .map_err(|problem| advise(&format!("board {position}: {problem}{advice}"), text))?;
        check_no_square_is_shared(text)
            .map_err(|problem| Error::Usage(format!("board {position}: {problem}")))?;
        Ok((text.into(), verdict))
    };
    (1..).zip(texts).map(board).collect()
}

/// Adds what an operand that could not be read may have been meant as.
fn advise(problem: &str, operand: &str) -> Error {
    Error::Usage(match Path::new(operand).metadata() {
        Ok(file) if !file.is_dir() => format!("{problem}; to read that file, put -i before it"),
        _ if verdict_on(operand).is_ok() => format!("{problem}; to number a board, use find"),
        _ => problem.into(),
    })
}

//! `--with`, `--without` and `--distinct`.

use std::path::PathBuf;

use eight_queens::characters::words;
use eight_queens::{Board, Square};

use crate::args::split::{Arguments, text};
use crate::error::{Error, Result, quote};
use crate::input::boards::parse_argument;

#[derive(Clone, Copy)]
pub enum Side {
    With,
    Without,
}

#[derive(Default)]
pub struct Filter {
    pub with: Board,
    pub without: Board,
    pub distinct: bool,
    /// The side whose squares are still to be read, from `file` or stdin.
    pub from_input: Option<Side>,
    pub file: Option<PathBuf>,
}

impl Filter {
    pub(super) fn take_from(arguments: &mut Arguments) -> Result<Self> {
        let mut filter = Self { distinct: arguments.take_flag("--distinct")?, ..Self::default() };
        for (name, side) in [("--with", Side::With), ("--without", Side::Without)] {
            for value in arguments.take_all(name) {
                if value != "-" {
                    parse_argument(str::parse, &text(&value))
                        .and_then(|squares| filter.add(side, squares))
                        .map_err(|problem| Error::Usage(format!("{name}: {problem}")))?;
                } else if filter.from_input.replace(side).is_some() {
                    return Err(Error::Usage("only one filter can be - for the input".into()));
                }
            }
        }
        if filter.from_input.is_some() {
            filter.file = arguments.take_input()?;
        } else if !arguments.take_all("--input").is_empty() {
            return Err(Error::Usage("--input has no effect unless a filter is -".into()));
        }
        Ok(filter)
    }

    pub fn add(&mut self, side: Side, squares: Board) -> Result<(), String> {
        match side {
            Side::With => self.with |= squares,
            Side::Without => self.without |= squares,
        }
        // More can match nothing, and most likely a grid was meant the other way round.
        match self.with.len() {
            0..=8 => Ok(()),
            count => Err(format!("expected at most eight squares with queens, found {count}")),
        }
    }
}

/// What a message adds if stray `operands` are a filter's squares, as in `--with a1 g2`.
pub(super) fn advice_on(operands: &[&str], arguments: &mut Arguments) -> Option<String> {
    let values = [arguments.take_all("--with"), arguments.take_all("--without")].concat();
    let spaced = format!("{} {}", text(values.first()?), operands.join(" "));
    let squares: Vec<&str> = words(&spaced).collect();
    if squares.iter().any(|square| square.parse::<Square>().is_err()) {
        return None;
    }
    // With several filters, nothing shows whose they are.
    let example = if values.len() == 1 { &squares.join(",") } else { "a1,g2" };
    Some(format!("; join a filter's squares with commas, as in {}", quote(example)))
}

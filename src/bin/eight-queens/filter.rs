//! Chooses solutions by `--with`, `--without` and `--distinct`.

use std::path::PathBuf;

use eight_queens::{Board, SolutionSet};

use crate::arguments::{Arguments, text};
use crate::entry::{Entry, parse_argument};
use crate::error::{Error, Result, expected};
use crate::input::Input;
use crate::output::Output;

#[derive(Clone, Copy)]
enum Side {
    With,
    Without,
}

#[derive(Default)]
pub struct Filter {
    with: Board,
    without: Board,
    distinct: bool,
    /// The side whose squares are still to be read from the input.
    pending: Option<Side>,
    file: Option<PathBuf>,
}

impl Filter {
    pub fn take_from(arguments: &mut Arguments) -> Result<Self> {
        let mut filter = Self { distinct: arguments.take_flag("--distinct")?, ..Self::default() };
        for (name, side) in [("--with", Side::With), ("--without", Side::Without)] {
            for value in arguments.take_all(name) {
                if value != "-" {
                    parse_argument(str::parse, &text(&value))
                        .and_then(|squares| filter.add(side, squares))
                        .map_err(|problem| Error::Usage(format!("{name}: {problem}")))?;
                } else if filter.pending.replace(side).is_some() {
                    return Err(Error::Usage("only one filter can be - for the input".into()));
                }
            }
        }
        if filter.pending.is_some() {
            filter.file = arguments.take_input()?;
        } else if !arguments.take_all("--input").is_empty() {
            return Err(Error::Usage("--input has no effect unless a filter is -".into()));
        }
        Ok(filter)
    }

    pub fn choose(mut self, output: &mut Output) -> Result<SolutionSet> {
        if let Some(side) = self.pending {
            let input = Input::open(self.file.as_deref(), "squares or a grid", output)?;
            self.read(side, input, output)?;
        }
        let chosen = SolutionSet::ALL.containing(self.with).avoiding(self.without);
        Ok(if self.distinct { chosen.distinct() } else { chosen })
    }

    /// Reads squares on any number of lines, or one grid.
    fn read(&mut self, side: Side, mut input: Input, output: &mut Output) -> Result<()> {
        let (mut entries, mut any_grid) = (0_u64, false);
        while let Some(entry) = Entry::read(str::parse, &mut input, output)? {
            entries += 1;
            any_grid |= entry.is_grid();
            let added = if any_grid && entries > 1 {
                Err(expected("either squares or one grid, and no more", &entry.text))
            } else {
                self.add(side, entry.value)
            };
            added.map_err(|problem| Error::Input { line: entry.position, problem })?;
        }
        if entries == 0 { Err(input.nothing_but_space("squares or a grid")) } else { Ok(()) }
    }

    fn add(&mut self, side: Side, squares: Board) -> Result<(), String> {
        match side {
            Side::With => self.with.extend(squares),
            Side::Without => self.without.extend(squares),
        }
        // More can match nothing, and most likely a grid was meant the other way round.
        match self.with.len() {
            0..=8 => Ok(()),
            count => Err(format!("expected at most eight squares with queens, found {count}")),
        }
    }
}

//! Boards from arguments and from the input, where each is one line or the eight of a grid.

use std::str::FromStr;

use eight_queens::{NotASolution, ParseError};

use crate::error::{Error, Result, expected};
use crate::input::Input;
use crate::output::Output;

const MAX_LINE_BYTES: usize = 4096;

/// A board that could be read, as a `Board` or a `Solution`.
pub struct Entry<T> {
    /// Its first line in the input, or its place among the arguments.
    pub position: u64,
    pub text: String,
    pub value: Result<T, NotASolution>,
}

impl<T: FromStr<Err = ParseError>> Entry<T> {
    pub fn from_argument(position: u64, text: String) -> Result<Self, String> {
        if text.trim().is_empty() {
            return Err(expected("a board", &text));
        }
        text.split(['\n', '\r']).try_for_each(check_length)?;
        let value = parse(&text).map_err(|error| error.to_string())?;
        Ok(Self { position, text, value })
    }

    /// Reads no further than the board's last line end, so that it can be answered at once.
    pub fn read(input: &mut Input, output: &mut Output) -> Result<Option<Self>> {
        let Some((position, mut text)) = read_line(input, output)? else { return Ok(None) };
        let mut line = position;
        loop {
            let error = match parse(&text) {
                Ok(value) => return Ok(Some(Self { position, text, value })),
                Err(error) => error,
            };
            let more = if error.is_incomplete() { read_line(input, output)? } else { None };
            let Some((row_line, row)) = more else {
                let mut problem = error.to_string();
                if line != position {
                    problem = format!("{problem} (the grid starts on line {position})");
                }
                return Err(Error::Input { line, problem });
            };
            line = row_line;
            text.extend(["\n", &row]);
        }
    }

    pub fn is_grid(&self) -> bool {
        self.text.trim().contains(['\n', '\r'])
    }
}

/// The outer error is for unreadable text, and the inner for a board that is no solution.
fn parse<T: FromStr<Err = ParseError>>(text: &str) -> Result<Result<T, NotASolution>, ParseError> {
    match T::from_str(text) {
        Ok(value) => Ok(Ok(value)),
        Err(error) => error.not_a_solution().map(Err).ok_or(error),
    }
}

/// The next line that is not blank, and its number.
fn read_line(input: &mut Input, output: &mut Output) -> Result<Option<(u64, String)>> {
    let mut text = String::new();
    let mut line = input.line();
    loop {
        match input.next(output)? {
            Some('\n') | None if !text.trim().is_empty() => return Ok(Some((line, text))),
            None => return Ok(None),
            Some('\n') => {
                text.clear();
                line = input.line();
            }
            Some(next) => {
                text.push(next);
                check_length(&text).map_err(|problem| Error::Input { line, problem })?;
            }
        }
    }
}

fn check_length(line: &str) -> Result<(), String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(expected(&format!("a line of at most {MAX_LINE_BYTES} bytes"), line));
    }
    Ok(())
}

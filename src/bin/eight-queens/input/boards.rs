//! Boards from arguments and from the input, where each is one line or the eight of a grid.

use eight_queens::{NotASolution, ParseError, Solution};

use crate::error::{Error, Result, expected};
use crate::input::Input;
use crate::tokens::words;

const MAX_LINE_BYTES: usize = 4096;

type Parse<T> = fn(&str) -> Result<T, ParseError>;

/// What a readable board turned out to be.
pub type Verdict = Result<Solution, NotASolution>;

pub fn judge(text: &str) -> Result<Verdict, ParseError> {
    match text.parse::<Solution>() {
        Ok(solution) => Ok(Ok(solution)),
        Err(error) => error.not_a_solution().map(Err).ok_or(error),
    }
}

/// A board's text, and what was made of it.
pub struct Entry<T> {
    /// Its first line in the input, or its place among the arguments.
    pub position: u64,
    pub text: String,
    pub value: T,
}

impl<T> Entry<T> {
    /// Reads no further than the board's last line end, so that it can be answered at once.
    pub fn read(parse: Parse<T>, input: &mut Input) -> Result<Option<Self>> {
        let Some((position, mut text)) = read_line(input)? else { return Ok(None) };
        let mut line = position;
        let error = loop {
            match parse(&text) {
                Ok(value) => return Ok(Some(Self { position, text, value })),
                Err(error) if error.is_incomplete() => {
                    let Some((row_line, row)) = read_line(input)? else { break error };
                    line = row_line;
                    text.extend(["\n", &row]);
                }
                Err(error) => break error,
            }
        };
        let mut problem = error.to_string();
        if line != position {
            problem = format!("{problem} (the grid starts on line {position})");
        }
        Err(Error::Input { line, problem })
    }

    pub fn is_grid(&self) -> bool {
        self.text.trim().contains(['\n', '\r'])
    }
}

/// Holds an argument to the same rules as the input.
pub fn parse_argument<T>(parse: Parse<T>, text: &str) -> Result<T, String> {
    if words(text).next().is_none() {
        return Err(expected("a board", text));
    }
    text.split(['\n', '\r']).try_for_each(check_length)?;
    parse(text).map_err(|error| error.to_string())
}

/// The next line that is not blank, and its number.
fn read_line(input: &mut Input) -> Result<Option<(u64, String)>> {
    let mut text = String::new();
    loop {
        let line = input.line();
        let more = input.read_until(|_| false, MAX_LINE_BYTES, &mut text)?;
        check_length(&text).map_err(|problem| Error::Input { line, problem })?;
        if words(&text).next().is_some() {
            return Ok(Some((line, text)));
        }
        if !more {
            return Ok(None);
        }
        text.clear();
    }
}

fn check_length(line: &str) -> Result<(), String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(expected(&format!("a line of at most {MAX_LINE_BYTES} bytes"), line));
    }
    Ok(())
}

//! How a number is spelled, on the command line and in the input alike.

use eight_queens::Solution;

use crate::error::{Error, Result, expected};
use crate::input::Input;

const MAX_CHARS: usize = 64;
const MAX_BYTES: usize = 4 * MAX_CHARS;

/// The input as numbers between white space.
pub struct Numbers<'a> {
    pub input: Input<'a>,
    /// The word read last, and its line.
    word: String,
    pub line: u64,
}

impl<'a> Numbers<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self { input, word: String::new(), line: 1 }
    }

    /// Reads and parses the next word, and the one white space character that ends it.
    pub fn next<T>(&mut self, parse: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>> {
        self.word.clear();
        while self.word.is_empty() {
            self.line = self.input.line();
            let more = self.input.read_until(char::is_whitespace, MAX_BYTES, &mut self.word)?;
            if !more && self.word.is_empty() {
                return Ok(None);
            }
        }
        parse(&self.word).map(Some).map_err(|problem| Error::Input { line: self.line, problem })
    }
}

pub fn solution(word: &str) -> Result<Solution, String> {
    parse(word, "a solution number from 1 to 92", |number| {
        Solution::from_number(number.try_into().ok()?)
    })
}

pub fn count(word: &str) -> Result<u64, String> {
    parse(word, "a count (a whole number below 2^64)", Some)
}

fn parse<T>(word: &str, wanted: &str, check: impl Fn(u64) -> Option<T>) -> Result<T, String> {
    if word.chars().count() > MAX_CHARS {
        return Err(expected(&format!("{wanted} in at most {MAX_CHARS} characters"), word));
    }
    // `u64` takes just the spellings that we do: ASCII digits after an optional `+`.
    word.parse().ok().and_then(check).ok_or_else(|| {
        let mut problem = expected(wanted, word);
        if word.contains([',', ';']) {
            problem += "; write digits only, and separate numbers with spaces or line ends";
        }
        problem
    })
}

//! How a number is spelled, on the command line and in the input alike.

use eight_queens::Solution;
use eight_queens::characters::is_blank;

use crate::error::{Error, Result, expected};
use crate::input::Input;

const MAX_CHARS: usize = 64;
const MAX_BYTES: usize = 4 * MAX_CHARS;

/// The input as numbers between white space.
pub struct Numbers<'a> {
    pub input: Input<'a>,
    /// The line of the number read last.
    pub line: u64,
    word: String,
}

impl<'a> Numbers<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self { input, line: 1, word: String::new() }
    }

    /// Reads and parses the next word, and waits for no more than the white space that ends it.
    #[inline]
    pub fn next<T>(&mut self, parse: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>> {
        let word = if let Some((line, word)) = self.input.ascii_word() {
            self.line = line;
            word
        } else if self.read_word()? {
            trim(&self.word)
        } else {
            return Ok(None);
        };
        parse(word).map(Some).map_err(|problem| Error::Input { line: self.line, problem })
    }

    fn read_word(&mut self) -> Result<bool> {
        let mut more = true;
        self.word.clear();
        while more && self.word.chars().all(is_blank) {
            self.word.clear();
            self.line = self.input.line;
            more = self.input.read_until(char::is_whitespace, MAX_BYTES, &mut self.word)?;
        }
        Ok(!self.word.chars().all(is_blank))
    }
}

/// Takes invisible characters off a word's ends. Inside one they stay, to be refused: `1`, a
/// byte-order mark and `2` could be one number or two. So do the ends of a word that was cut.
fn trim(word: &str) -> &str {
    if word.len() > MAX_BYTES { word } else { word.trim_matches(is_blank) }
}

#[inline]
pub fn solution(word: &str) -> Result<Solution, String> {
    let solution = parse(word).and_then(|number| Solution::from_number(number.try_into().ok()?));
    solution.ok_or_else(|| complaint("a solution number from 1 to 92", word))
}

#[inline]
pub fn count(word: &str) -> Result<u64, String> {
    parse(word).ok_or_else(|| complaint("a count (a whole number below 2^64)", word))
}

#[inline]
fn parse(word: &str) -> Option<u64> {
    // `u64` takes just the spellings that we do: ASCII digits after an optional `+`.
    word.parse().ok().filter(|_| word.len() <= MAX_CHARS)
}

#[cold]
fn complaint(wanted: &str, word: &str) -> String {
    if word.chars().count() > MAX_CHARS {
        expected(&format!("{wanted} in at most {MAX_CHARS} characters"), word)
    } else if word.contains([',', ';']) {
        expected(wanted, word)
            + "; write digits only, and separate numbers with spaces or line ends"
    } else {
        expected(wanted, word)
    }
}

//! How a number is spelled, on the command line and in the input alike.

use eight_queens::Solution;

use crate::error::expected;

pub const MAX_CHARS: usize = 64;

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
    let problem = if word.chars().count() > MAX_CHARS {
        expected(&format!("{wanted} in at most {MAX_CHARS} characters"), word)
    } else {
        expected(wanted, word)
    };
    if !word.is_ascii() {
        // An input method types `９２` and `1，92`, which look right.
        problem + "; write ASCII digits, separated by spaces or line ends"
    } else if word.contains([',', ';']) {
        problem + "; write digits only, and separate numbers with spaces or line ends"
    } else {
        problem
    }
}

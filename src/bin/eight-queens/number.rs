//! How a number is spelled, on the command line and in the input alike.

use eight_queens::Solution;

use crate::error::expected;

pub const MAX_CHARS: usize = 64;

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

//! Tells a solver's time from a board, by the unit after it.
//!
//! | Text | Starts with a time |
//! |---|---|
//! | `5285656 ns`, `5285656[µs]` | yes |
//! | `15863724 ns`, `158637243 ms` | no, since a solution is in it |
//! | `15863721, ms`, `15863721 ms=3` | no, since the unit belongs to another field |
//! | `15863721 ms 3` | yes, unless `ms` follows a solution anywhere in the input |
//!
//! No spelling tells the board in `15863721 seconds elapsed: 3` from the time in
//! `15863721 ns Solutions: 92`. But a solver prints the same word after its right boards as after
//! its wrong ones, so the input does, with [hindsight](super::hindsight). A solver that spaces its
//! columns prints no board that looks like a time, so only eight digits in one word count.

use eight_queens::characters::is_blank;

use super::hindsight::Hindsight;
use super::spelling::split_after_digits;
use crate::error::{Error, Result, quote};
use crate::input::boards::is_solution;

/// A shorter number is text already, or else a single column or cell.
const MIN_DIGITS: usize = 7;
/// Eight columns, and one too many.
const MAX_DIGITS_IN_A_BOARD: usize = 9;
/// Micro is written with the micro sign or with the Greek letter, which look alike.
const PREFIXES: [&str; 9] = ["", "m", "milli", "u", "\u{B5}", "\u{3BC}", "micro", "n", "nano"];
const SECONDS: [&str; 5] = ["s", "sec", "secs", "second", "seconds"];

/// A number that passes for a time.
#[derive(Clone)]
pub struct Time {
    number: String,
    unit: String,
}

#[derive(Default)]
pub struct Timing {
    /// Each word counts alone, since boards with `ms_elapsed=3` may end with a total in `ns`.
    units: Hindsight<String>,
}

impl Timing {
    /// The time that `text` starts with, as far as the input has shown.
    pub fn time_at(&self, text: &str) -> Option<Time> {
        let (number, unit) = number_and_unit(text)?;
        let is_time = !has_solution(number) && !self.units.has_board_with(&unit);
        is_time.then(|| Time { number: number.into(), unit })
    }

    pub fn note_skipped(&mut self, line: u64, time: Time) {
        if time.number.len() <= MAX_DIGITS_IN_A_BOARD {
            self.units.note_text(time.unit, line, &time.number);
        }
    }

    /// If `text` starts with a solution, the word after it is no unit, and never was one.
    pub fn learn_from(&mut self, line: u64, text: &str) -> Result<()> {
        let after_solution = number_and_unit(text).filter(|(number, _)| is_solution(number));
        let Some((_, word)) = after_solution else { return Ok(()) };
        self.units.note_board(word.clone()).map_err(|time| Error::Input {
            line: time.line,
            problem: format!(
                "{} may be a board and no time, since {} also follows a solution on line {line}",
                time.quoted,
                quote(&word),
            ),
        })
    }
}

/// Whether `text` starts with a long number and a unit, whatever that number is.
pub fn starts_like_time(text: &str) -> bool {
    number_and_unit(text).is_some()
}

/// The long number that `text` starts with, and its unit in small letters.
fn number_and_unit(text: &str) -> Option<(&str, String)> {
    let (number, rest) = split_after_digits(text);
    if number.len() < MIN_DIGITS {
        return None;
    }
    Some((number, leading_unit(rest)?))
}

fn leading_unit(text: &str) -> Option<String> {
    let text = text.trim_start_matches(is_blank).trim_start_matches(['(', '[']);
    // Stopping at a digit keeps a long word with many numbers from being read once for each.
    let rest = text.trim_start_matches(char::is_alphabetic);
    let word = text[..text.len() - rest.len()].to_ascii_lowercase();
    let mut names = PREFIXES.iter().filter_map(|prefix| word.strip_prefix(prefix));
    let is_unit = names.any(|name| SECONDS.contains(&name));
    let is_label = rest.starts_with(char::is_numeric)
        || rest.trim_start_matches(is_blank).starts_with([':', '=']);
    (is_unit && !is_label).then_some(word)
}

fn has_solution(digits: &str) -> bool {
    (8..=digits.len()).any(|end| is_solution(&digits[end - 8..end]))
}

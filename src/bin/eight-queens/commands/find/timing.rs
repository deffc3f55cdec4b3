//! Tells a solver's time from a board, by the unit after it.
//!
//! | Text | Starts with a time |
//! |---|---|
//! | `5285656 ns`, `5285656[µs]` | yes |
//! | `15863724 ns`, `158637243 ms` | no, since a solution is in it |
//! | `15863721, ms`, `15863721 ms=3` | no, since the unit belongs to another field |
//! | `15863721 ms 3` | yes, until a solution has been followed by `ms` |
//!
//! No spelling tells the board in `15863721 seconds elapsed: 3` from the time in
//! `15863721 ns Solutions: 92`. But a solver prints the same word after its right boards as after
//! its wrong ones, so the input does.

use std::collections::BTreeSet;

use eight_queens::characters::is_blank;

use super::spelling::split_after_digits;
use crate::input::boards::is_solution;

/// A shorter number is text already, or else a single column or cell.
const MIN_DIGITS: usize = 7;
/// Micro is written with the micro sign or with the Greek letter, which look alike.
const PREFIXES: [&str; 9] = ["", "m", "milli", "u", "\u{B5}", "\u{3BC}", "micro", "n", "nano"];
const SECONDS: [&str; 5] = ["s", "sec", "secs", "second", "seconds"];

#[derive(Default)]
pub struct Timing {
    /// Each word counts alone, since boards with `ms_elapsed=3` may end with a total in `ns`.
    units_after_solutions: BTreeSet<String>,
}

impl Timing {
    /// Whether `text` starts with a time. If it starts with a solution, its unit is remembered.
    pub fn starts_with_time(&mut self, text: &str) -> bool {
        let Some((number, unit)) = number_and_unit(text) else { return false };
        if has_solution(number) {
            self.units_after_solutions.insert(unit);
            return false;
        }
        let is_eight_columns = number.len() == 8 && !number.contains('9');
        !(is_eight_columns && self.units_after_solutions.contains(&unit))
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

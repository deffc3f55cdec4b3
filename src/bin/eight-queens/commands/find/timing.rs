//! Tells a solver's time from a board, by the unit after it.
//!
//! | Text | Starts with a time |
//! |---|---|
//! | `5285656 ns`, `5285656[µs]` | yes |
//! | `15863724 ns`, `158637243 ms` | no, since a solution is in it |
//! | `15863721, ms`, `15863721 ms=3` | no, since the unit belongs to another field |

use eight_queens::characters::is_blank;

use super::spelling::split_after_digits;
use crate::input::boards::is_solution;

/// A shorter number is text already, or else a single column or cell.
const MIN_DIGITS: usize = 7;
/// Micro is written with the micro sign or with the Greek letter, which look alike.
const PREFIXES: [&str; 9] = ["", "m", "milli", "u", "\u{B5}", "\u{3BC}", "micro", "n", "nano"];
const SECONDS: [&str; 5] = ["s", "sec", "secs", "second", "seconds"];

pub fn starts_with_time(text: &str) -> bool {
    let (number, rest) = split_after_digits(text);
    number.len() >= MIN_DIGITS && starts_with_unit(rest) && !has_solution(number)
}

fn starts_with_unit(text: &str) -> bool {
    let text = text.trim_start_matches(is_blank).trim_start_matches(['(', '[']);
    // Stopping at a digit keeps a long word with many numbers from being read once for each.
    let rest = text.trim_start_matches(char::is_alphabetic);
    let word = text[..text.len() - rest.len()].to_ascii_lowercase();
    let mut names = PREFIXES.iter().filter_map(|prefix| word.strip_prefix(prefix));
    let is_label = rest.starts_with(char::is_numeric)
        || rest.trim_start_matches(is_blank).starts_with([':', '=']);
    names.any(|name| SECONDS.contains(&name)) && !is_label
}

fn has_solution(digits: &str) -> bool {
    (8..=digits.len()).any(|end| is_solution(&digits[end - 8..end]))
}

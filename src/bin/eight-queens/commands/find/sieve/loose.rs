//! Watches the text that is skipped, and refuses what may be a damaged board.

use eight_queens::characters::words;

use crate::commands::find::spelling::{TOO_LOOSE, is_item};
use crate::error::quote;
use crate::input::boards::is_solution;

/// What was skipped since the last line end or board.
#[derive(Default)]
pub struct Loose {
    /// How many words were single digits or squares.
    items: usize,
    /// The last eight digits, whatever stood between them.
    last_digits: String,
}

impl Loose {
    /// Passes over `text`, or says why that is not safe.
    pub fn add(&mut self, text: &str, written: &str) -> Result<(), String> {
        self.items += words(text).filter(|word| is_item(word)).count();
        let sign = if self.items >= TOO_LOOSE {
            "four or more loose digits or squares"
        } else if self.completes_a_solution(text) {
            "digits that spell a solution"
        } else if written.matches("-1").count() >= 8 {
            "eight columns of -1"
        } else {
            return Ok(());
        };
        Err(format!("expected a whole board or none, found {sign} in {}", quote(written)))
    }

    /// As `3724` does after `1586`, or as two boards do that have run together.
    fn completes_a_solution(&mut self, text: &str) -> bool {
        for digit in text.chars().filter(char::is_ascii_digit) {
            if self.last_digits.len() == 8 {
                self.last_digits.remove(0);
            }
            self.last_digits.push(digit);
            if self.last_digits.len() == 8 && is_solution(&self.last_digits) {
                return true;
            }
        }
        false
    }
}

//! Watches skipped text for what is left of a board.

use eight_queens::characters::words;

use super::spelling::is_item;
use crate::error::quote;
use crate::input::boards::verdict_on;

/// This many loose digits or squares on a line may be a damaged board.
pub const TOO_LOOSE: usize = 4;

/// What was skipped since the last line end or board.
#[derive(Default)]
pub struct Loose {
    items: usize,
    last_digits: String,
}

impl Loose {
    /// Passes over `text`, or says why that is not safe.
    pub fn add(&mut self, text: &str) -> Result<(), String> {
        self.items += words(text).filter(|word| is_item(word)).count();
        // As in `1586 3724`, or where two boards have run together.
        let spells_a_solution = text.chars().filter(char::is_ascii_digit).any(|digit| {
            self.last_digits.drain(..self.last_digits.len() / 8);
            self.last_digits.push(digit);
            self.last_digits.len() == 8 && matches!(verdict_on(&self.last_digits), Ok(Ok(_)))
        });
        let sign = match self.items {
            TOO_LOOSE.. => "four or more loose digits or squares",
            _ if spells_a_solution => "digits that spell a solution",
            _ => return Ok(()),
        };
        Err(format!("expected a whole board or none, found {sign}, ending with {}", quote(text)))
    }
}

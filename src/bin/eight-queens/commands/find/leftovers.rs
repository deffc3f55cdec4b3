//! Watches what is not read as a board: it refuses what may be a damaged one, and samples the rest.

use eight_queens::characters::{closer, is_bracket, words};

use super::spelling::{TOO_LOOSE, integer, is_item};
use crate::error::{expected, quote};
use crate::input::boards::verdict_on;

/// What was skipped since the last line end or board.
#[derive(Default)]
pub struct Loose {
    items: usize,
    last_digits: String,
}

impl Loose {
    /// Passes over `text`, or says why that is not safe.
    pub fn add(&mut self, text: &str, written: &str) -> Result<(), String> {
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
            _ if written.matches("-1").count() >= 8 => "eight columns of -1",
            _ => return Ok(()),
        };
        Err(format!("expected a whole board or none, found {sign} in {}", quote(written.trim())))
    }
}

/// A list in brackets, for as long as it holds only integers. Pairs in a row count as one list.
#[derive(Default)]
pub struct List {
    pub is_open: bool,
    pairs: usize,
    pub entries: usize,
    /// How many entries are on the board or just off it.
    near: usize,
    /// The first entry that is more than one digit.
    odd: Option<String>,
}

impl List {
    /// Takes text up to a bracket or a line end. Refuses an entry that spoils a row or a board.
    pub fn add(&mut self, group: &str) -> Result<(), String> {
        for word in words(group) {
            let Some(entry) = integer(word).filter(|_| self.is_open) else {
                *self = Self::default();
                break;
            };
            self.entries += 1;
            self.near += usize::from(matches!(entry, -1..=10));
            self.odd = self.odd.take().or_else(|| (word.len() > 1).then(|| word.into()));
        }
        let is_pair = self.entries == 2 && self.near > 0;
        if group.ends_with(|last| closer(last).is_some()) {
            let pairs = if is_pair && !self.is_open { self.pairs + 1 } else { 0 };
            let odd = self.odd.take().filter(|_| pairs > 0);
            *self = Self { is_open: true, pairs, entries: 0, near: 0, odd };
            return Ok(());
        }
        self.is_open &= !group.ends_with(is_bracket);
        let is_board = self.near >= TOO_LOOSE || self.pairs >= 7 && is_pair;
        // A list may hold a row or a board on each line. Up to ten are a row between its numbers.
        let has_spare = !self.is_open && self.near > 10 && self.near % 8 != 0;
        let odd = self.odd.as_deref().filter(|_| is_board).or(has_spare.then_some(group.trim()));
        odd.map_or(Ok(()), |odd| Err(expected("a list of eight single digits", odd)))
    }
}

//! Watches the text that is skipped, and refuses what may be a damaged board.

use eight_queens::characters::words;

use super::quotation::Quotation;
use crate::commands::find::spelling::{MAX_LOOSE_ITEMS, before_dots, is_item};
use crate::error::{excerpt, quote};
use crate::input::boards::is_solution;

/// Why it is not safe to skip some text.
pub struct Damage {
    fault: Fault,
    /// What was picked out of the text, so the input need not have it in this form.
    evidence: String,
    first_line: u64,
}

enum Fault {
    /// `answer: 1 5 8 6 3 7 2`
    LooseItems,
    /// `1.0 5.0 8.0 nan 3.0`, if a board is in [decimals](crate::commands::find::decimals) too.
    LooseDecimals,
    /// `1586 3724`, or two boards that have run together.
    SpelledSolution,
    /// `0 4 -1 -1 -1 -1 -1 -1`, from a solver that left columns unset.
    UnsetColumns,
}

impl Damage {
    pub fn of_decimals(first_line: u64, evidence: String) -> Self {
        Self { fault: Fault::LooseDecimals, evidence, first_line }
    }

    /// The message for `line`. The evidence is left out if a quote of the line has it all.
    pub fn explain(&self, line: u64, quotation: &Quotation) -> String {
        if let Some(whole_line) = quotation.whole_line(self.first_line) {
            return self.explain_in(whole_line);
        }
        let start = quote(quotation.start_of_line(line));
        format!("{} ({}); the line starts {start}", self.problem(), quote(&self.evidence))
    }

    pub fn explain_in(&self, text: &str) -> String {
        format!("{} in {}", self.problem(), quote(text))
    }

    fn problem(&self) -> String {
        let fault = match self.fault {
            Fault::LooseItems => "four or more loose digits or squares",
            Fault::LooseDecimals => "four or more loose columns in decimals",
            Fault::SpelledSolution => "digits that spell a solution",
            Fault::UnsetColumns => "eight columns with -1 among them",
        };
        format!("expected a whole board or none, found {fault}")
    }
}

/// What was skipped since the last line end or board.
#[derive(Clone, Default)]
pub struct Loose {
    first_line: Option<u64>,
    /// How many words were single digits or squares.
    items: usize,
    /// How many columns were in words with a `-1`, or came after one and before dots.
    with_unset: usize,
    /// The text that those two have counted.
    counted: String,
    /// The last eight digits, whatever stood between them.
    last_digits: String,
}

impl Loose {
    /// Passes over `text`, which starts on `line`.
    pub fn add(&mut self, line: u64, text: &str) -> Result<(), Damage> {
        let first_line = *self.first_line.get_or_insert(line);
        let items = words(text).filter(|word| is_item(word)).count();
        let bare = before_dots(text);
        let ends_unset_columns = self.with_unset > 0 && items == 0 && is_item(bare);
        let with_unset = columns_with_unset(bare) + usize::from(ends_unset_columns);
        if items + with_unset > 0 {
            self.items += items;
            self.with_unset += with_unset;
            self.counted.extend([" ", excerpt(text)]);
        }
        let (fault, evidence) = if self.items > MAX_LOOSE_ITEMS {
            (Fault::LooseItems, &self.counted)
        } else if self.completes_a_solution(text) {
            (Fault::SpelledSolution, &self.last_digits)
        } else if self.items + self.with_unset >= 8 {
            (Fault::UnsetColumns, &self.counted)
        } else {
            return Ok(());
        };
        Err(Damage { fault, evidence: evidence.trim().into(), first_line })
    }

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

/// How many columns are in a word that has `-1`: one in `-1` and `-1.0`, and eight in
/// `047-1-1-1-1-1`. Fewer count only if nothing else is glued on, so `2026-12` has none.
/// No column is 9, so neither has `26-12-1999`.
fn columns_with_unset(word: &str) -> usize {
    let word = word.strip_suffix(".0").unwrap_or(word);
    let unset = word.matches("-1").count();
    let digits = word.bytes().filter(|digit| matches!(digit, b'0'..=b'8')).count();
    if unset == 0 || word.len() != digits + unset {
        return 0;
    }
    let is_only_unset = digits == unset;
    if is_only_unset || digits == 8 && !is_date(word) { digits } else { 0 }
}

/// From October on, a date such as `2026-10-11` can be read as eight columns.
fn is_date(word: &str) -> bool {
    word.starts_with("20") && word.split('-').map(str::len).eq([4, 2, 2])
}

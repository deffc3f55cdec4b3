//! Tells columns that were saved as decimals from statistics.
//!
//! | Line | It is |
//! |---|---|
//! | `[0. 4. 7. 5. 2. 6. 1. 3.]` | a board, since exactly eight columns follow one another |
//! | `1.0 0.0 0.0 0.0 0.0 0.0 0.0 0.0` | a row of a grid, for the same reason |
//! | `0.25 1.0 2.0 4.0 10.0` | text, since only three are columns |
//! | `[0. 4. 7. nan 2. 6. 1. 3.]` | text, but refused if any board in the input is in decimals |
//!
//! By itself the last could be either, so it takes [hindsight](super::hindsight).

use std::iter;

use eight_queens::characters::{is_bracket, words};

use super::hindsight::Hindsight;
use super::spelling::{
    MAX_LOOSE_ITEMS, before_dots, offset_of, split_after_digits, split_at_signs,
};
use crate::error::{Error, Result, excerpt};

/// A ninth decimal shows that a run is no board, so it need not grow without end.
const MAX_IN_A_RUN: usize = 9;

/// A number with a point: `4.`, `4.0` or `-0.25`.
struct Decimal<'a> {
    whole: &'a str,
    /// With its point.
    fraction: &'a str,
}

impl<'a> Decimal<'a> {
    fn of(word: &'a str) -> Option<Self> {
        let (digits, fraction) = split_after_digits(word.strip_prefix('-').unwrap_or(word));
        let (_, rest) = split_after_digits(fraction.strip_prefix('.')?);
        let whole = &word[..offset_of(fraction, word)];
        (!digits.is_empty() && rest.is_empty()).then_some(Self { whole, fraction })
    }

    /// The same, but dots may follow: `4.0.` or `4...`.
    fn before_dots(word: &'a str) -> Option<Self> {
        let bare = before_dots(word);
        // The first dot of `4...` is its point.
        let with_first_dot = word.get(..=bare.len());
        Self::of(bare).or_else(|| Self::of(with_first_dot?))
    }

    /// Whether it is one digit with no fraction, or the `-1` of a column that was never set.
    fn is_column(&self) -> bool {
        let is_whole = self.fraction.trim_end_matches('0') == ".";
        is_whole && (self.whole.len() == 1 || self.whole == "-1")
    }
}

/// Whether a word is a column in decimals, with or without dots after it.
pub fn is_column(word: &str) -> bool {
    Decimal::before_dots(word).is_some_and(|decimal| decimal.is_column())
}

/// Whether a line has a board or a row in decimals.
pub fn has_board(line: &str) -> bool {
    runs_of_eight_columns(line).next().is_some()
}

/// The line with its boards and rows in integers, if it has any in decimals.
pub fn without_fractions(line: &str) -> Option<String> {
    let mut text = String::new();
    let mut rest = line;
    for Decimal { fraction, .. } in runs_of_eight_columns(line).flatten() {
        let (before, from_point) = rest.split_at(offset_of(fraction, rest));
        text.push_str(before);
        rest = &from_point[fraction.len()..];
    }
    (!text.is_empty()).then(|| text + rest)
}

fn runs_of_eight_columns(line: &str) -> impl Iterator<Item = Vec<Decimal<'_>>> {
    // Few lines have eight points, and the others are spared the search.
    let searched = if line.matches('.').nth(7).is_some() { line } else { "" };
    let are_columns = |run: &Vec<Decimal>| run.len() == 8 && run.iter().all(Decimal::is_column);
    searched.split(is_bracket).flat_map(runs).filter(are_columns)
}

/// Any decimal lengthens a run, so that no eight are picked out of statistics.
fn runs(text: &str) -> impl Iterator<Item = Vec<Decimal<'_>>> {
    let mut decimals = words(text).flat_map(split_at_signs).map(Decimal::of).peekable();
    iter::from_fn(move || {
        decimals.peek()?;
        let mut run = Vec::new();
        while let Some(Some(decimal)) = decimals.next() {
            if run.len() < MAX_IN_A_RUN {
                run.push(decimal);
            }
        }
        Some(run)
    })
}

/// Watches the columns in decimals that are outside any board.
#[derive(Default)]
pub struct LooseDecimals {
    /// The first few on this line. A board or a bracket between them makes no difference.
    on_this_line: Vec<String>,
    has_board_on_this_line: bool,
    /// All decimals count as one feature, however many zeros they have.
    decimals: Hindsight<()>,
}

impl LooseDecimals {
    pub fn start_line(&mut self) {
        self.on_this_line.clear();
        self.has_board_on_this_line = false;
    }

    /// Whether `word` is a decimal, with or without dots, on the line of a board in decimals.
    pub fn is_beside_board(&self, word: &str) -> bool {
        self.has_board_on_this_line && Decimal::before_dots(word).is_some()
    }

    /// Passes over a `word` on `line`, whose start is `written`. Fails with the line's columns so
    /// far, if they are a damaged board.
    pub fn add(&mut self, word: &str, line: u64, written: &str) -> Result<(), String> {
        if !is_column(word) || self.are_half_a_board() {
            return Ok(());
        }
        self.on_this_line.push(excerpt(word).into());
        if !self.are_half_a_board() {
            return Ok(());
        }
        if self.decimals.has_board_with(&()) {
            return Err(self.on_this_line.join(" "));
        }
        self.decimals.note_text((), line, written);
        Ok(())
    }

    fn are_half_a_board(&self) -> bool {
        self.on_this_line.len() > MAX_LOOSE_ITEMS
    }

    /// A board in decimals is on `line`, so loose columns are no statistics, and never were.
    pub fn learn_from_board(&mut self, line: u64) -> Result<()> {
        self.has_board_on_this_line = true;
        self.decimals.note_board(()).map_err(|loose| Error::Input {
            line: loose.line,
            problem: format!(
                "{} may be a damaged board, since line {line} has a board in decimals",
                loose.quoted
            ),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_half_a_board_is_kept_however_long_the_line() {
        let mut decimals = LooseDecimals::default();
        for _ in 0..100 {
            assert_eq!(decimals.add("1.0", 1, "1.0 1.0"), Ok(()));
        }
        assert_eq!(decimals.on_this_line, ["1.0"; 4]);
    }
}

//! Tells columns that were saved as decimals from statistics.

use std::iter;

use eight_queens::characters::{is_bracket, words};

use super::spelling::{offset_of, split_after_digits, split_at_signs};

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
        let whole = word.strip_suffix(fraction)?;
        (!digits.is_empty() && rest.is_empty()).then_some(Self { whole, fraction })
    }

    /// Whether it is one digit with no fraction, or the `-1` of a column that was never set.
    fn is_column(&self) -> bool {
        let is_whole = self.fraction.trim_end_matches('0') == ".";
        is_whole && (self.whole.len() == 1 || self.whole == "-1")
    }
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

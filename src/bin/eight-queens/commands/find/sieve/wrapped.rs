//! Joins the lines of a list that wraps and gives no board, so that they count as one line does.
//!
//! A word ends a [run](super::run), and [loose](super::loose) digits are counted by the line. So
//! with an entry on each line, a word in a list would hide all the others.
//!
//! | List, once it is joined | Is |
//! |---|---|
//! | `[1, 5, null, 6, 3, 7, 2, 4]` | counted, and so refused |
//! | `[null, 1, 5, 8, 6, 3, 7, 2, 4]` | text, since a solution is in it |
//! | `[1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0]` | text, since it may be a row |
//! | `(8 queens, 8 rows, 8 columns, first of 2 runs)` | text, since most of it is no columns |
//! | `{"4": 2, "5": 10, "6": 4}` | text, since it is a map |

use eight_queens::characters::{is_cell, symbols, words};

use super::loose::{Damage, Loose};
use crate::commands::find::decimals::{LooseDecimals, is_column};
use crate::commands::find::plain;
use crate::commands::find::spelling::{MAX_LOOSE_ITEMS, is_item, split_at_signs};
use crate::input::boards::is_solution;

/// A longer list is no board, so it need not be kept.
const MAX_BYTES: usize = 256;
/// What follows a key in a map. The second also starts `=>`.
const AFTER_KEY: [char; 2] = [':', '='];

/// The list that opened last, for as long as no board has come of it.
#[derive(Default)]
pub struct Wrapped {
    first_line: Option<u64>,
    text: String,
}

/// A list on one line.
pub struct Joined {
    pub first_line: u64,
    pub text: String,
}

impl Wrapped {
    pub fn open(&mut self, line: u64, bracket: &str) {
        self.first_line = Some(line);
        bracket.clone_into(&mut self.text);
    }

    /// Takes text up to a bracket or a line end.
    pub fn add(&mut self, group: &str) {
        if self.first_line.is_none() {
            return;
        }
        let group = group.trim();
        if self.text.len() + group.len() > MAX_BYTES {
            self.forget();
        } else if !group.is_empty() {
            self.text.extend([" ", group]);
        }
    }

    pub fn forget(&mut self) {
        self.first_line = None;
    }

    /// The list that ends on `line`, if it began above.
    pub fn close(&mut self, line: u64) -> Option<Joined> {
        let first_line = self.first_line.take().filter(|&first| first < line)?;
        Some(Joined { first_line, text: self.text.clone() })
    }
}

impl Joined {
    /// Fails as the same list would on one line, unless it is text whatever it counts up to.
    pub fn count(&self, decimals: &mut LooseDecimals) -> Result<(), Damage> {
        let redrawn = plain::redraw(&self.text);
        let text = redrawn.as_ref().map_or(&self.text, |redrawn| &redrawn.text);
        let entries = entries_in(text);
        if is_map(&self.text) || is_text(text, &entries) {
            return Ok(());
        }
        let line = self.first_line;
        let mut loose = Loose::default();
        // Those on its last line would count twice.
        decimals.start_line();
        for entry in entries {
            loose.add(line, entry)?;
            let counted = decimals.add(entry, line, &self.text);
            counted.map_err(|evidence| Damage::of_decimals(line, evidence))?;
        }
        Ok(())
    }
}

/// Whether it has keys, and no value that may be a damaged list.
fn is_map(list: &str) -> bool {
    let is_short = |part| count_columns(&entries_in(part)) <= MAX_LOOSE_ITEMS;
    list.contains(AFTER_KEY) && list.split(AFTER_KEY).all(is_short)
}

fn entries_in(text: &str) -> Vec<&str> {
    words(text).flat_map(split_at_signs).collect()
}

fn count_columns(entries: &[&str]) -> usize {
    entries.iter().filter(|entry| is_item(entry) || is_column(entry)).count()
}

fn is_text(list: &str, entries: &[&str]) -> bool {
    let mut runs = entries.split(|entry| !is_item(entry));
    2 * count_columns(entries) < entries.len()
        || symbols(list).all(is_cell)
        || is_solution(list)
        || runs.any(|items| is_solution(&items.join(" ")))
}

//! Lets a board anywhere in the input overrule the guess that something like it is text.
//!
//! `15863721 ms` may be a time, a lone `■·······` an ornament, and `1.0 5.0 8.0 6.0` statistics.
//! But a solver prints its wrong boards as it does its right ones, so a board with the same
//! feature, here the unit, the symbols or the decimals, shows that the guess is unsafe. After that
//! board it is not made. If it was made before, the input is refused, since answers have gone out
//! without it.

use std::collections::{BTreeMap, BTreeSet};

use crate::error::quote;

/// So that memory does not grow with the input. A solver has one or two.
const MAX_FEATURES: usize = 256;

/// Something that was skipped on a guess.
pub struct Guess {
    pub line: u64,
    pub quoted: String,
}

pub struct Hindsight<Feature> {
    of_boards: BTreeSet<Feature>,
    /// The first guess that rested on each.
    of_text: BTreeMap<Feature, Guess>,
}

impl<Feature> Default for Hindsight<Feature> {
    fn default() -> Self {
        Self { of_boards: BTreeSet::new(), of_text: BTreeMap::new() }
    }
}

impl<Feature: Ord> Hindsight<Feature> {
    pub fn has_board_with(&self, feature: &Feature) -> bool {
        self.of_boards.contains(feature)
    }

    pub fn note_text(&mut self, feature: Feature, line: u64, text: &str) {
        if self.of_text.len() < MAX_FEATURES {
            self.of_text.entry(feature).or_insert_with(|| Guess { line, quoted: quote(text) });
        }
    }

    /// Fails with the guess that this board overrules.
    pub fn note_board(&mut self, feature: Feature) -> Result<(), Guess> {
        let overruled = self.of_text.remove(&feature);
        if self.of_boards.len() < MAX_FEATURES {
            self.of_boards.insert(feature);
        }
        overruled.map_or(Ok(()), Err)
    }
}

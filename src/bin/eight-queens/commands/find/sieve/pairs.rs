//! Pairs in brackets that follow one another: `(1, 1), (2, 5), …`.

use super::run::Run;

/// A ninth shows that they are no board, so they need not grow without end.
const MAX_PAIRS: usize = 9;

#[derive(Default)]
pub struct Pairs {
    /// As the library reads them: `(1 1)(2 5)`.
    text: String,
    count: usize,
    first_line: u64,
}

impl Pairs {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn first_line(&self) -> u64 {
        self.first_line
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn are_a_board(&self) -> bool {
        self.count == 8
    }

    /// Whether `run`, which a bracket has just closed, is one more.
    pub fn take_in(&self, run: &Run) -> bool {
        run.is_pair() && self.count < MAX_PAIRS
    }

    pub fn push(&mut self, pair: &Run) {
        if self.is_empty() {
            self.first_line = pair.lines().first;
        }
        self.text.extend(["(", pair.text(), ")"]);
        self.count += 1;
    }
}

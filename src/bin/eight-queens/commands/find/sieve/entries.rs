//! Refuses a list of integers that an entry spoils, however it wraps.
//!
//! | List | Is |
//! |---|---|
//! | `[0, 4, 7, 5, 2, 6, 1, 3, -1]` | refused, though eight of its entries are a solution |
//! | `[0, 4, 7, 10, 10, 10, 10, 10]` | refused, since entries just off the board are columns |
//! | `(13, 3, 1, 7, 5, 8, 2, 4, 6)` | read, since exactly eight columns follow its id |
//! | `[10, 5, 8, 6, 3, 7, 2, 4]` | refused, since seven do |
//! | `[8, 42, 140, 344]` | text, since few entries are near the board |
//! | `(0, 0) (1, 4) … (7, 3) (8, -1)` | refused, since pairs in a row count as one list |

use std::ops::RangeInclusive;

use eight_queens::characters::words;

use crate::commands::find::spelling::{Word, before_dots};
use crate::error::expected;

/// The columns, and what a solver makes of one that is unset or one or two too far.
const NEAR_THE_BOARD: RangeInclusive<i128> = -1..=10;
/// With this many entries near the board, a list is meant as one. With fewer it is statistics.
const MIN_NEAR_ENTRIES: usize = 4;
/// Eight cells between two row numbers. A list with more holds several rows or boards.
const MAX_IN_A_ROW: usize = 10;

/// The entries of the last list, for as long as they are all integers.
#[derive(Default)]
pub struct Entries {
    is_open: bool,
    count: usize,
    /// How many are [near the board](NEAR_THE_BOARD).
    near: usize,
    /// The first that is more than one digit and no id, in this list or the pairs just before it.
    odd: Option<String>,
    record: Option<Record>,
    pairs_before: usize,
}

/// An entry that passes for an id, for as long as eight columns can follow it.
struct Record {
    id: String,
    columns: usize,
}

impl Entries {
    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether `word`, which is among the last entries, may be an id with its columns to come.
    pub fn has_as_id(&self, word: &str) -> bool {
        self.is_open && self.record.is_some() && is_id(word)
    }

    /// Takes text up to a bracket or a line end.
    pub fn add(&mut self, group: &str) {
        for written in words(group) {
            let word = before_dots(written);
            let Some(entry) = integer(word).filter(|_| self.is_open) else {
                *self = Self::default();
                return;
            };
            if word.len() == 1 {
                self.add_column();
            } else if is_id(word) && self.is_between_records() {
                self.record = Some(Record { id: word.into(), columns: 0 });
            } else if self.odd.is_none() {
                self.odd = Some(word.into());
            }
            self.count += 1;
            if NEAR_THE_BOARD.contains(&entry) {
                self.near += 1;
            }
            // Only the last entry may have dots. Any others are a label's or a decimal's.
            if word != written {
                self.close();
            }
        }
    }

    fn add_column(&mut self) {
        let Some(record) = &mut self.record else { return };
        record.columns += 1;
        if record.columns > 8 {
            self.reject_id();
        }
    }

    /// A record may have several numbers before its columns, and a matrix has several records.
    fn is_between_records(&self) -> bool {
        match &self.record {
            Some(record) => record.columns == 0 || record.columns == 8,
            None => self.count == 0,
        }
    }

    fn reject_id(&mut self) {
        if let Some(record) = self.record.take() {
            self.odd.get_or_insert(record.id);
        }
    }

    pub fn open(&mut self) {
        let mut next = Self { is_open: true, ..Self::default() };
        if self.is_pair() && !self.is_open {
            next.pairs_before = self.pairs_before + 1;
            next.odd = self.odd.take();
        }
        *self = next;
    }

    pub fn close(&mut self) {
        self.is_open = false;
        if self.record.as_ref().is_some_and(|record| record.columns != 8) {
            self.reject_id();
        }
    }

    /// Says what spoils the list, whose last entries were in `group`.
    pub fn check(&self, group: &str) -> Result<(), String> {
        const WANTED: &str = "a list of eight single digits";
        let is_eighth_pair = self.is_pair() && self.pairs_before >= 7;
        let is_meant_as_board = self.near >= MIN_NEAR_ENTRIES || is_eighth_pair;
        let is_in_eights = self.near <= MAX_IN_A_ROW || self.near % 8 == 0 || self.record.is_some();
        match &self.odd {
            Some(odd) if is_meant_as_board => Err(expected(WANTED, odd)),
            _ if !self.is_open && !is_in_eights => Err(expected(WANTED, group.trim())),
            _ => Ok(()),
        }
    }

    /// `(3, -1)` is one, and `(15, 720)` is not.
    fn is_pair(&self) -> bool {
        self.count == 2 && self.near > 0
    }
}

/// The value of a word that is an integer. `15863724` and `00100000` are a board and a row.
fn integer(word: &str) -> Option<i128> {
    word.parse().ok().filter(|_| word.len() != 8 || Word::of(word) == Word::Text)
}

/// Whether it is a number of several digits. With seven or more it may be a board or a row.
fn is_id(word: &str) -> bool {
    word.bytes().all(|digit| digit.is_ascii_digit())
        && (matches!(word.len(), 2..7) || Word::of(word) == Word::Text)
}

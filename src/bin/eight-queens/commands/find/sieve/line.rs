//! What one line has held so far, and what that makes it.
//!
//! | Line | Skipped as text | Parts a heading from the grid below | Ends a grid |
//! |---|---|---|---|
//! | blank | no | only one that is labelled or not spaced | no |
//! | a frame, `+---+` | yes | no | no |
//! | words, `Solution 2` | yes | yes | yes |
//! | a board or a row | only its [trail](super::trail) | no | no |

use eight_queens::characters::symbols;

use super::neighbours::{Distance, Index};
use super::trail::Trail;
use crate::commands::find::spelling::{leading_number, offset_of};

#[derive(Default)]
pub struct Line {
    pub number: u64,
    /// How many characters are in its words.
    pub symbols: usize,
    pub trail: Trail,
    /// Its first word, if that is a number.
    leading_number: Option<u64>,
    /// Whether it has letters or digits outside any row.
    has_words: bool,
    /// Whether any text on it has been skipped.
    has_text: bool,
    /// Whether a board or a row has ended on it.
    has_board: bool,
    /// Where the first word since its last board starts, as an offset.
    label_start: Option<usize>,
}

impl Line {
    pub fn new(number: u64, text: &str) -> Self {
        let symbols = symbols(text).count();
        Self { number, symbols, leading_number: leading_number(text), ..Self::default() }
    }

    pub fn note_words(&mut self) {
        self.has_words = true;
    }

    pub fn note_text(&mut self, text: &str) {
        self.has_text = true;
        self.trail.add(text);
    }

    /// A board or a row has ended, with `depth` brackets still open.
    pub fn note_board(&mut self, depth: u64) {
        self.has_board = true;
        self.label_start = None;
        self.trail.note_board(depth);
    }

    /// Reaches a `word` of this line's `text`, and returns it with all since the last board.
    pub fn advance_to<'a>(&mut self, word: &str, text: &'a str) -> &'a str {
        let start = offset_of(word, text);
        &text[*self.label_start.get_or_insert(start)..start + word.len()]
    }

    /// What stands between the last board and a `word` of this line's `text`.
    pub fn text_before<'a>(&self, word: &str, text: &'a str) -> &'a str {
        self.label_start.map_or("", |start| &text[start..offset_of(word, text)])
    }

    pub fn has_board(&self) -> bool {
        self.has_board
    }

    pub fn has_words(&self) -> bool {
        self.has_words
    }

    /// Whether a board that started now would have something before it.
    pub fn has_begun(&self) -> bool {
        self.has_text || self.has_board
    }

    /// Whether a board that ended now would have words or another board before it.
    pub fn has_label(&self) -> bool {
        self.has_words || self.has_board
    }

    pub fn is_text(&self) -> bool {
        !self.has_board && self.symbols > 0
    }

    /// How far apart it puts the lines above and below it.
    pub fn distance(&self) -> Distance {
        if self.ends_grid() {
            Distance::Apart
        } else if !self.has_board && self.symbols == 0 {
            Distance::BlankLines
        } else {
            Distance::Touching
        }
    }

    pub fn ends_grid(&self) -> bool {
        !self.has_board && self.has_words
    }

    /// What its first word is to a `board` that starts on the line `first`.
    pub fn index_before(&self, first: u64, board: &str) -> Index {
        match self.leading_number {
            _ if first != self.number => Index::None,
            Some(number @ 10..) => Index::Label(number),
            Some(digit) if leading_number(board) == Some(digit) => Index::FirstColumn(digit),
            _ => Index::None,
        }
    }
}

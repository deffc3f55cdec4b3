//! What one line has held so far, and what that makes it.
//!
//! | Line | Skipped as text | Parts a heading from the grid below | Ends a grid |
//! |---|---|---|---|
//! | blank | no | only one that is labelled or not spaced | no |
//! | blank cells, `[ ][ ][ ][ ][ ][ ][ ]` | yes | as a blank line does | no |
//! | a frame, `+---+` | yes | no | no |
//! | words, `Solution 2` | yes | yes | yes |
//! | a board or a row | only its [trail](super::trail) | no | no |

use eight_queens::characters::symbols;

use super::neighbours::{Distance, Index};
use super::trail::Trail;
use crate::commands::find::skipped::is_row_of_blanks;
use crate::commands::find::spelling::{is_number_with_dots, leading_number, offset_of};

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
    label: Option<Label>,
}

/// The words since the last board on a line.
struct Label {
    /// As an offset into the line.
    start: usize,
    /// Whether one is a number with dots. To search for it instead would take quadratic time.
    has_number: bool,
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
        self.label = None;
        self.trail.note_board(depth);
    }

    /// Reaches a `word` of this line's `text`, and returns it with all since the last board.
    pub fn advance_to<'a>(&mut self, word: &str, text: &'a str) -> &'a str {
        let start = offset_of(word, text);
        let label = self.label.get_or_insert(Label { start, has_number: false });
        &text[label.start..start + word.len()]
    }

    /// All parts of a `word` have been read. If it was a board, it is in no label.
    pub fn end_word(&mut self, word: &str) {
        if let Some(label) = &mut self.label {
            label.has_number |= is_number_with_dots(word);
        }
    }

    pub fn has_number_in_label(&self) -> bool {
        self.label.as_ref().is_some_and(|label| label.has_number)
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

    pub fn is_text(&self, text: &str) -> bool {
        !self.has_board && (self.symbols > 0 || is_row_of_blanks(text))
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

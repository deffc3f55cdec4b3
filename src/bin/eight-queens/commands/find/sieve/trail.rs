//! Watches what follows a board on its line, which is skipped text like any other.
//!
//! | Line | After the board |
//! |---|---|
//! | `0 4 7 5 2 6 1 3 undefined` | text |
//! | `[0, 4, 7, 5, 2, 6, 1, 3, None]` | text |
//! | `Qs = [1,5,8,6,3,7,2,4].` | nothing, since one mark is punctuation |
//! | `{"columns":[1,5,8,6,3,7,2,4],"fundamental":1}` | nothing but a field of its record |
//! | `1 5 8 6 3 7 2 4 (error: overflow)` | text, since the board is in no record |

use crate::error::{excerpt, fits_a_quote};

/// What has come since the last board on a line.
#[derive(Clone, Copy, Default, PartialEq)]
enum State {
    /// There is none yet, so any text is its label.
    #[default]
    NoBoard,
    Nothing,
    /// A mark, whole fields or text.
    Something,
    /// The `fundamental` of `"fundamental":1`, unless no sign follows.
    Name,
    /// Its `:`.
    Sign,
}

#[derive(Default)]
pub struct Trail {
    state: State,
    /// Whether a bracket has been open ever since the board.
    is_in_record: bool,
    /// The first words after the board that text follows, for the note to show.
    words: String,
    has_text: bool,
}

impl Trail {
    /// A board or a row has ended, with `depth` brackets still open.
    pub fn note_board(&mut self, depth: u64) {
        self.end_field();
        if !self.has_text {
            self.words.clear();
        }
        self.state = State::Nothing;
        self.is_in_record = depth > 0;
    }

    /// A bracket has opened or closed, and left `depth` open.
    pub fn note_bracket(&mut self, depth: u64) {
        self.end_field();
        self.is_in_record &= depth > 0;
    }

    /// Takes a word that was skipped.
    pub fn add(&mut self, word: &str) {
        self.state = match (self.state, word) {
            (State::NoBoard, _) => return,
            (State::Nothing, _) if is_mark(word) => State::Something,
            (State::Name | State::Sign, ":" | "=") => State::Sign,
            (State::Sign, _) => State::Something,
            (State::Nothing | State::Something, _) if self.is_in_record => State::Name,
            _ => {
                self.has_text = true;
                State::Something
            }
        };
        if fits_a_quote(&self.words) {
            let space = if self.words.is_empty() || is_mark(word) { "" } else { " " };
            self.words.extend([space, excerpt(word)]);
        }
    }

    /// The text after a board, if the line that has now ended had any.
    pub fn text(&self) -> Option<&str> {
        (self.has_text || self.state == State::Name).then_some(&self.words)
    }

    fn end_field(&mut self) {
        // A name without a sign was none.
        self.has_text |= self.state == State::Name;
        if matches!(self.state, State::Name | State::Sign) {
            self.state = State::Something;
        }
    }
}

/// Whether it is one character, and no letter or digit.
fn is_mark(word: &str) -> bool {
    word.parse().is_ok_and(|mark: char| !mark.is_alphanumeric())
}

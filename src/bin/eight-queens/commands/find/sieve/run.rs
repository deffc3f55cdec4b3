//! Neighbouring words of one kind, and what they amount to.
//!
//! Single characters follow their like, as in `1 5 8` or `3 . . Q`, and squares follow squares.
//! Any other word of cells, such as `..Q.....`, is a run by itself.

use eight_queens::characters::{is_bracket, is_cell, symbols, words};

use crate::commands::find::spelling::{Cells, is_item, is_rule, is_square, is_whole, kinds};
use crate::commands::find::timing::Time;

/// No row or board is nearly this long, so a run ends here and takes no more memory.
const MAX_RUN_BYTES: usize = 63;
/// A whole grid in one word. More of a word would not change what it is.
const MAX_WORD_CHARS: usize = 64;
/// After this many squares, a word such as `i6` is meant as one more.
const MIN_SQUARES_TO_SPOIL: usize = 5;
/// This many cells may be a broken row. Fewer are an ornament, such as `-*-`.
const MIN_CELLS_IN_BROKEN_ROW: usize = 4;
const CELLS_IN_TWO_ROWS: usize = 16;
/// Two rows' worth. A longer pattern, such as `-*-*-*-*-*-*-*-*-*`, is more likely a frame.
const MAX_CELLS_WITHOUT_QUEEN: usize = 16;

/// The lines that something starts and ends on.
#[derive(Clone, Copy, Default)]
pub struct Lines {
    pub first: u64,
    pub last: u64,
}

#[derive(Default)]
pub struct Run {
    /// Its words, with a space between each two.
    text: String,
    lines: Lines,
    is_in_list: bool,
    /// What it may be instead, if it is eight bits before a unit: `10000000 ns`.
    pub time: Option<Time>,
}

pub enum Shape<'a> {
    /// `--------`. Only the grid can tell whether it is a row without a queen.
    Rule(Cells),
    /// `. . Q . . . . .`, or `3 . . Q . . . . .`
    Row(Cells),
    /// `. . Q . . . .`
    BrokenRow,
    /// Lists of digits or squares, and any other word alone: `7 - 1 5 8 6 3 7 2 4` has three.
    Lists(Vec<Vec<&'a str>>),
}

impl Run {
    /// An empty run, whose first word is about to come.
    pub fn starting(line: u64, is_in_list: bool) -> Self {
        Self { lines: Lines { first: line, last: line }, is_in_list, ..Self::default() }
    }

    /// All the symbols of a line, as one word.
    pub fn of_line(line: u64, text: &str) -> Self {
        Self { text: symbols(text).collect(), ..Self::starting(line, false) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> Lines {
        self.lines
    }

    pub fn is_in_list(&self) -> bool {
        self.is_in_list
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether it is two digits: `1 5`.
    pub fn is_pair(&self) -> bool {
        matches!(self.text.as_bytes(), [b'0'..=b'9', b' ', b'0'..=b'9'])
    }

    /// Whether it is no more than prose has after a bracket, as in `row < 9`, `n <- 8` or `<---`.
    pub fn is_as_short_as_prose(&self) -> bool {
        self.text.len() <= "- 8".len()
    }

    pub fn has_cells_for_two_rows(&self) -> bool {
        self.text.matches(is_cell).count() >= CELLS_IN_TWO_ROWS
    }

    pub fn goes_on_with(&self, word: &str) -> bool {
        let last = self.text.rsplit(' ').next().unwrap_or_default();
        let is_single = |word: &str| word.chars().count() == 1;
        let are_alike = is_square(last) && is_square(word) || is_single(last) && is_single(word);
        are_alike && self.text.len() < MAX_RUN_BYTES
    }

    /// Whether `word` is meant as one more square, but is off the board: `a1 e2 h3 f4 c5 i6`.
    /// After fewer squares it is text, and `S2` is a label after any number.
    pub fn is_spoilt_by(&self, word: &str) -> bool {
        let is_like_a_square = matches!(
            word.as_bytes(),
            [b'A'..=b'I' | b'a'..=b'z', b'0'..=b'9'] | [b'a'..=b'h', b'1', b'0']
        );
        is_like_a_square
            && !is_square(word)
            && self.text.split(' ').nth(MIN_SQUARES_TO_SPOIL - 1).is_some_and(is_square)
    }

    /// Whether it is whole, and the next `line` of its list starts with another row or board.
    /// Seven symbols count as one, so that a row that has lost a cell gets the blame itself.
    pub fn ends_above(&self, line: &str) -> bool {
        let before_bracket = || line.split(is_bracket).next().unwrap_or_default();
        is_whole(&self.text) && symbols(before_bracket()).count() >= 7
    }

    pub fn push(&mut self, line: u64, word: &str) {
        if !self.is_empty() {
            self.text.push(' ');
        }
        self.text.extend(word.chars().take(MAX_WORD_CHARS));
        self.lines.last = line;
    }

    pub fn shape(&self) -> Shape<'_> {
        if is_rule(&self.text) {
            return Shape::Rule(Cells { symbols: self.text.replace(' ', ""), row_number: None });
        }
        if let Some(row) = Cells::of(&self.text).filter(|row| row.symbols.chars().all(is_cell)) {
            return Shape::Row(row);
        }
        let words: Vec<&str> = words(&self.text).collect();
        let lists: Vec<Vec<&str>> =
            words.chunk_by(|one, next| is_item(one) && is_item(next)).map(Vec::from).collect();
        let has_board = lists.iter().any(|list| list.len() == 8);
        if !has_board && self.may_have_been_a_row() {
            Shape::BrokenRow
        } else {
            Shape::Lists(lists)
        }
    }

    fn may_have_been_a_row(&self) -> bool {
        let cells = symbols(&self.text).filter(|&symbol| is_cell(symbol));
        let count = cells.clone().count();
        let is_a_cell_off = matches!(count, 7..=9);
        let is_two_rows = count == CELLS_IN_TWO_ROWS;
        let is_bit = |word| matches!(word, "0" | "1");
        let is_rows_of_bits = self.has_cells_for_two_rows() && words(&self.text).all(is_bit);
        if is_a_cell_off || is_two_rows || is_rows_of_bits {
            return true;
        }
        // 0 and 1 are columns too, so at other lengths only the other cells count: `.Q..`.
        let picture = cells.filter(|cell| !cell.is_ascii_digit());
        let length = picture.clone().count();
        let fills_one_in_eight = |cell| 8 * self.text.matches(cell).count() == count;
        let is_queen = |cell| matches!(cell, 'Q' | 'q' | '♕' | '♛') || fills_one_in_eight(cell);
        length >= MIN_CELLS_IN_BROKEN_ROW
            && kinds(picture.clone()) > 1
            && (length <= MAX_CELLS_WITHOUT_QUEEN || picture.clone().any(is_queen))
    }
}

//! The input as UTF-8 on numbered lines, however an editor saved it.

pub mod boards;
mod encoding;
pub mod numbers;
pub mod source;

use std::path::Path;

use eight_queens::characters::is_blank;

use self::encoding::{Decoder, not_text};
use self::source::Source;
use crate::error::{Error, Result, expected};
use crate::output::Output;

const CTRL_Z: char = '\u{1A}';
/// Room for the longest number, even in characters of four bytes.
const MAX_WORD_BYTES: usize = 4 * numbers::MAX_CHARS;
const MAX_LINE_BYTES: usize = 1 << 20;
/// A long line is handed over in pieces, so that it is never in memory twice.
const LINE_PIECE_BYTES: usize = 1024;

pub struct Input<'a> {
    decoder: Decoder<'a>,
    /// What is decoded, and how many of its bytes are taken.
    text: String,
    taken: usize,
    line: u64,
    /// A CR ends its line at once, so that a dialogue never waits to see whether LF follows.
    after_cr: bool,
}

/// A word, a line, or the start of one that is too long to take at once.
struct Piece<'a> {
    line: u64,
    text: &'a str,
    is_cut: bool,
}

#[expect(clippy::inline_always, reason = "a call takes as long as reading a short word")]
impl<'a> Input<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let decoder = Decoder::new(source);
        Self { decoder, text: String::new(), taken: 0, line: 1, after_cr: false }
    }

    /// See [`Source::open`].
    pub fn open(file: Option<&Path>, awaited: &str, output: &'a Output) -> Result<Self> {
        Source::open(file, awaited, output).map(Self::new)
    }

    pub fn tolerate_invalid_utf8(&mut self) {
        self.decoder.tolerant = true;
    }

    /// The next word and its line. It waits for no more than the white space that ends the word.
    ///
    /// Invisible characters come off its ends. Inside it they stay, to be refused: `1`, a
    /// byte-order mark and `2` could be one number or two. So does the end of a word that was cut.
    #[inline(always)]
    pub fn read_word(&mut self) -> Result<Option<(u64, &str)>> {
        let Some(word) = self.read_piece(MAX_WORD_BYTES, is_blank, char::is_whitespace)? else {
            return Ok(None);
        };
        let may_trim = !word.is_cut && word.text.bytes().last().is_some_and(|end| !end.is_ascii());
        let text = if may_trim { word.text.trim_end_matches(is_blank) } else { word.text };
        Ok(Some((word.line, text)))
    }

    /// Appends the next line to `text`, without its end, and returns its number.
    pub fn read_line(&mut self, text: &mut String) -> Result<Option<u64>> {
        let is_line_end = |next| matches!(next, '\n' | '\r');
        let mut number = None;
        while let Some(piece) = self.read_piece(LINE_PIECE_BYTES, |_| false, is_line_end)? {
            text.push_str(piece.text);
            number = Some(piece.line);
            if text.len() > MAX_LINE_BYTES {
                let problem = expected("at most 1 MiB in a line or a board", text);
                return Err(Error::Input { line: piece.line, problem });
            }
            if !piece.is_cut {
                break;
            }
        }
        Ok(number)
    }

    /// Passes what it `skips`, and takes the text up to what `ends` it, which is dropped.
    /// A piece that has grown past `max_bytes` is cut.
    #[inline(always)]
    fn read_piece(
        &mut self,
        max_bytes: usize,
        skips: impl Fn(char) -> bool,
        ends: impl Fn(char) -> bool,
    ) -> Result<Option<Piece<'_>>> {
        let mut length = 0;
        let end = loop {
            // Printable ASCII is nearly all there is, and needs no second look.
            let rest = &self.at_hand()[length..];
            length += rest.iter().position(|byte| !byte.is_ascii_graphic()).unwrap_or(rest.len());
            if length > max_bytes {
                break None;
            }
            let Some(next) = self.text[self.taken + length..].chars().next() else {
                if self.decode_more()? {
                    continue;
                }
                break None;
            };
            let is_rest_of_line_end = next == '\n' && self.after_cr;
            if length == 0 && (skips(next) || is_rest_of_line_end) {
                self.pass(next);
            } else if ends(next) {
                break Some(next);
            } else {
                length += self.admit(next, length)?;
            }
        };
        if length == 0 && end.is_none() {
            return Ok(None);
        }

        let line = self.line;
        let range = self.taken..self.taken + length;
        self.taken = range.end;
        self.after_cr = false;
        if let Some(end) = end {
            self.pass(end);
        }
        Ok(Some(Piece { line, text: &self.text[range], is_cut: length > max_bytes }))
    }

    /// How many bytes `next` adds to a piece that has `length` so far.
    fn admit(&mut self, next: char, length: usize) -> Result<usize> {
        match next {
            // No text holds NUL, but UTF-16 that lacks its mark is full of it.
            '\0' => Err(not_text(&[0], self.line)),
            CTRL_Z => self.expect_end(length).map(|()| 0),
            _ => Ok(next.len_utf8()),
        }
    }

    /// The text that can be had without waiting.
    pub fn at_hand(&self) -> &[u8] {
        &self.text.as_bytes()[self.taken..]
    }

    /// Moves past the first `length` bytes [at hand](Self::at_hand), counting their lines.
    pub fn skip(&mut self, length: usize) {
        let skipped = &self.text.as_bytes()[self.taken..][..length];
        let [first, rest @ ..] = skipped else { return };
        self.line += u64::from(ends_line(*first, self.after_cr));
        // Sums that fit a byte are what the compiler can vectorise.
        for (bytes, before) in rest.chunks(128).zip(skipped.chunks(128)) {
            let ends = bytes.iter().zip(before).map(|(&b, &a)| u8::from(ends_line(b, a == b'\r')));
            self.line += u64::from(ends.sum::<u8>());
        }
        self.after_cr = skipped.ends_with(b"\r");
        self.taken += length;
    }

    /// Like [`skip`](Self::skip), for the one character that is next.
    #[inline]
    fn pass(&mut self, next: char) {
        self.line += u64::from(next.is_ascii() && ends_line(next as u8, self.after_cr));
        self.after_cr = next == '\r';
        self.taken += next.len_utf8();
    }

    #[cold]
    fn decode_more(&mut self) -> Result<bool> {
        self.text.drain(..self.taken);
        self.taken = 0;
        self.decoder.read(&mut self.text, self.line)
    }

    /// Checks that only space follows a Ctrl-Z, and leaves at hand the `length` bytes before it.
    #[cold]
    fn expect_end(&mut self, length: usize) -> Result<()> {
        let (line, last_piece) = (self.line, self.text[self.taken..][..length].to_owned());
        self.taken += length;
        while self.text[self.taken..].chars().all(|next| is_blank(next) || next == CTRL_Z) {
            self.taken = self.text.len();
            if !self.decode_more()? {
                self.text = last_piece;
                return Ok(());
            }
        }
        let problem = "expected the end of the input after Ctrl-Z, found more text".into();
        Err(Error::Input { line, problem })
    }
}

#[expect(clippy::needless_bitwise_bool, reason = "`&&` and `||` branch, and so do not vectorise")]
fn ends_line(byte: u8, after_cr: bool) -> bool {
    (byte == b'\r') | ((byte == b'\n') & !after_cr)
}

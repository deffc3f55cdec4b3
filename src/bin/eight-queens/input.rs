//! The input as UTF-8 on numbered lines, however an editor saved it.

pub mod boards;
mod encoding;
pub mod numbers;
pub mod source;

use std::mem;
use std::path::Path;

use eight_queens::characters::is_blank;

use self::encoding::{Decoder, not_text};
use self::source::Source;
use crate::error::{Error, Result, expected};
use crate::output::Output;

const CTRL_Z: char = '\u{1A}';
const MAX_LINE_BYTES: usize = 1 << 20;

pub struct Input<'a> {
    decoder: Decoder<'a>,
    /// What was decoded last, and how many of its bytes are taken.
    text: String,
    taken: usize,
    line: u64,
    /// A CR ends its line at once, so that a dialogue never waits to see whether LF follows.
    after_cr: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            decoder: Decoder::new(source),
            text: String::new(),
            taken: 0,
            line: 1,
            after_cr: false,
        }
    }

    /// See [`Source::open`].
    pub fn open(file: Option<&Path>, awaited: &str, output: &'a Output) -> Result<Self> {
        Source::open(file, awaited, output).map(Self::new)
    }

    pub fn tolerate_invalid_utf8(&mut self) {
        self.decoder.tolerant = true;
    }

    /// Appends the next line to `text`, without its end, and returns its number.
    pub fn read_line(&mut self, text: &mut String) -> Result<Option<u64>> {
        let (line, start) = (self.line, text.len());
        let more = self.read_until(|_| false, MAX_LINE_BYTES, text)?;
        if text.len() > MAX_LINE_BYTES {
            let problem = expected("at most 1 MiB in a line or a board", text);
            return Err(Error::Input { line, problem });
        }
        Ok((more || text.len() > start).then_some(line))
    }

    /// Appends to `piece` up to a line end or a character that `ends` it, which is dropped.
    /// Stops early once `piece` has more than `limit` bytes. Returns `false` if the input ended.
    fn read_until(
        &mut self,
        ends: impl Fn(char) -> bool,
        limit: usize,
        piece: &mut String,
    ) -> Result<bool> {
        loop {
            let Some(next) = self.next()? else { return Ok(false) };
            if next == CTRL_Z {
                return self.expect_end().map(|()| false);
            }
            if next == '\n' || ends(next) {
                return Ok(true);
            }
            piece.push(next);
            if piece.len() > limit {
                return Ok(true);
            }
        }
    }

    /// Takes the next word and its line without a copy, if it is ASCII and has come whole.
    #[inline]
    fn ascii_word(&mut self) -> Option<(u64, &str)> {
        let bytes = self.text.as_bytes();
        while let Some(&space) = bytes.get(self.taken).filter(|byte| byte.is_ascii_whitespace()) {
            self.line += u64::from(ends_line(space, self.after_cr));
            self.after_cr = space == b'\r';
            self.taken += 1;
        }
        let start = self.taken;
        let end = start + bytes[start..].iter().position(|byte| !byte.is_ascii_graphic())?;
        if !bytes[end].is_ascii_whitespace() {
            return None;
        }
        (self.taken, self.after_cr) = (end, false);
        Some((self.line, &self.text[start..end]))
    }

    /// The error for an input that has ended without what is `wanted`.
    pub fn lacks(&self, wanted: &str, found: &str) -> Error {
        Error::Input { line: self.line, problem: format!("expected {wanted}, found {found}") }
    }

    pub fn nothing_but_space(&self, wanted: &str) -> Error {
        self.lacks(wanted, "an empty input")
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

    /// The next character, with every kind of line end as `\n`.
    #[inline]
    fn next(&mut self) -> Result<Option<char>> {
        loop {
            let Some(next) = self.text[self.taken..].chars().next() else {
                if self.decode_more()? {
                    continue;
                }
                return Ok(None);
            };
            self.taken += next.len_utf8();
            let after_cr = mem::replace(&mut self.after_cr, next == '\r');
            match next {
                '\n' if after_cr => {}
                '\n' | '\r' => {
                    self.line += 1;
                    return Ok(Some('\n'));
                }
                // No text holds NUL, but UTF-16 that lacks its mark is full of it.
                '\0' => return Err(not_text(&[0], self.line)),
                _ => return Ok(Some(next)),
            }
        }
    }

    #[cold]
    fn decode_more(&mut self) -> Result<bool> {
        self.text.clear();
        self.taken = 0;
        self.decoder.read(&mut self.text, self.line)
    }

    #[cold]
    fn expect_end(&mut self) -> Result<()> {
        let line = self.line;
        while let Some(next) = self.next()? {
            if !is_blank(next) && next != CTRL_Z {
                let problem = "expected the end of the input after Ctrl-Z, found more text".into();
                return Err(Error::Input { line, problem });
            }
        }
        Ok(())
    }
}

#[expect(clippy::needless_bitwise_bool, reason = "`&&` and `||` branch, and so do not vectorise")]
fn ends_line(byte: u8, after_cr: bool) -> bool {
    (byte == b'\r') | ((byte == b'\n') & !after_cr)
}

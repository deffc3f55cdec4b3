//! The input as characters on numbered lines, however an editor saved it.

pub mod boards;
mod encoding;
pub mod numbers;
pub mod source;

use std::path::Path;

use self::encoding::{Decoded, Encoding};
use self::source::Source;
use crate::error::{Error, Result};
use crate::output::Output;

const BYTE_ORDER_MARK: char = '\u{FEFF}';
const CTRL_Z: char = '\u{1A}';

pub struct Input<'a> {
    source: Source<'a>,
    /// Unknown until the first byte has come.
    encoding: Option<Encoding>,
    line: u64,
    /// A CR ends its line at once, so that a dialogue never waits to see whether LF follows.
    after_cr: bool,
}

impl<'a> Input<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, encoding: None, line: 1, after_cr: false }
    }

    /// See [`Source::open`].
    pub fn open(file: Option<&Path>, awaited: &str, output: &'a Output) -> Result<Self> {
        Source::open(file, awaited, output).map(Self::new)
    }

    /// The line that the next character is on.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The next character, with every kind of line end as `\n`.
    pub fn next(&mut self) -> Result<Option<char>> {
        let next = self.next_in_lines()?;
        if next != Some(CTRL_Z) {
            return Ok(next);
        }
        let line = self.line;
        while let Some(after) = self.next_in_lines()? {
            if !after.is_whitespace() && after != CTRL_Z {
                let problem = "expected the end of the input after Ctrl-Z, found more text".into();
                return Err(Error::Input { line, problem });
            }
        }
        Ok(None)
    }

    /// The error for an input that held nothing, or nothing but white space.
    pub fn nothing_but_space(&self, wanted: &str) -> Error {
        Error::Input {
            line: self.line,
            problem: format!("expected {wanted}, found an empty input"),
        }
    }

    /// What has arrived of a UTF-8 input, unchecked; nothing in any other encoding.
    pub fn buffered_utf8(&self) -> &[u8] {
        match self.encoding {
            Some(Encoding::Utf8) => self.source.buffered(),
            _ => &[],
        }
    }

    /// Moves past the first `length` bytes of [`Self::buffered_utf8`], counting their lines.
    pub fn skip(&mut self, length: usize) {
        let skipped = &self.source.buffered()[..length];
        let [first, rest @ ..] = skipped else { return };
        self.line += u64::from(ends_line(*first, self.after_cr));
        // Sums that fit a byte are what the compiler can vectorise.
        for (bytes, before) in rest.chunks(128).zip(skipped.chunks(128)) {
            let ends = bytes.iter().zip(before).map(|(&b, &a)| u8::from(ends_line(b, a == b'\r')));
            self.line += u64::from(ends.sum::<u8>());
        }
        self.after_cr = skipped.ends_with(b"\r");
        self.source.consume(length);
    }

    fn next_in_lines(&mut self) -> Result<Option<char>> {
        let mut next = self.decode()?;
        if self.after_cr && next == Some('\n') {
            next = self.decode()?;
        }
        self.after_cr = next == Some('\r');
        if matches!(next, Some('\r' | '\n')) {
            self.line += 1;
            return Ok(Some('\n'));
        }
        Ok(next)
    }

    fn decode(&mut self) -> Result<Option<char>> {
        let Some(first_byte) = self.source.peek()? else { return Ok(None) };
        let at_start = self.encoding.is_none();
        let encoding = *self.encoding.get_or_insert(Encoding::starting_with(first_byte));

        let mut bytes = [0; 4];
        let mut length = 0;
        while let Some(byte) = self.source.next()? {
            bytes[length] = byte;
            length += 1;
            match encoding.decode(&bytes[..length]) {
                Decoded::Incomplete => {}
                Decoded::Char(BYTE_ORDER_MARK) if at_start => return self.decode(),
                Decoded::Char(_) if at_start && encoding != Encoding::Utf8 => break,
                // No text holds NUL, but UTF-16 that lacks its mark is full of it.
                Decoded::Invalid | Decoded::Char('\0') => break,
                Decoded::Char(decoded) => return Ok(Some(decoded)),
            }
        }
        let found = bytes[..length].escape_ascii();
        let problem =
            format!("expected UTF-8, or UTF-16 with a byte-order mark, found \"{found}\"");
        Err(Error::Input { line: self.line, problem })
    }
}

#[expect(clippy::needless_bitwise_bool, reason = "`&&` and `||` branch, and so do not vectorise")]
fn ends_line(byte: u8, after_cr: bool) -> bool {
    (byte == b'\r') | ((byte == b'\n') & !after_cr)
}

//! The input as text, decoded a buffer at a time.

use std::str;

use super::source::Source;
use crate::error::{Error, Result};

#[derive(Clone, Copy)]
enum Encoding {
    /// Until the first bytes have come.
    Unknown,
    Utf8,
    Utf16Le,
    Utf16Be,
}

pub struct Decoder<'a> {
    source: Source<'a>,
    encoding: Encoding,
    /// Whether a byte that is not UTF-8 reads as `?`, which takes no more room, or is an error.
    pub tolerant: bool,
}

impl<'a> Decoder<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self { source, encoding: Encoding::Unknown, tolerant: false }
    }

    /// Appends what comes next to `text`, or returns `false` at the end. `line` is for errors.
    pub fn read(&mut self, text: &mut String, line: u64) -> Result<bool> {
        loop {
            let bytes = self.source.unread();
            self.encoding = match (self.encoding, bytes) {
                (Encoding::Unknown, [] | [0xFE | 0xFF]) => Encoding::Unknown,
                (Encoding::Unknown, [0xFF, 0xFE, ..]) => Encoding::Utf16Le,
                (Encoding::Unknown, [0xFE, 0xFF, ..]) => Encoding::Utf16Be,
                (Encoding::Unknown, _) => Encoding::Utf8,
                (known, _) => known,
            };
            let (used, invalid) = match self.encoding {
                Encoding::Unknown => (0, false),
                Encoding::Utf8 => utf8(bytes, text),
                Encoding::Utf16Le => utf16(bytes, u16::from_le_bytes, text),
                Encoding::Utf16Be => utf16(bytes, u16::from_be_bytes, text),
            };
            self.source.consume(used);
            if used > 0 {
                return Ok(true);
            }
            if invalid || !self.source.read_more()? {
                return match (self.source.unread(), self.encoding) {
                    ([], _) => Ok(false),
                    (_, Encoding::Unknown | Encoding::Utf8) if self.tolerant => {
                        self.source.consume(1);
                        text.push('?');
                        Ok(true)
                    }
                    (rest, _) => Err(not_text(rest, line)),
                };
            }
        }
    }
}

#[cold]
pub fn not_text(bytes: &[u8], line: u64) -> Error {
    let found = bytes[..bytes.len().min(4)].escape_ascii();
    let problem = format!("expected UTF-8, or UTF-16 with a byte-order mark, found \"{found}\"");
    Error::Input { line, problem }
}

/// Appends the characters that `bytes` start with to `text`. Returns how many bytes they took, and
/// whether the next are wrong, not just cut short.
fn utf8(bytes: &[u8], text: &mut String) -> (usize, bool) {
    match str::from_utf8(bytes) {
        Ok(whole) => {
            text.push_str(whole);
            (bytes.len(), false)
        }
        Err(error) => (utf8(&bytes[..error.valid_up_to()], text).0, error.error_len().is_some()),
    }
}

/// Like [`utf8`].
fn utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16 + Copy, text: &mut String) -> (usize, bool) {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    // Nearly all input is ASCII, and these two loops vectorise.
    if units.clone().fold(0, |all, unit| all | unit) < 0x80 {
        let ascii: Vec<u8> = units.map(|unit| unit as u8).collect();
        return (2 * utf8(&ascii, text).0, false);
    }
    let mut used = 0;
    for character in char::decode_utf16(units).map_while(Result::ok) {
        text.push(character);
        used += 2 * character.len_utf16();
    }
    // The first of a surrogate pair is an error only until the second has come.
    (used, bytes.len() - used >= 4)
}

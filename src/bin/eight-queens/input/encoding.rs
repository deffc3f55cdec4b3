//! Text from bytes, a buffer at a time.

use std::str;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

/// How far decoding got.
#[derive(Default)]
pub struct Decoded {
    pub bytes: usize,
    /// Whether the next bytes are wrong, and not just cut short.
    pub invalid: bool,
}

impl Encoding {
    /// The encoding of an input that starts with `bytes`, if they are enough to tell.
    pub fn detect(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [] | [0xFE | 0xFF] => None,
            [0xFF, 0xFE, ..] => Some(Self::Utf16Le),
            [0xFE, 0xFF, ..] => Some(Self::Utf16Be),
            _ => Some(Self::Utf8),
        }
    }

    /// Appends the characters that `bytes` start with to `text`.
    pub fn decode(self, bytes: &[u8], text: &mut String) -> Decoded {
        match self {
            Self::Utf8 => decode_utf8(bytes, text),
            Self::Utf16Le => decode_utf16(bytes, u16::from_le_bytes, text),
            Self::Utf16Be => decode_utf16(bytes, u16::from_be_bytes, text),
        }
    }
}

fn decode_utf8(bytes: &[u8], text: &mut String) -> Decoded {
    match str::from_utf8(bytes) {
        Ok(whole) => {
            text.push_str(whole);
            Decoded { bytes: bytes.len(), invalid: false }
        }
        Err(error) => Decoded {
            invalid: error.error_len().is_some(),
            ..decode_utf8(&bytes[..error.valid_up_to()], text)
        },
    }
}

fn decode_utf16(bytes: &[u8], unit: impl Fn([u8; 2]) -> u16 + Copy, text: &mut String) -> Decoded {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    // Nearly all input is ASCII, and these two loops vectorise.
    if units.clone().fold(0, |all, unit| all | unit) < 0x80 {
        let ascii: Vec<u8> = units.map(|unit| unit as u8).collect();
        return Decoded { bytes: 2 * decode_utf8(&ascii, text).bytes, invalid: false };
    }
    let mut used = 0;
    for character in char::decode_utf16(units).map_while(Result::ok) {
        text.push(character);
        used += 2 * character.len_utf16();
    }
    // The first of a surrogate pair is an error only until the second has come.
    Decoded { bytes: used, invalid: bytes.len() - used >= 4 }
}

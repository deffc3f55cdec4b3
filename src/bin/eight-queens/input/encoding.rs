//! One character from its bytes.

use std::str;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
}

pub enum Decoded {
    Char(char),
    /// More bytes are needed. Four are always enough.
    Incomplete,
    Invalid,
}

impl Encoding {
    /// UTF-8 never uses the bytes that start UTF-16's byte-order marks, so one byte tells.
    pub fn starting_with(first_byte: u8) -> Self {
        match first_byte {
            0xFF => Self::Utf16Le,
            0xFE => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    /// Decodes `bytes`, which hold at most one character.
    pub fn decode(self, bytes: &[u8]) -> Decoded {
        match self {
            Self::Utf8 => decode_utf8(bytes),
            Self::Utf16Le => decode_utf16(bytes, u16::from_le_bytes),
            Self::Utf16Be => decode_utf16(bytes, u16::from_be_bytes),
        }
    }
}

fn decode_utf8(bytes: &[u8]) -> Decoded {
    if let [ascii @ ..0x80] = *bytes {
        return Decoded::Char(ascii.into());
    }
    match str::from_utf8(bytes) {
        Ok(text) => text.chars().next().map_or(Decoded::Incomplete, Decoded::Char),
        Err(error) if error.error_len().is_none() => Decoded::Incomplete,
        Err(_) => Decoded::Invalid,
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Decoded {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    match char::decode_utf16(units).next() {
        Some(Ok(decoded)) => Decoded::Char(decoded),
        // The first of a surrogate pair is an error only until the second has come.
        _ if bytes.len() < 4 => Decoded::Incomplete,
        _ => Decoded::Invalid,
    }
}

//! Removes what a terminal would act on and not show.
//!
//! A sequence that never ends is kept as text, so that it cannot swallow a board.

use std::mem;

const ESCAPE: u8 = 0x1B;
const BELL: u8 = 0x07;

/// It works in place, since a line may be long.
pub fn remove(line: &mut String) {
    if line.as_bytes().contains(&ESCAPE) {
        let mut bytes = mem::take(line).into_bytes();
        remove_sequences(&mut bytes);
        *line = String::from_utf8(bytes).expect("a sequence is whole characters");
    }
    line.retain(|character| !is_shift(character) && !is_tint(character));
}

fn remove_sequences(line: &mut Vec<u8>) {
    let mut kept = 0;
    let mut next = 0;
    while let Some(&byte) = line.get(next) {
        if byte != ESCAPE {
            line[kept] = byte;
            kept += 1;
            next += 1;
        } else if let Some(length) = sequence_length(&line[next..]) {
            next += length;
        } else {
            // Its bracket would open or close a list. The escape stays, for a message to show.
            line[kept..kept + 2].copy_from_slice(&[b' ', ESCAPE]);
            kept += 2;
            next += 2;
        }
    }
    line.truncate(kept);
}

/// The length of the sequence that `text` starts with, unless it is `ESC [` or `ESC ]` and unended.
fn sequence_length(text: &[u8]) -> Option<usize> {
    let rest = match text {
        [ESCAPE, b'[', rest @ ..] => after_control(rest)?,
        [ESCAPE, b']', rest @ ..] => after_title(rest)?,
        _ => after_short(&text[1..]),
    };
    Some(text.len() - rest.len())
}

/// A colour or a movement has parameters and a letter: the `1;32m` of `ESC [ 1;32m`.
fn after_control(text: &[u8]) -> Option<&[u8]> {
    let parameters = text.iter().take_while(|byte| matches!(byte, b' '..=b'?')).count();
    match &text[parameters..] {
        [b'@'..=b'~', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// A window's title or a link, as in `ESC ] 0;queens BEL`, may also end in `ESC \` or U+009C.
fn after_title(mut text: &[u8]) -> Option<&[u8]> {
    loop {
        match text {
            [BELL, rest @ ..] | [ESCAPE, b'\\', rest @ ..] | [0xC2, 0x9C, rest @ ..] => {
                return Some(rest);
            }
            [] | [ESCAPE, ..] => return None,
            [_, rest @ ..] => text = rest,
        }
    }
}

/// The `(B` of `ESC (B`, which chooses a character set, or the `7` of `ESC 7`.
fn after_short(text: &[u8]) -> &[u8] {
    let marks = text.iter().take_while(|byte| matches!(byte, b' '..=b'/')).count();
    match &text[marks..] {
        [b'0'..=b'~', rest @ ..] => rest,
        _ => text,
    }
}

/// Whether it switches character sets. Under tmux, screen and the Linux console, a reset does.
fn is_shift(character: char) -> bool {
    matches!(character, '\x0E' | '\x0F')
}

/// Whether it only chooses how the symbol before it looks, as the skin tone in `👸🏽` does.
fn is_tint(character: char) -> bool {
    matches!(character, '\u{FE0E}' | '\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}')
}

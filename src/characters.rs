//! The characters that boards are written with.
//!
//! **This is no part of the API**, and may change in any release. It is public only so that the
//! command, which finds boards in text, splits it just as the parser does.

#![expect(clippy::must_use_candidate, reason = "the only callers are in this package")]

/// The bracket that closes this one, if it is an opening bracket.
#[inline]
pub fn closer(character: char) -> Option<char> {
    match character {
        '(' => Some(')'),
        '[' => Some(']'),
        '{' => Some('}'),
        '<' => Some('>'),
        _ => None,
    }
}

#[inline]
pub fn is_bracket(character: char) -> bool {
    matches!(character, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}

/// White space, or what is as invisible: a byte-order mark or a zero-width space.
#[inline]
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}')
}

/// Whether it ends a word: a separator or a bracket.
#[inline]
pub fn is_boundary(character: char) -> bool {
    // Most characters are among these, which spares them a call.
    !matches!(character, '#' | '*' | '-'..='9' | 'A'..='Z') && is_separator_or_bracket(character)
}

#[inline(never)]
fn is_separator_or_bracket(character: char) -> bool {
    is_blank(character)
        || is_bracket(character)
        || matches!(character, ',' | ';' | '\'' | '"' | '‘' | '’' | '“' | '”' | '|' | '│' | '║')
}

/// Whether a grid can be drawn with it.
#[inline]
pub fn is_cell(character: char) -> bool {
    matches!(
        character.to_ascii_uppercase(),
        '.' | '_' | '-' | 'Q' | '♕' | '♛' | '*' | '#' | 'X' | 'O' | '0' | '1'
    )
}

#[inline]
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_boundary).filter(|word| !word.is_empty())
}

/// The characters of its words.
#[inline]
pub fn symbols(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter(|&character| !is_boundary(character))
}

#[inline]
pub(crate) fn has_words(text: &str) -> bool {
    symbols(text).next().is_some()
}

/// What is between the digits, if `text` has eight 0s and 1s with the same punctuation between
/// each two, as in `[0. 1. 0. …]`. That is a grid row, even if the punctuation could be cells.
#[inline]
pub fn between_bits(text: &str) -> Option<&str> {
    let mut pieces = text.split(['0', '1']);
    let before = pieces.next()?;
    let marks = pieces.next()?;
    if !marks.chars().all(|mark| mark.is_ascii_punctuation() || is_boundary(mark)) {
        return None;
    }
    // Eight digits have six more gaps, and then only the text after the last.
    let is_even = pieces.by_ref().take(6).all(|gap| gap == marks);
    let has_eight_digits = is_even && pieces.count() == 1;
    (has_eight_digits && !has_sign(text, before, marks)).then_some(marks)
}

/// Whether a minus `before` the first digit of `text`, or in the `marks` between them, is a sign.
#[inline]
fn has_sign(text: &str, before: &str, marks: &str) -> bool {
    let starts_with_minus = before.ends_with('-');
    match marks.strip_suffix('-') {
        // `-1 0 0 …`
        None => starts_with_minus,
        // `1 -1 -1 …`
        Some(rest) if rest.ends_with(is_boundary) => true,
        // `-1-0-0-…` is joined by dashes, but `-1-1-1-…` is columns that were never set.
        Some(_) => starts_with_minus && !text.contains('0'),
    }
}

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

/// What is between the digits, if `text` has eight 0s and 1s with the same punctuation between
/// each two, as in `[0. 1. 0. …]`. That is a grid row, even if the punctuation could be cells.
#[inline]
pub fn between_bits(text: &str) -> Option<&str> {
    let mut pieces = text.split(['0', '1']);
    let (before, first) = (pieces.next()?, pieces.next()?);
    let is_punctuation = first.chars().all(|mark| mark.is_ascii_punctuation() || is_boundary(mark));
    let is_even = is_punctuation && pieces.by_ref().take(6).all(|next| next == first);
    // A minus before a digit is its sign, unless it joins the digits as in `-1-0-0-…`.
    let is_signed = || match first.strip_suffix('-') {
        Some(rest) => rest.ends_with(is_boundary) || before.ends_with('-') && !text.contains('0'),
        None => before.ends_with('-'),
    };
    (is_even && pieces.count() == 1 && !is_signed()).then_some(first)
}

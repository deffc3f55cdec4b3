//! Brackets of any kind, which group what is between them.

use super::error::ParseError;
use crate::characters::{closer, has_words, is_bracket};

/// Refuses brackets that do not pair up. `wanted` is what they should hold.
#[inline]
pub(super) fn check(text: &str, wanted: &'static str) -> Result<(), ParseError> {
    // No notation nests more than three deep.
    let mut awaited = [' '; 16];
    let mut depth = 0;
    for bracket in text.chars().filter(|&next| is_bracket(next)) {
        match closer(bracket) {
            Some(closer) if depth < awaited.len() => {
                awaited[depth] = closer;
                depth += 1;
            }
            None if awaited[..depth].ends_with(&[bracket]) => depth -= 1,
            _ => return Err(ParseError::unpaired(wanted, text)),
        }
    }
    if depth == 0 { Ok(()) } else { Err(ParseError::unclosed(wanted, text)) }
}

/// The stretches between brackets that have words, each with the bracket that ends it.
#[inline]
pub(super) fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(is_bracket).filter(|group| has_words(group))
}

#[inline]
pub(super) fn is_closed(group: &str) -> bool {
    group.ends_with(|last| is_bracket(last) && closer(last).is_none())
}

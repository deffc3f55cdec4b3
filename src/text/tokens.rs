//! How the text of a board falls into words. The command includes this file too.

/// White space, or what is as invisible: a byte-order mark or a zero-width space.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}')
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|between| between == ',' || is_blank(between)).filter(|word| !word.is_empty())
}

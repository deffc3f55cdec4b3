//! Removes what a terminal would act on and not show.

const ESCAPE: char = '\x1B';

/// Drops escape sequences and the marks that tint an emoji, in place since a line may be long.
pub fn remove(line: &mut String) {
    let mut state = State::Text;
    line.retain(|next| {
        let is_text = state == State::Text && next != ESCAPE;
        state = state.after(next);
        is_text && !is_tint(next)
    });
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Text,
    /// Just after the escape character, or in a short sequence such as `ESC ( B`.
    Escape,
    /// In a colour or a movement: `ESC [ 1 ; 3 2 m`.
    Control,
    /// In a window's title: `ESC ] 0 ; queens BEL`.
    Title,
}

impl State {
    fn after(self, next: char) -> Self {
        match (self, next) {
            (_, ESCAPE) | (Self::Escape, ' '..='/') => Self::Escape,
            (Self::Escape, '[') | (Self::Control, ' '..='?') => Self::Control,
            (Self::Escape, ']') | (Self::Title, ' '..) => Self::Title,
            _ => Self::Text,
        }
    }
}

/// Whether it only chooses how the symbol before it looks, as the skin tone in `👸🏽` does.
fn is_tint(character: char) -> bool {
    matches!(character, '\u{FE0E}' | '\u{FE0F}' | '\u{1F3FB}'..='\u{1F3FF}')
}

//! The input as it was written, for messages.

use crate::error::excerpt;

/// The text from where the run or the pairs began. It keeps only as much as a message shows.
#[derive(Default)]
pub struct Quotation {
    text: String,
}

impl Quotation {
    /// The comma that parts `text` from the list before it is left out.
    pub fn restart(&mut self, text: &str) {
        self.text.clear();
        self.text.push_str(excerpt(text.trim_start_matches(',')));
    }

    pub fn extend(&mut self, text: &str) {
        self.text.truncate(excerpt(&self.text).len());
        self.text.push_str(excerpt(text));
    }

    pub fn text(&self) -> &str {
        self.text.trim()
    }
}

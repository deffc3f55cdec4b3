//! The input as it was written, for messages. Nothing else may depend on it, since it is cut short.

use std::mem;

use crate::error::{excerpt, fits_a_quote};

#[derive(Default)]
pub struct Quotation {
    /// The line that is being read, and its number.
    line: Excerpt,
    line_number: u64,
    /// The lines above it on which the run and the pairs start, with their numbers.
    earlier_lines: Vec<(u64, Excerpt)>,
    /// From the last bracket or line end before the run or the pairs: `try: [1, 5, 8`.
    with_label: Excerpt,
    /// From their own start, if a label came first: `[1, 5, 8`.
    without_label: Option<Excerpt>,
}

impl Quotation {
    /// A message may still name the lines above on which an `unfinished` list starts.
    pub fn start_line(&mut self, number: u64, text: &str, unfinished: [u64; 2]) {
        self.earlier_lines.retain(|(line, _)| unfinished.contains(line));
        if unfinished.contains(&self.line_number) {
            self.earlier_lines.push((self.line_number, mem::take(&mut self.line)));
        }
        self.line.restart(text.trim());
        self.line_number = number;
    }

    /// The comma that parts `written` from the list before it is left out.
    pub fn restart(&mut self, written: &str) {
        self.with_label.restart(written.trim_start_matches(','));
        self.without_label = None;
    }

    pub fn extend(&mut self, written: &str) {
        self.with_label.extend(written);
    }

    /// Notes that a label is over, and that the `rest` of its group may start a board.
    pub fn start_after_label(&mut self, rest: &str) {
        self.without_label.get_or_insert_default().restart(rest);
    }

    /// Takes the next group, which is not as written if the line was redrawn.
    pub fn extend_after_label(&mut self, group: &str) {
        if let Some(excerpt) = &mut self.without_label {
            excerpt.extend(group);
        }
    }

    /// The run or the pairs, with their label if there is room for it.
    pub fn text(&self) -> &str {
        match &self.without_label {
            Some(board) if !fits_a_quote(&self.with_label.0) => board.0.trim(),
            _ => self.with_label.0.trim(),
        }
    }

    /// The start of the line that is being read, or of one on which an unfinished list starts.
    pub fn start_of_line(&self, number: u64) -> &str {
        let earlier = self.earlier_lines.iter().find(|(line, _)| *line == number);
        &earlier.map_or(&self.line, |(_, start)| start).0
    }

    /// All of this line, if it is the one being read and a message has room for it.
    pub fn whole_line(&self, number: u64) -> Option<&str> {
        (number == self.line_number && fits_a_quote(&self.line.0)).then_some(&self.line.0)
    }
}

/// The start of some text, which is enough to quote it.
#[derive(Default)]
struct Excerpt(String);

impl Excerpt {
    fn restart(&mut self, text: &str) {
        self.0.clear();
        self.0.push_str(excerpt(text));
    }

    fn extend(&mut self, text: &str) {
        if fits_a_quote(&self.0) {
            self.0.push_str(excerpt(text));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_kept_only_while_its_list_is_unfinished() {
        let mut quotation = Quotation::default();
        for line in 1..=100 {
            // Each list starts on one line and ends on the next.
            quotation.start_line(line, "2, 4], [1, 5, 8, 6, 3, 7,", [line - 1; 2]);
        }
        let kept: Vec<u64> = quotation.earlier_lines.iter().map(|&(line, _)| line).collect();
        assert_eq!(kept, [99]);
    }
}

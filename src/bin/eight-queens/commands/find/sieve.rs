//! Picks the boards out of a solver's output. Text is skipped; what may be a damaged board is not.
//!
//! This file has the order of the steps, and its modules have the rules. Take this input:
//!
//! ```text
//! Solution 7: [0, 4, 7, 5,
//!              2, 6, 1, 3]
//!   1 2 3 4 5 6 7 8
//! 1 Q . . . . . . .
//! ```
//!
//! 1. A line is cut after each bracket, and then into words. `Solution`, `7` and `:` are
//!    skipped, as too little to be a damaged board ([`loose`]). The `[` opens a list
//!    ([`brackets`]), and the digits after it start a [`run`], which may wrap since it is a list's.
//! 2. The `]` ends the run. No entry spoils the list ([`entries`]), and its shape is eight digits,
//!    so the library reads it and the [`queue`] has it answered. Two digits would have joined the
//!    [`pairs`], and any text after the `]` would have been its [`trail`].
//! 3. This line is a board as it stands. But columns in order may be a heading, so they wait in the
//!    queue until their [`neighbours`] are known.
//! 4. This run has the shape of a [`row`], and starts a [`grid`]. That makes line 3 a heading.
//!    Seven rows later the grid is whole, and is answered too.
//!
//! All the while, a [`quotation`] keeps what a message would show. Three modules give no board.
//! They read only to refuse damage that those steps would skip: behind [`dots`], in a [`wrapped`]
//! list, and in a whole [`picture`].

mod brackets;
mod dots;
mod entries;
mod grid;
mod line;
mod loose;
mod neighbours;
mod pairs;
mod picture;
mod queue;
mod quotation;
mod row;
mod run;
mod trail;
mod wrapped;

use std::mem;

use eight_queens::characters::{is_bracket, words};

use self::brackets::{Brackets, End};
use self::grid::{EIGHT_CELLS, SEVERAL_ROWS};
use self::line::Line;
use self::loose::{Damage, Loose};
use self::neighbours::{Candidate, Index, Layout};
use self::pairs::Pairs;
use self::queue::Queue;
use self::quotation::Quotation;
use self::row::Row;
use self::run::{Run, Shape};
use self::wrapped::Wrapped;
use super::bases::Base;
use super::census::Form;
use super::plain::{self, Redrawn, Style};
use super::spelling::{self, Cells, Word};
use super::tally::{Found, Tally};
use super::timing::Time;
use super::{decimals, escapes};
use crate::error::{Error, Result, expected, fits_a_quote};
use crate::input::Input;
use crate::input::boards::{check_no_square_is_shared, verdict_on};

/// How the input arrives.
#[derive(Clone, Copy, PartialEq)]
pub enum Supply {
    File,
    /// A pipe or a terminal, whose other side may wait for each answer.
    Stream,
}

/// Hands each board to the tally as soon as it is certain.
pub fn sift(input: &mut Input, supply: Supply, tally: &mut Tally) -> Result<()> {
    input.tolerate_invalid_utf8();
    let mut sieve = Sieve::new(tally);
    let mut text = String::new();
    while let Some(number) = sieve.next_line(input, &mut text)? {
        escapes::remove(&mut text);
        sieve.read_line(number, &text).map_err(|error| no_later_than(number, error))?;
        if supply == Supply::Stream {
            sieve.queue.neighbours.avoid_stalling(input.at_hand(), sieve.queue.tally)?;
        }
        text.clear();
    }
    sieve.finish().map_err(|error| no_later_than(sieve.line.number, error))
}

/// A row is missed on the line below the last, but the input may have no such line.
fn no_later_than(last_line: u64, error: Error) -> Error {
    match error {
        Error::Input { line, problem } => Error::Input { line: line.min(last_line), problem },
        other => other,
    }
}

/// The rest of `text`, from where its slice `word` starts.
fn starting_at<'a>(word: &str, text: &'a str) -> &'a str {
    &text[spelling::offset_of(word, text)..]
}

/// How a list stands in its line.
#[derive(Clone, Copy)]
enum Setting<'a> {
    InBrackets,
    Spaced,
    /// With what a message shows. That ends with the word, since other boards may follow it.
    Word(&'a str),
}

struct Sieve<'a, 'out> {
    line: Line,
    /// The symbols that were redrawn as a row on this line.
    redrawn_style: Option<Style>,
    /// The last line that was read to its end.
    lines_done: u64,
    quotation: Quotation,
    brackets: Brackets,
    run: Run,
    pairs: Pairs,
    loose: Loose,
    wrapped: Wrapped,
    queue: Queue<'a, 'out>,
}

impl<'a, 'out> Sieve<'a, 'out> {
    fn new(tally: &'a mut Tally<'out>) -> Self {
        Self {
            line: Line::default(),
            redrawn_style: None,
            lines_done: 0,
            quotation: Quotation::default(),
            brackets: Brackets::default(),
            run: Run::default(),
            pairs: Pairs::default(),
            loose: Loose::default(),
            wrapped: Wrapped::default(),
            queue: Queue::new(tally),
        }
    }

    /// If the line cannot be had, it explains no ruler above it, so that gets its answer first.
    fn next_line(&mut self, input: &mut Input, text: &mut String) -> Result<Option<u64>> {
        let number = input.read_line(text);
        if let Err(Error::Input { .. } | Error::Read { .. }) = number {
            self.queue.neighbours.answer_ruler(self.queue.tally)?;
        }
        number
    }

    fn read_line(&mut self, number: u64, text: &str) -> Result<()> {
        self.start_line(number, text)?;
        if !self.read_whole(text)? {
            match plain::redraw(text).filter(|redrawn| self.queue.grid.takes_redrawn(redrawn.style))
            {
                Some(redrawn) => self.read_redrawn(text, &redrawn)?,
                None => self.read_as_written(text)?,
            }
        }
        self.end_line(text)
    }

    /// Ends what was left open above, if `text` shows that it does not go on.
    fn start_line(&mut self, number: u64, text: &str) -> Result<()> {
        if self.run.ends_above(text) {
            self.end_run()?;
        } else if self.brackets.was_prose(&self.run, text) {
            self.end_list()?;
        }
        let unfinished = [self.run.lines().first, self.pairs.first_line()];
        self.queue.forget_settled_lines(unfinished);
        self.line = Line::new(number, text);
        self.redrawn_style = None;
        self.queue.decimals.start_line();
        self.quotation.start_line(number, text, unfinished);
        if self.pairs.is_empty() && !self.brackets.are_needed_for(text, self.line.symbols) {
            self.brackets.forget_beyond(self.queue.grid.depth());
        }
        Ok(())
    }

    /// Most lines are a row or a board and nothing else. Returns whether this one was.
    fn read_whole(&mut self, text: &str) -> Result<bool> {
        if self.brackets.depth() > 0 || spelling::is_list_of_squares(text) {
            return Ok(false);
        }
        let line = self.line.number;
        if self.line.symbols == 8 && spelling::is_bare_cells(text) {
            self.quote(text);
            self.run = Run::of_line(line, text);
            return Ok(true);
        }
        let Ok(verdict) = verdict_on(text) else { return Ok(false) };
        self.check_squares(line, text)?;
        let board = Found::whole(line, text, verdict);
        // The library reads no decimals but those of a grid: `[1. 0. …] [0. 0. …] …`.
        if board.form == Form::Grid && decimals::has_board(text) {
            self.queue.learn_from_decimals(line)?;
        }
        let index = self.line.index_before(line, text);
        self.note_board();
        self.queue.add_board(Candidate { board, index, layout: Layout::of(text) })?;
        Ok(true)
    }

    fn read_redrawn(&mut self, written: &str, redrawn: &Redrawn) -> Result<()> {
        if redrawn.had_decimals {
            self.queue.learn_from_decimals(self.line.number)?;
        }
        self.quote(written);
        self.redrawn_style = redrawn.style;
        let text = &redrawn.text;
        text.split_inclusive(is_bracket).try_for_each(|group| self.read_group(group, text))
    }

    fn read_as_written(&mut self, text: &str) -> Result<()> {
        for group in text.split_inclusive(is_bracket) {
            self.quote(group);
            self.read_group(group, text)?;
        }
        Ok(())
    }

    /// Reads a slice of a line's `text`, up to and with the next bracket.
    fn read_group(&mut self, group: &str, text: &str) -> Result<()> {
        self.quotation.extend_after_label(group);
        self.wrapped.add(group);
        let end = End::of(group);
        if let Err(problem) = self.brackets.add_entries(group, end) {
            return self.queue.refuse(self.line.number, problem);
        }
        for word in words(group) {
            if let Some(columns) = spelling::columns_with_a_sign(word) {
                self.read_word(columns, group, text)?;
            } else {
                for part in spelling::split_at_signs(word) {
                    self.read_word(part, group, text)?;
                }
            }
            self.line.end_word(word);
        }
        match end {
            End::Opener => self.open_bracket(group),
            End::Closer => self.close_bracket(),
            End::Line => Ok(()),
        }
    }

    /// Reads a `word` that is a slice of `group`, and so of its line's `text`.
    fn read_word(&mut self, word: &str, group: &str, text: &str) -> Result<()> {
        let line = self.line.number;
        let bare = spelling::before_dots(word);
        if self.run.is_spoilt_by(bare) {
            return self.queue.refuse(line, expected("a square from a1 to h8", word));
        }
        if self.brackets.have_as_id(word) {
            return self.skip_id(word);
        }
        let kind = Word::of(word);
        let rest = starting_at(word, text);
        // `10000000 ns` may still be a row, which only the grid can tell.
        let may_be_row = kind == Word::InRun && word.len() == 8;
        let time = match self.queue.timing.time_at(rest) {
            Some(time) if !may_be_row => return self.skip_time(word, time),
            time => time,
        };
        // The dots of `.` and `1.......` are cells.
        let has_dots = bare != word && word != "." && !may_be_row;
        if has_dots && !self.run.is_empty() {
            self.check_last_entry(word, text)?;
        }
        if kind != Word::InRun {
            self.end_list()?;
        } else if !self.run.goes_on_with(word) {
            self.end_run()?;
        }
        let labelled = self.line.advance_to(word, text);
        let shown = || if fits_a_quote(labelled) { labelled } else { word };
        match kind {
            Word::InRun => self.extend_run(word, group, time),
            Word::Columns => {
                self.queue.learn_from_columns(line, rest)?;
                self.read_list(line, bare, Index::None, Setting::Word(shown()))?;
            }
            Word::NearlyColumns => self.queue.refuse(line, expected("eight columns", shown()))?,
            Word::Decimal => self.note_text(line, word),
            Word::Text => self.skip(line, word)?,
        }
        self.check_loose_decimals(word)
    }

    /// Refuses the run if `word`, without its dots, would join it and leave a damaged board.
    fn check_last_entry(&mut self, word: &str, text: &str) -> Result<()> {
        self.end_pairs()?;
        let line = self.run.lines().first;
        if dots::is_ninth_cell(word, &self.run) {
            return self.queue.refuse_row(line, expected(EIGHT_CELLS, self.quotation.text()));
        }
        let entry = spelling::before_dots(word);
        let is_entry = spelling::is_item(entry) && self.run.goes_on_with(entry)
            || self.queue.decimals.is_beside_board(word);
        if !is_entry || dots::is_next_label(word, &self.run, &self.line, text) {
            return Ok(());
        }
        let items = dots::list_ended_by(word, &self.run);
        // A copy counts it, since a run that is not refused here is counted when it ends.
        let Err(damage) = self.loose.clone().add(line, &items) else { return Ok(()) };
        self.queue.refuse(line, damage.explain(line, &self.quotation))
    }

    /// Counts a `word` that is still a decimal. It is outside any board that was read, though it
    /// may be in one that was not, if another rule redrew the line or it is too long to redraw.
    fn check_loose_decimals(&mut self, word: &str) -> Result<()> {
        let line = self.line.number;
        let written = self.quotation.start_of_line(line);
        let Err(evidence) = self.queue.decimals.add(word, line, written) else { return Ok(()) };
        let damage = Damage::of_decimals(line, evidence);
        self.queue.refuse(line, damage.explain(line, &self.quotation))
    }

    fn extend_run(&mut self, word: &str, group: &str, time: Option<Time>) {
        if self.run.is_empty() {
            self.run = Run::starting(self.line.number, self.brackets.in_list());
            self.run.time = time;
            self.quote_from(starting_at(word, group));
        }
        self.run.push(self.line.number, word);
    }

    /// Like the board that it resembles, a time parts the loose digits before it from those after.
    fn skip_time(&mut self, word: &str, time: Time) -> Result<()> {
        self.end_list()?;
        self.note_text(self.line.number, word);
        self.queue.timing.note_skipped(self.line.number, time);
        self.forget_loose_text();
        Ok(())
    }

    fn skip_id(&mut self, id: &str) -> Result<()> {
        self.end_list()?;
        self.skip(self.line.number, id)?;
        self.brackets.resume_after_id();
        Ok(())
    }

    fn open_bracket(&mut self, group: &str) -> Result<()> {
        // Pairs go on through one bracket, but two start a new list.
        if self.brackets.in_list() {
            self.end_list()?;
        } else {
            self.end_run()?;
        }
        let bracket = &group[group.len() - 1..];
        self.quote_from(bracket);
        self.wrapped.open(self.line.number, bracket);
        self.brackets.open(group);
        self.line.trail.note_bracket(self.brackets.depth());
        Ok(())
    }

    fn close_bracket(&mut self) -> Result<()> {
        if !self.brackets.hold_only_the_run() {
            self.end_list()?;
        }
        self.brackets.close();
        if self.pairs.take_in(&self.run) {
            self.pairs.push(&mem::take(&mut self.run));
        } else {
            self.end_run()?;
        }
        self.end_wrapped_list()?;
        self.line.trail.note_bracket(self.brackets.depth());
        if self.queue.grid.depth() > self.brackets.depth() {
            self.queue.end_grid()?;
        }
        Ok(())
    }

    /// If the last list wrapped and gave no board, counts its entries as if they were on one line.
    fn end_wrapped_list(&mut self) -> Result<()> {
        let Some(list) = self.wrapped.close(self.line.number) else { return Ok(()) };
        let (line, text) = (list.first_line, &list.text);
        if let Err(damage) = list.count(&mut self.queue.decimals) {
            return self.queue.refuse(line, damage.explain_in(text));
        }
        self.queue.add_to_picture(line, text, false)
    }

    fn end_line(&mut self, text: &str) -> Result<()> {
        // Only the run that opens a list may wrap, and a redrawn row never does.
        if self.brackets.depth() == 0 {
            self.end_list()?;
        } else if !self.brackets.in_list() || self.redrawn_style.is_some() {
            self.end_run()?;
        }
        self.quote("\n");
        self.quotation.extend_after_label("\n");
        let number = self.line.number;
        self.lines_done = number;
        if let Some(part) = self.line.trail.text() {
            self.queue.tally.skipped.add_part(number, part, self.quotation.whole_line(number));
        }
        let is_prose = self.brackets.may_be_prose() && self.line.has_words();
        let board_goes_on = !self.run.is_empty() && !is_prose || !self.pairs.is_empty();
        if board_goes_on {
            return Ok(());
        }

        self.loose = Loose::default();
        if self.line.is_text(text) {
            self.queue.tally.skipped.add_line(number, text);
        }
        self.queue.add_line_to_picture(&self.line, text)?;
        self.queue.neighbours.part(self.line.distance());
        if self.line.ends_grid() || self.queue.grid.ends_with_line(number) {
            self.queue.end_grid()?;
        }
        Ok(())
    }

    /// Ends both the run and the pairs.
    fn end_list(&mut self) -> Result<()> {
        self.end_run()?;
        self.brackets.leave_list();
        self.end_pairs()
    }

    fn end_pairs(&mut self) -> Result<()> {
        if self.pairs.is_empty() {
            return Ok(());
        }
        let pairs = mem::take(&mut self.pairs);
        if pairs.are_a_board() {
            self.read_list(pairs.first_line(), pairs.text(), Index::None, Setting::InBrackets)
        } else {
            self.skip(pairs.first_line(), pairs.text())
        }
    }

    fn end_run(&mut self) -> Result<()> {
        if self.run.is_empty() {
            return Ok(());
        }
        self.brackets.leave_list();
        self.end_pairs()?;
        let run = mem::take(&mut self.run);
        let line = run.lines().first;
        match run.shape() {
            Shape::Rule(rule) if !self.takes_rule(&rule) => self.skip(line, run.text()),
            Shape::Rule(cells) | Shape::Row(cells) => self.read_row(&run, cells),
            Shape::BrokenRow => {
                let problem = expected(EIGHT_CELLS, self.quotation.text());
                let cause = if run.has_cells_for_two_rows() { SEVERAL_ROWS } else { "" };
                self.queue.refuse_row(line, problem + cause)
            }
            Shape::Lists(lists) => {
                lists.iter().try_for_each(|items| self.read_items(&run, items))?;
                // Only now, or a list would be its own label.
                self.note_words(run.text());
                Ok(())
            }
        }
    }

    fn takes_rule(&self, rule: &Cells) -> bool {
        let fills_the_line = rule.symbols.chars().count() == self.line.symbols;
        self.queue.grid.takes_rule(&rule.symbols, fills_the_line || self.brackets.depth() > 0)
    }

    fn read_row(&mut self, run: &Run, cells: Cells) -> Result<()> {
        self.note_board();
        self.queue.add_row(Row {
            cells,
            written: self.quotation.text().into(),
            style: self.redrawn_style,
            time: run.time.clone(),
            lines: run.lines(),
            depth: self.brackets.depth(),
        })
    }

    /// Reads single digits or squares that follow one another in `run`.
    fn read_items(&mut self, run: &Run, items: &[&str]) -> Result<()> {
        let line = run.lines().first;
        let text = items.join(" ");
        let first_digit = items.first().and_then(|first| first.parse().ok());
        let setting = if run.is_in_list() { Setting::InBrackets } else { Setting::Spaced };
        match (items.len(), first_digit) {
            (8, _) => self.read_list(line, &text, self.line.index_before(line, &text), setting),
            (9, Some(digit)) if !self.brackets.hold_nine_entries() => {
                let columns = items[1..].join(" ");
                self.read_list(line, &columns, Index::NinthDigit(digit), setting)
            }
            _ => {
                self.check_squares(line, &text)?;
                self.skip(line, &text)
            }
        }
    }

    fn check_squares(&mut self, line: u64, text: &str) -> Result<()> {
        check_no_square_is_shared(text).or_else(|problem| self.queue.refuse(line, problem))
    }

    /// Reads eight columns, squares or pairs that are spelled as the library takes them.
    fn read_list(&mut self, line: u64, text: &str, index: Index, setting: Setting) -> Result<()> {
        let layout = match setting {
            Setting::InBrackets => Layout::InBrackets,
            _ if self.line.has_label() => Layout::Labelled,
            _ => Layout::of(text),
        };
        self.note_board();
        let written = match setting {
            Setting::Word(shown) => shown,
            _ => self.quotation.text(),
        };
        let Ok(verdict) = verdict_on(text) else {
            return self
                .queue
                .refuse(line, expected("numbers from 1 to 8, or from 0 to 7", written));
        };
        let base = Base::of(text, Form::List);
        let board = Found { position: line, form: Form::List, base, written, verdict };
        self.queue.add_board(Candidate { board, index, layout })
    }

    fn skip(&mut self, line: u64, text: &str) -> Result<()> {
        self.note_text(line, text);
        let Err(damage) = self.loose.add(line, text) else { return Ok(()) };
        self.queue.refuse(line, damage.explain(line, &self.quotation))
    }

    /// Sees to it that `text`, which starts on `line` and is no board, is not lost without a note.
    fn note_text(&mut self, line: u64, text: &str) {
        self.note_words(text);
        if line <= self.lines_done {
            // It wrapped like a list, so its line ended without one.
            self.queue.tally.skipped.add_part(line, text, None);
        } else {
            self.line.note_text(text);
        }
    }

    fn note_board(&mut self) {
        self.line.note_board(self.brackets.depth());
        self.forget_loose_text();
    }

    fn forget_loose_text(&mut self) {
        self.loose = Loose::default();
        self.wrapped.forget();
    }

    fn note_words(&mut self, text: &str) {
        if text.contains(char::is_alphanumeric) {
            self.line.note_words();
            self.queue.grid.note_words();
        }
    }

    /// Whether a list or pairs have begun, so that the next text may belong to them.
    fn is_within_board(&self) -> bool {
        self.brackets.in_list() || !self.pairs.is_empty()
    }

    fn quote(&mut self, written: &str) {
        if self.is_within_board() {
            self.quotation.extend(written);
        } else {
            self.quotation.restart(written);
        }
    }

    /// Lets a message leave out what came before `rest`, with which a board may start.
    fn quote_from(&mut self, rest: &str) {
        if self.line.has_begun() && !self.is_within_board() {
            self.quotation.start_after_label(rest);
        }
    }

    fn finish(&mut self) -> Result<()> {
        self.end_list()?;
        self.end_wrapped_list()?;
        self.queue.drain()
    }
}

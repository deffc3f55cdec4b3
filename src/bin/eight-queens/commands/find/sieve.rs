//! Picks the boards out of a solver's output. Text is skipped; what may be a damaged board is not.
//!
//! Neighbouring digits, cells or squares form a run. A bracket or text ends it, and so does the
//! line unless the run opens a list. A run is then a board, a grid row or a pair, or is left loose.

use std::mem;

use eight_queens::characters::{closer, is_bracket, is_cell, symbols, words};

use super::grid::{OpenGrid, Row};
use super::leftovers::{List, Loose};
use super::neighbours::Neighbours;
use super::spelling::{self, Word, integer, is_item, is_sign, is_whole};
use super::tally::Tally;
use super::{escapes, plain};
use crate::error::{Error, Result, excerpt, expected};
use crate::input::Input;
use crate::input::boards::{Verdict, unreadable, verdict_on};

/// No board has a run or a list of pairs this long, so none needs to grow any further.
const LONGEST: usize = 64;

/// Hands over each board as soon as it is certain.
pub fn sift(input: &mut Input, tally: &mut Tally) -> Result<()> {
    input.tolerate_invalid_utf8();
    let (line, written, depth, in_list, in_prose, list, run, pairs, grid, loose) = <_>::default();
    let out = Neighbours::new(tally);
    let mut sieve =
        Sieve { out, line, written, depth, in_list, in_prose, list, run, pairs, grid, loose };
    let mut text = String::new();
    while let Some(number) = input.read_line(&mut text)? {
        escapes::remove(&mut text);
        sieve.read_line(number, &text)?;
        // In a dialogue, nothing follows columns in order until they are answered.
        if !sieve.out.waits && input.at_hand().iter().take(LONGEST).all(u8::is_ascii_whitespace) {
            sieve.out.release()?;
        }
        text.clear();
    }
    sieve.end_list()?;
    sieve.grid.finish(&mut sieve.out)?;
    sieve.out.release()
}

struct Sieve<'a, 'b> {
    out: Neighbours<'a, 'b>,
    line: Line,
    /// The input from where the run or the pairs began, for messages.
    written: String,
    /// How many brackets are open.
    depth: u64,
    /// Whether nothing but the run has come since a bracket opened.
    in_list: bool,
    /// Whether that bracket is one that prose has too, as in `row < 9`, `<-` and `:(`.
    in_prose: bool,
    list: List,
    run: Stretch,
    pairs: Stretch,
    grid: OpenGrid,
    loose: Loose,
}

#[derive(Default)]
struct Line {
    number: u64,
    symbols: usize,
    queen: Option<char>,
    has_words: bool,
    has_board: bool,
}

/// Words that belong together, and the lines of the first and the last.
#[derive(Default)]
struct Stretch {
    text: String,
    lines: (u64, u64),
}

impl Stretch {
    fn push(&mut self, word: &str, line: u64) {
        let (first, space) = if self.text.is_empty() { (line, "") } else { (self.lines.0, " ") };
        self.text.extend(space.chars().chain(word.chars().take(LONGEST)));
        self.lines = (first, line);
    }
}

impl Sieve<'_, '_> {
    fn read_line(&mut self, number: u64, text: &str) -> Result<()> {
        // A row or a board on its own line ends the one above it in a list, or a bracket in prose.
        let before_bracket = || symbols(text.split(is_bracket).next().unwrap_or_default());
        if is_whole(&self.run.text) && before_bracket().count() >= 7 {
            self.end_run()?;
        } else if self.in_list && self.in_prose && self.run.text.len() < 4 && is_whole(text) {
            self.end_list()?;
        }
        self.line = Line { number, symbols: symbols(text).count(), ..Line::default() };
        // A bracket may be prose, so it is forgotten unless a list or a few pairs could need it.
        let in_use = self.in_list || self.list.is_open && !self.in_prose || text.trim().is_empty();
        let may_be_pairs = self.line.symbols < 16 && text.contains(is_bracket);
        if self.depth == 0 || !in_use && !may_be_pairs && self.pairs.text.is_empty() {
            (self.depth, self.list) = (self.depth.min(self.grid.depth()), List::default());
        }
        // Most lines are a row or a board and nothing else, and need not be taken apart.
        let stands_alone = self.depth == 0 && !spelling::is_list_of_squares(text);
        if stands_alone && self.line.symbols == 8 && spelling::is_bare_cells(text) {
            self.record(text);
            self.run = Stretch { text: symbols(text).collect(), lines: (number, number) };
        } else if let Some(Ok(verdict)) = stands_alone.then(|| verdict_on(text)) {
            self.hand_over(None, number, text, verdict)?;
        } else if let Some((plain, queen)) = plain::redraw(text).filter(|r| self.grid.takes(r.1)) {
            self.record(text);
            self.line.queen = queen;
            self.read_text(&plain, false)?;
        } else {
            self.read_text(text, true)?;
        }
        self.end_line(text)
    }

    fn record(&mut self, text: &str) {
        let goes_on = self.in_list || !self.pairs.text.is_empty();
        self.written.truncate(if goes_on { excerpt(&self.written).len() } else { 0 });
        self.written.push_str(excerpt(if goes_on { text } else { text.trim_start_matches(',') }));
    }

    fn read_text(&mut self, text: &str, is_as_written: bool) -> Result<()> {
        for group in text.split_inclusive(is_bracket) {
            if is_as_written {
                self.record(group);
            }
            self.list.add(group).or_else(|problem| self.refuse(self.line.number, problem))?;
            for word in words(group) {
                // Signs such as `:` part a label from its board, unless one stands for a column.
                let inner = word.trim_matches(is_sign);
                if inner.contains(is_sign) && Word::of(inner) == Word::NearlyColumns {
                    self.read_word(inner)?;
                }
                spelling::split_at_signs(word).try_for_each(|part| self.read_word(part))?;
            }
            match group.chars().next_back() {
                Some(last) if closer(last).is_some() => self.open_bracket(group)?,
                Some(last) if is_bracket(last) => self.close_bracket()?,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_word(&mut self, word: &str) -> Result<()> {
        let (kind, line) = (Word::of(word), self.line.number);
        if spelling::is_stray_square(&self.run.text, word) {
            return self.refuse(line, expected("a square from a1 to h8", word));
        } else if kind != Word::InRun {
            self.end_list()?;
        } else if self.run.text.len() + 1 >= LONGEST || !spelling::continues(&self.run.text, word) {
            self.end_run()?;
        }
        match kind {
            Word::InRun => self.run.push(word, line),
            Word::Columns => self.read_board(None, line, word.trim_end_matches('.'))?,
            Word::NearlyColumns => self.refuse(line, expected("eight columns", word))?,
            Word::Decimal => self.note_words(word),
            Word::Text => self.skip(line, word)?,
        }
        Ok(())
    }

    fn open_bracket(&mut self, group: &str) -> Result<()> {
        // A list of pairs goes on through one bracket, but two start a new list.
        if self.in_list { self.end_list() } else { self.end_run() }?;
        self.in_prose = ["<", ":(", ":-("].iter().any(|end| group.ends_with(end));
        (self.depth, self.in_list) = (self.depth + 1, true);
        Ok(())
    }

    fn close_bracket(&mut self) -> Result<()> {
        if !self.in_list {
            self.end_list()?;
        }
        (self.depth, self.in_list) = (self.depth.saturating_sub(1), false);
        let is_pair = self.run.text.len() == 3 && words(&self.run.text).all(is_item);
        if is_pair && self.pairs.text.len() < LONGEST {
            let Stretch { text, lines } = mem::take(&mut self.run);
            self.pairs.push(&format!("({text})"), lines.0);
        }
        self.end_run()?;
        if self.grid.depth() > self.depth { self.grid.finish(&mut self.out) } else { Ok(()) }
    }

    fn end_line(&mut self, text: &str) -> Result<()> {
        if self.depth == 0 {
            self.end_list()?;
        } else if !self.in_list || self.line.queen.is_some() {
            self.end_run()?;
        }
        self.record("\n");
        let Line { number, symbols, has_words, has_board, .. } = self.line;
        let is_open = !self.run.text.is_empty() && (!self.in_prose || !has_words);
        if is_open || !self.pairs.text.is_empty() {
            return Ok(());
        }
        // Beside a board, a number such as `32767` or `-1` may be a column gone wrong.
        let is_stray = |word| integer(word).is_some_and(|value| value < 0 || word.len() >= 4);
        if symbols > 0 && !has_board || symbols > 8 && words(text).any(is_stray) {
            self.out.tally.skipped.add(number, text);
        }
        self.out.touches &= has_board || symbols > 0 && !has_words;
        self.loose = Loose::default();
        let ends_grid = has_words && !has_board || self.grid.ends_with_line(number);
        if ends_grid { self.grid.finish(&mut self.out) } else { Ok(()) }
    }

    fn end_list(&mut self) -> Result<()> {
        self.end_run()?;
        self.in_list = false;
        self.end_pairs()
    }

    fn end_pairs(&mut self) -> Result<()> {
        let Stretch { text, lines: (line, _) } = mem::take(&mut self.pairs);
        match text.matches('(').count() {
            0 => Ok(()),
            8 => self.read_board(None, line, &text),
            _ => self.skip(line, &text),
        }
    }

    fn end_run(&mut self) -> Result<()> {
        if self.run.text.is_empty() {
            return Ok(());
        }
        self.in_list = false;
        self.end_pairs()?;
        let Stretch { text, lines: lines @ (line, _) } = mem::take(&mut self.run);
        let is_rule = spelling::is_rule(&text);
        let stands_apart = || self.depth > 0 || symbols(&text).count() == self.line.symbols;
        if is_rule && !self.grid.takes_rule(&text, stands_apart()) {
            return self.skip(line, &text);
        }
        let row = spelling::row(&text).filter(|(_, cells)| cells.chars().all(is_cell));
        if let Some((number, cells)) = row.or(is_rule.then(|| (None, text.replace(' ', "")))) {
            let (written, queen) = (self.written.trim().into(), self.line.queen);
            return self.read_row(Row { cells, written, queen, number, lines, depth: self.depth });
        }
        let run: Vec<&str> = text.split(' ').collect();
        let mut lists = run.split(|word| !is_item(word));
        if lists.clone().all(|list| list.len() != 8) && spelling::is_broken_row(&text) {
            let problem = expected("a grid row of eight cells", self.written.trim());
            return Err(unreadable(self.grid.first_line().unwrap_or(line), line, problem));
        }
        self.note_words(&text);
        lists.try_for_each(|list| match (list.len(), list.first().and_then(|d| d.parse().ok())) {
            (9, Some(index)) if self.list.entries != 9 => {
                self.read_board(Some(index), line, &list[1..].join(" "))
            }
            (8, _) => self.read_board(None, line, &list.join(" ")),
            _ => self.skip(line, &list.join(" ")),
        })
    }

    fn read_row(&mut self, row: Row) -> Result<()> {
        if self.grid.ends_before(&row) {
            self.grid.finish(&mut self.out)?;
        }
        let line = row.lines.1;
        self.grid.push(row)?;
        (self.line.has_board, self.loose) = (true, Loose::default());
        if !self.grid.may_be_text() {
            self.out.add_row()?;
        }
        if self.grid.is_settled_by(line) { self.grid.finish(&mut self.out) } else { Ok(()) }
    }

    fn read_board(&mut self, index: Option<u64>, line: u64, text: &str) -> Result<()> {
        let written = String::from(if text.contains(' ') { self.written.trim() } else { text });
        match verdict_on(text) {
            Ok(verdict) => self.hand_over(index, line, &written, verdict),
            Err(_) => self.refuse(line, expected("numbers from 1 to 8, or from 0 to 7", &written)),
        }
    }

    fn hand_over(&mut self, index: Option<u64>, line: u64, text: &str, is: Verdict) -> Result<()> {
        self.grid.finish(&mut self.out)?;
        (self.line.has_board, self.loose) = (true, Loose::default());
        self.out.add(index, line, text, is)
    }

    fn skip(&mut self, line: u64, text: &str) -> Result<()> {
        self.note_words(text);
        self.loose.add(text, &self.written).or_else(|problem| self.refuse(line, problem))
    }

    fn note_words(&mut self, text: &str) {
        if text.contains(char::is_alphanumeric) {
            (self.line.has_words, self.grid.words_since_last) = (true, true);
        }
    }

    /// Stops at a fault, but first answers what came before it.
    fn refuse(&mut self, line: u64, problem: String) -> Result<()> {
        self.grid.finish(&mut self.out)?;
        self.out.release()?;
        Err(Error::Input { line, problem })
    }
}

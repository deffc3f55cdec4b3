//! Picks the boards out of a solver's output. Text is skipped; what may be a damaged board is not.
//!
//! Neighbouring digits, cells or squares form a run. A bracket or text ends it, and so does the
//! line unless the run opens a list. A run is then a board, a grid row or a pair, or is left loose.

use std::mem;

use eight_queens::characters::{closer, is_bracket, symbols, words};

use super::grid::{OpenGrid, Row};
use super::loose::{Loose, TOO_LOOSE};
use super::spelling::{self, Word, is_item, is_sign};
use crate::error::{Error, Result, expected};
use crate::input::Input;
use crate::input::boards::{Verdict, unreadable, verdict_on};

/// No board has a run or a list of pairs this long, so none needs to grow any further.
const LONGEST: usize = 64;

/// Takes a board's first line, its text unless it is a grid, and what it is.
type Found<'a> = &'a mut dyn FnMut(u64, Option<&str>, Verdict) -> Result<()>;

/// Hands over each board as soon as it is certain. Returns how many lines were only text.
pub fn sift(input: &mut Input, found: Found) -> Result<u64> {
    input.tolerate_invalid_utf8();
    let (line, run, pairs, grid, loose) = Default::default();
    let mut sieve =
        Sieve { found, skipped: 0, line, depth: 0, in_list: false, run, pairs, grid, loose };
    let mut text = String::new();
    while let Some(number) = input.read_line(&mut text)? {
        sieve.read_line(number, &text)?;
        text.clear();
    }
    sieve.end_list()?;
    sieve.end_grid()?;
    Ok(sieve.skipped)
}

struct Sieve<'a> {
    found: Found<'a>,
    skipped: u64,
    line: Line,
    /// How many brackets are open.
    depth: u64,
    /// Whether nothing but the run has come since a bracket opened.
    in_list: bool,
    run: Stretch,
    pairs: Stretch,
    grid: OpenGrid,
    loose: Loose,
}

#[derive(Default)]
struct Line {
    number: u64,
    symbols: usize,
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
        if self.text.is_empty() {
            self.lines.0 = line;
        } else {
            self.text.push(' ');
        }
        self.text.extend(word.chars().take(LONGEST));
        self.lines.1 = line;
    }
}

impl Sieve<'_> {
    fn read_line(&mut self, number: u64, text: &str) -> Result<()> {
        // A list may hold a row or a board on each line, without brackets of their own.
        let before_bracket = || symbols(text.split(is_bracket).next().unwrap_or_default());
        if spelling::is_whole(&self.run.text) && before_bracket().count() >= TOO_LOOSE {
            self.end_run()?;
        }
        self.line = Line { number, symbols: symbols(text).count(), ..Line::default() };
        // Most lines are a row or a board and nothing else, and need not be taken apart.
        let stands_alone = self.depth == 0 && !spelling::is_list_of_squares(text);
        if stands_alone && self.line.symbols == 8 && spelling::is_bare_cells(text) {
            self.run = Stretch { text: symbols(text).collect(), lines: (number, number) };
        } else if let Some(Ok(verdict)) = stands_alone.then(|| verdict_on(text)) {
            self.hand_over(number, text, verdict)?;
        } else if let Some((before, row, after)) = spelling::punctuated_row(text) {
            [before, &row, after].iter().try_for_each(|part| self.read_text(part))?;
        } else {
            self.read_text(text)?;
        }
        self.end_line()
    }

    fn read_text(&mut self, text: &str) -> Result<()> {
        for group in text.split_inclusive(is_bracket) {
            for word in words(group) {
                // Signs such as `:` part a label from its board, unless one stands for a column.
                let inner = word.trim_matches(is_sign);
                if inner.contains(is_sign) && Word::of(inner) == Word::NearlyColumns {
                    self.read_word(inner)?;
                }
                spelling::split_at_signs(word).try_for_each(|part| self.read_word(part))?;
            }
            match group.chars().next_back() {
                Some(last) if closer(last).is_some() => self.open_bracket()?,
                Some(last) if is_bracket(last) => self.close_bracket()?,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_word(&mut self, word: &str) -> Result<()> {
        let (kind, line) = (Word::of(word), self.line.number);
        if kind != Word::InRun {
            self.end_list()?;
        } else if self.run.text.len() >= LONGEST || !spelling::continues(&self.run.text, word) {
            self.end_run()?;
        }
        match kind {
            Word::InRun => self.run.push(word, line),
            Word::Columns => self.read_board(line, word.trim_end_matches('.'))?,
            Word::NearlyColumns => {
                self.refuse(line, expected("eight columns, such as 15863724", word))?;
            }
            Word::Decimal => self.note_words(word),
            Word::Text => self.skip(line, word)?,
        }
        Ok(())
    }

    fn open_bracket(&mut self) -> Result<()> {
        // A list of pairs goes on through one bracket, but two start a new list.
        if self.in_list {
            self.end_list()?;
        } else {
            self.end_run()?;
        }
        (self.depth, self.in_list) = (self.depth + 1, true);
        Ok(())
    }

    fn close_bracket(&mut self) -> Result<()> {
        if !self.in_list {
            self.end_list()?;
        }
        (self.depth, self.in_list) = (self.depth.saturating_sub(1), false);
        if spelling::is_pair(&self.run.text) && self.pairs.text.len() < LONGEST {
            let Stretch { text, lines } = mem::take(&mut self.run);
            self.pairs.push(&format!("({text})"), lines.0);
        }
        self.end_run()?;
        if self.grid.depth() > self.depth { self.end_grid() } else { Ok(()) }
    }

    fn end_line(&mut self) -> Result<()> {
        if self.depth == 0 {
            self.end_list()?;
        } else if !self.in_list {
            self.end_run()?;
        }
        if !self.run.text.is_empty() || !self.pairs.text.is_empty() {
            return Ok(());
        }
        let Line { number, symbols, has_words, has_board } = self.line;
        self.skipped += u64::from(symbols > 0 && !has_board);
        self.loose = Loose::default();
        if has_words && !has_board || self.grid.ends_with_line(number) {
            self.end_grid()
        } else {
            Ok(())
        }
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
            8 => self.read_board(line, &text),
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
        if let Some((number, cells)) = spelling::row(&text).or(is_rule.then_some((None, &text))) {
            return self.read_row(Row { cells: cells.into(), number, lines, depth: self.depth });
        }
        let run: Vec<&str> = text.split(' ').collect();
        let mut lists = run.split(|word| !is_item(word));
        if lists.clone().all(|list| list.len() != 8) && spelling::is_broken_row(&text) {
            let problem = expected("a grid row of eight cells", &text);
            return Err(unreadable(self.grid.first_line().unwrap_or(line), line, problem));
        }
        self.note_words(&text);
        lists.try_for_each(|list| match list.len() {
            8 => self.read_board(line, &list.join(" ")),
            _ => self.skip(line, &list.join(" ")),
        })
    }

    fn read_row(&mut self, row: Row) -> Result<()> {
        if self.grid.ends_before(&row) {
            self.end_grid()?;
        }
        let line = row.lines.1;
        self.grid.push(row)?;
        (self.line.has_board, self.loose) = (true, Loose::default());
        if self.grid.is_settled_by(line) { self.end_grid() } else { Ok(()) }
    }

    fn end_grid(&mut self) -> Result<()> {
        self.skipped += self.grid.drop_if_rules();
        self.grid.finish()?.map_or(Ok(()), |(line, verdict)| (self.found)(line, None, verdict))
    }

    fn read_board(&mut self, line: u64, text: &str) -> Result<()> {
        match verdict_on(text) {
            Ok(verdict) => self.hand_over(line, text, verdict),
            Err(error) => self.refuse(line, error.to_string()),
        }
    }

    fn hand_over(&mut self, line: u64, text: &str, verdict: Verdict) -> Result<()> {
        self.end_grid()?;
        (self.line.has_board, self.loose) = (true, Loose::default());
        (self.found)(line, Some(text), verdict)
    }

    fn skip(&mut self, line: u64, text: &str) -> Result<()> {
        self.note_words(text);
        self.loose.add(text).or_else(|problem| self.refuse(line, problem))
    }

    fn note_words(&mut self, text: &str) {
        if text.contains(char::is_alphanumeric) {
            self.line.has_words = true;
            self.grid.widen_gap();
        }
    }

    /// Stops at a fault, but first answers the grid that came before it.
    fn refuse(&mut self, line: u64, problem: String) -> Result<()> {
        self.end_grid()?;
        Err(Error::Input { line, problem })
    }
}

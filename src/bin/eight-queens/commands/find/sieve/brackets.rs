//! Which brackets are open, and whether they are a list's or only prose.
//!
//! A list may wrap, so an open bracket holds a run or pairs across line ends. But prose opens
//! brackets that it never closes, as in `row < 9` or `(see below`, and those must not hold anything.

use eight_queens::characters::{closer, is_bracket};

use super::entries::Entries;
use super::run::Run;
use crate::commands::find::spelling::is_whole;

/// How prose ends where it opens a bracket by the way: `row < 9`, `n <- 8` and sad faces.
const IN_PROSE: [&str; 3] = ["<", ":(", ":-("];
/// The digits of eight pairs. A line with as many needs no bracket from above.
const SYMBOLS_IN_PAIRS: usize = 16;

/// What ends a group, which is the text up to and with the next bracket.
#[derive(Clone, Copy)]
pub enum End {
    Opener,
    Closer,
    Line,
}

impl End {
    pub fn of(group: &str) -> Self {
        match group.chars().next_back() {
            Some(last) if closer(last).is_some() => Self::Opener,
            Some(last) if is_bracket(last) => Self::Closer,
            _ => Self::Line,
        }
    }
}

/// What has come since the last bracket opened, besides the run.
#[derive(Clone, Copy, Default, PartialEq)]
enum SinceOpener {
    Nothing,
    /// The `13` of `(13, 3, 1, 7, …)`.
    Id,
    /// Any other word, or its closer.
    #[default]
    More,
}

#[derive(Default)]
pub struct Brackets {
    /// How many are open.
    depth: u64,
    since_opener: SinceOpener,
    /// Whether the last one opened as it does [in prose](IN_PROSE).
    may_be_prose: bool,
    entries: Entries,
}

impl Brackets {
    pub fn depth(&self) -> u64 {
        self.depth
    }

    /// Whether the run is a list's, and so may wrap.
    pub fn in_list(&self) -> bool {
        self.since_opener != SinceOpener::More
    }

    /// Whether the run is all that the last one holds, as a pair must be.
    pub fn hold_only_the_run(&self) -> bool {
        self.since_opener == SinceOpener::Nothing
    }

    pub fn have_as_id(&self, word: &str) -> bool {
        !self.may_be_prose && self.entries.has_as_id(word)
    }

    pub fn may_be_prose(&self) -> bool {
        self.may_be_prose
    }

    /// In `[1, 1, 5, 8, 6, 3, 7, 2, 4]` the first is then an entry too many, and no index.
    pub fn hold_nine_entries(&self) -> bool {
        self.entries.count() == 9
    }

    /// Adds a group to the entries before its words are read, and says if it spoils a list.
    pub fn add_entries(&mut self, group: &str, end: End) -> Result<(), String> {
        self.entries.add(group);
        match end {
            End::Opener => self.entries.open(),
            End::Closer => self.entries.close(),
            End::Line => {}
        }
        self.entries.check(group)
    }

    /// Opens the bracket that ends `group`.
    pub fn open(&mut self, group: &str) {
        self.depth += 1;
        self.since_opener = SinceOpener::Nothing;
        self.may_be_prose = IN_PROSE.iter().any(|end| group.ends_with(end));
    }

    pub fn close(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        self.since_opener = SinceOpener::More;
    }

    /// The run that opened the list is over, so what follows cannot wrap.
    pub fn leave_list(&mut self) {
        self.since_opener = SinceOpener::More;
    }

    /// The columns after an id may wrap like any list.
    pub fn resume_after_id(&mut self) {
        self.since_opener = SinceOpener::Id;
    }

    /// Whether the last bracket proves to be prose, as little followed it and `line` is whole.
    pub fn was_prose(&self, run: &Run, line: &str) -> bool {
        self.in_list() && self.may_be_prose && run.is_as_short_as_prose() && is_whole(line)
    }

    /// Whether those that are open could be needed for a list, or for a few pairs on `line`.
    pub fn are_needed_for(&self, line: &str, symbols: usize) -> bool {
        let has_list = self.in_list() || self.entries.is_open() && !self.may_be_prose;
        let may_be_pairs = || symbols < SYMBOLS_IN_PAIRS && line.contains(is_bracket);
        self.depth > 0 && (has_list || line.trim().is_empty() || may_be_pairs())
    }

    /// Takes all but the outermost `depth` for prose.
    pub fn forget_beyond(&mut self, depth: u64) {
        self.depth = self.depth.min(depth);
        self.entries = Entries::default();
    }
}

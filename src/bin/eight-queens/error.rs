//! Why a run stops early, and how it says so.

use std::path::Path;
use std::{fmt, io};

const QUOTED_CHARS: usize = 32;

/// Displays as one line.
#[derive(Debug)]
pub enum Error {
    Usage(String),
    Input {
        line: u64,
        problem: String,
    },
    /// The input has ended without what is needed, so no line is to blame.
    Lacking(String),
    Read {
        source: String,
        cause: io::Error,
    },
    Write(io::Error),
}

pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub fn lacking(wanted: &str, found: &str) -> Self {
        Self::Lacking(format!("expected {wanted}, found {found}"))
    }

    pub fn empty_input(wanted: &str) -> Self {
        Self::lacking(wanted, "an empty input")
    }

    /// Whether the reader of our output has left, as `head` does when it has seen enough.
    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write(cause) if cause.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(problem) => write!(f, "{problem} (see --help)"),
            Self::Input { line, problem } => write!(f, "line {line}: {problem}"),
            Self::Lacking(problem) => f.write_str(problem),
            Self::Read { source, cause } => write!(f, "cannot read {source}: {cause}"),
            Self::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

/// The usual complaint: what should have been there, and what was.
pub fn expected(wanted: &str, found: &str) -> String {
    format!("expected {wanted}, found {}", quote(found))
}

/// Makes anybody's text fit for a message: short, on one line, and harmless to a terminal.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(QUOTED_CHARS) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}

/// As much of `text` as [`quote`] needs.
pub fn excerpt(text: &str) -> &str {
    if text.len() <= QUOTED_CHARS {
        return text;
    }
    text.char_indices().nth(QUOTED_CHARS + 1).map_or(text, |(cut, _)| &text[..cut])
}

/// Whether [`quote`] shows all of `text`.
pub fn fits_a_quote(text: &str) -> bool {
    text.len() <= QUOTED_CHARS || text.chars().nth(QUOTED_CHARS).is_none()
}

/// Like [`quote`], but keeps the end, where the file's own name is.
pub fn quote_path(path: &Path) -> String {
    let text = path.to_string_lossy();
    match text.char_indices().nth_back(QUOTED_CHARS - 1) {
        Some((cut @ 1.., _)) => format!("...{:?}", &text[cut..]),
        _ => quote(&text),
    }
}

pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

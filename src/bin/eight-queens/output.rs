//! Everything that leaves the program: answers, remarks and the exit status.

pub mod format;
pub mod printer;

use std::cell::{Cell, RefCell};
use std::fmt;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::error::{Error, Result};

/// Shared by the command, which writes to it, and the input, which flushes it before each wait.
pub struct Output {
    answers: RefCell<BufWriter<Box<dyn Write>>>,
    ignores_closed_pipe: Cell<bool>,
}

impl Output {
    pub fn new(answers: impl Write + 'static) -> Self {
        let answers = RefCell::new(BufWriter::new(Box::new(answers) as _));
        Self { answers, ignores_closed_pipe: Cell::new(false) }
    }

    #[inline]
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.answers.borrow_mut().write_all(bytes).or_else(|cause| self.lost(cause))
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&self, text: fmt::Arguments<'_>) -> Result<()> {
        self.answers.borrow_mut().write_fmt(text).or_else(|cause| self.lost(cause))
    }

    pub fn flush(&self) -> Result<()> {
        self.answers.borrow_mut().flush().or_else(|cause| self.lost(cause))
    }

    /// Writes a line to stderr, after the answers so far.
    pub fn remark(&self, message: impl fmt::Display) -> Result<()> {
        self.flush().map(|()| to_stderr(message))
    }

    /// Chooses whether the run goes on when nobody reads its answers. At first it does not.
    pub fn ignore_closed_pipe(&self, ignore: bool) {
        self.ignores_closed_pipe.set(ignore);
    }

    #[cold]
    fn lost(&self, cause: io::Error) -> Result<()> {
        let error = Error::Write(cause);
        if self.ignores_closed_pipe.get() && error.is_closed_pipe() { Ok(()) } else { Err(error) }
    }

    /// Delivers the last answers, reports how the run ended, and gives its exit status.
    pub fn finish(self, outcome: Result<ExitCode>) -> ExitCode {
        // Lost answers come first: they precede whatever else went wrong.
        self.ignore_closed_pipe(true);
        match self.flush().and(outcome) {
            Ok(status) => status,
            Err(error) if error.is_closed_pipe() => ExitCode::SUCCESS,
            Err(error) => {
                to_stderr(error);
                ExitCode::from(2)
            }
        }
    }
}

fn to_stderr(message: impl fmt::Display) {
    // `eprintln!` would panic where this fails, and there is nowhere left to say that it did.
    let _ = io::stderr().write_all(format!("eight-queens: {message}\n").as_bytes());
}

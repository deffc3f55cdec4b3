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
    failed: Cell<bool>,
    outlives_the_reader: Cell<bool>,
}

impl Output {
    pub fn new(answers: impl Write + 'static) -> Self {
        Self {
            answers: RefCell::new(BufWriter::new(Box::new(answers))),
            failed: Cell::new(false),
            outlives_the_reader: Cell::new(false),
        }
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
        let flushed = self.flush();
        if flushed.as_ref().err().is_none_or(|error| self.may_outlive(error)) {
            to_stderr(message);
        }
        flushed
    }

    /// Makes the status 1: the run goes on, but its answer is no.
    pub fn fail(&self) {
        self.failed.set(true);
    }

    /// Makes a closed pipe end the run only once it has failed, so that status 0 is earned.
    pub fn outlive_the_reader(&self) {
        self.outlives_the_reader.set(true);
    }

    fn may_outlive(&self, error: &Error) -> bool {
        self.outlives_the_reader.get() && error.is_closed_pipe()
    }

    #[cold]
    fn lost(&self, cause: io::Error) -> Result<()> {
        let error = Error::Write(cause);
        if self.may_outlive(&error) && !self.failed.get() { Ok(()) } else { Err(error) }
    }

    /// Delivers the last answers, reports how the run ended, and gives its exit status.
    pub fn finish(self, outcome: Result<()>) -> ExitCode {
        // Lost answers come first: they precede whatever else went wrong.
        let failures = [self.flush().err(), outcome.err()];
        match failures.into_iter().flatten().find(|error| !error.is_closed_pipe()) {
            Some(error) => {
                to_stderr(error);
                ExitCode::from(2)
            }
            None => ExitCode::from(u8::from(self.failed.get())),
        }
    }
}

fn to_stderr(message: impl fmt::Display) {
    // `eprintln!` would panic where this fails, and there is nowhere left to say that it did.
    let _ = io::stderr().write_all(format!("eight-queens: {message}\n").as_bytes());
}

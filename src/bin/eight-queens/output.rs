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
}

impl Output {
    pub fn new(answers: impl Write + 'static) -> Self {
        Self { answers: RefCell::new(BufWriter::new(Box::new(answers))), failed: Cell::new(false) }
    }

    #[inline]
    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        self.answers.borrow_mut().write_all(bytes).map_err(Error::Write)
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&self, text: fmt::Arguments<'_>) -> Result<()> {
        self.answers.borrow_mut().write_fmt(text).map_err(Error::Write)
    }

    pub fn flush(&self) -> Result<()> {
        self.answers.borrow_mut().flush().map_err(Error::Write)
    }

    /// Writes a line to stderr, after the answers so far.
    pub fn remark(&self, message: impl fmt::Display) -> Result<()> {
        self.flush()?;
        to_stderr(message);
        Ok(())
    }

    /// Makes the status 1: the run goes on, but its answer is no.
    pub fn fail(&self) {
        self.failed.set(true);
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

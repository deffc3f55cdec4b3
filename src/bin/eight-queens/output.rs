//! Everything that leaves the program: answers, remarks and the exit status.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::error::{Error, Result};

pub struct Output<'a> {
    answers: BufWriter<&'a mut dyn Write>,
    status: ExitCode,
}

impl<'a> Output<'a> {
    pub fn new(answers: &'a mut dyn Write) -> Self {
        Self { answers: BufWriter::new(answers), status: ExitCode::SUCCESS }
    }

    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.answers.write_all(bytes).map_err(Error::Write)
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) -> Result<()> {
        self.answers.write_fmt(text).map_err(Error::Write)
    }

    pub fn flush(&mut self) -> Result<()> {
        self.answers.flush().map_err(Error::Write)
    }

    /// Writes a line to stderr, after the answers so far.
    pub fn remark(&mut self, message: impl fmt::Display) -> Result<()> {
        self.flush()?;
        to_stderr(message);
        Ok(())
    }

    /// Makes the status 1: the run goes on, but its answer is no.
    pub fn fail(&mut self) {
        self.status = ExitCode::from(1);
    }

    /// Delivers the last answers, reports how the run ended, and gives its exit status.
    pub fn finish(mut self, outcome: Result<()>) -> ExitCode {
        // Lost answers come first: they precede whatever else went wrong.
        let failures = [self.flush().err(), outcome.err()];
        match failures.into_iter().flatten().find(|error| !error.is_closed_pipe()) {
            Some(error) => {
                to_stderr(error);
                ExitCode::from(2)
            }
            None => self.status,
        }
    }
}

fn to_stderr(message: impl fmt::Display) {
    // `eprintln!` would panic where this fails, and there is nowhere left to say that it did.
    let _ = io::stderr().write_all(format!("eight-queens: {message}\n").as_bytes());
}

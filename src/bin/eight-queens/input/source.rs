//! The input as bytes, from a file or stdin.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use crate::error::{Error, Result};
use crate::output::Output;

const BUFFER_BYTES: usize = 64 * 1024;

pub struct Source<'a> {
    reader: BufReader<Box<dyn Read>>,
    name: String,
    output: &'a Output,
    /// A terminal can be read again after its end, which would take a second Ctrl-D.
    ended: bool,
}

impl<'a> Source<'a> {
    pub fn new(reader: impl Read + 'static, name: String, output: &'a Output) -> Self {
        let reader: Box<dyn Read> = Box::new(reader);
        Self { reader: BufReader::with_capacity(BUFFER_BYTES, reader), name, output, ended: false }
    }

    /// Opens `file`, or else stdin. A person at a terminal is told what is `awaited`.
    pub fn open(file: Option<&Path>, awaited: &str, output: &'a Output) -> Result<Self> {
        let (is_terminal, source) = match file {
            None => (io::stdin().is_terminal(), Self::new(io::stdin(), "the input".into(), output)),
            Some(path) => {
                let name = format!("{:?}", path.to_string_lossy());
                match File::open(path) {
                    Ok(file) => (file.is_terminal(), Self::new(file, name, output)),
                    Err(cause) => return Err(Error::Read { source: name, cause }),
                }
            }
        };
        if is_terminal {
            let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
            output.remark(format_args!("waiting for {awaited}; {end} ends (see --help)"))?;
        }
        Ok(source)
    }

    /// The next byte, without taking it. This is the one place that waits for input, and it
    /// flushes the output first, since the other side may be waiting for those answers.
    pub fn peek(&mut self) -> Result<Option<u8>> {
        while self.buffered().is_empty() && !self.ended {
            self.output.flush()?;
            match self.reader.fill_buf() {
                Ok(bytes) => self.ended = bytes.is_empty(),
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::Read { source: self.name.clone(), cause }),
            }
        }
        Ok(self.buffered().first().copied())
    }

    pub fn next(&mut self) -> Result<Option<u8>> {
        let byte = self.peek()?;
        self.consume(usize::from(byte.is_some()));
        Ok(byte)
    }

    /// The bytes that can be had without waiting.
    pub fn buffered(&self) -> &[u8] {
        self.reader.buffer()
    }

    pub fn consume(&mut self, bytes: usize) {
        self.reader.consume(bytes);
    }
}

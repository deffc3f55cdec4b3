//! The input as bytes, from a file or stdin.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::ops::Range;
use std::path::Path;

use crate::error::{Error, Result, quote_path};
use crate::output::Output;

const BUFFER_BYTES: usize = 128 * 1024;

pub struct Source<'a> {
    reader: Box<dyn Read>,
    name: String,
    output: &'a Output,
    buffer: Vec<u8>,
    unread: Range<usize>,
    /// A terminal can be read again after its end, which would take a second Ctrl-D.
    ended: bool,
}

impl<'a> Source<'a> {
    pub fn new(reader: impl Read + 'static, name: String, output: &'a Output) -> Self {
        let reader = Box::new(reader);
        Self { reader, name, output, buffer: Vec::new(), unread: 0..0, ended: false }
    }

    /// Opens `file`, or else stdin. A person at a terminal is told what is `awaited`.
    pub fn open(file: Option<&Path>, awaited: &str, output: &'a Output) -> Result<Self> {
        let (is_terminal, source) = match file {
            None => (io::stdin().is_terminal(), Self::new(io::stdin(), "the input".into(), output)),
            Some(path) => {
                let name = quote_path(path);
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

    /// Adds to the unread bytes, or returns `false` at the end. This is the one place that waits
    /// for input, and it flushes the output first: the other side may be waiting for the answers.
    pub fn read_more(&mut self) -> Result<bool> {
        self.buffer.copy_within(self.unread.clone(), 0);
        self.unread = 0..self.unread.len();
        // It grows, since clearing a whole buffer would add a twentieth to a single query's time.
        self.buffer.resize((2 * self.buffer.len()).clamp(4096, BUFFER_BYTES), 0);
        while !self.ended {
            self.output.flush()?;
            match self.reader.read(&mut self.buffer[self.unread.end..]) {
                Ok(0) => self.ended = true,
                Ok(length) => {
                    self.unread.end += length;
                    return Ok(true);
                }
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(Error::Read { source: self.name.clone(), cause }),
            }
        }
        Ok(false)
    }

    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.unread.clone()]
    }

    pub fn consume(&mut self, bytes: usize) {
        self.unread.start += bytes;
    }
}

/// Whether `file`, or else stdin, is all there already, so that nobody is waiting for an answer.
pub fn is_regular_file(file: Option<&Path>) -> bool {
    let metadata = match file {
        Some(path) => path.metadata(),
        None => stdin_as_file().and_then(|stdin| stdin.metadata()),
    };
    metadata.is_ok_and(|metadata| metadata.is_file())
}

#[cfg(unix)]
fn stdin_as_file() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn stdin_as_file() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(not(any(unix, windows)))]
fn stdin_as_file() -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}

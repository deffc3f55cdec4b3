//! Runs the command as a user would.

use std::ffi::OsStr;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_eight-queens");

#[derive(Debug, PartialEq)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub status: i32,
}

/// The command with three pipes. `arguments` are separated by spaces.
pub fn command(arguments: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    feed(command(arguments).spawn().unwrap(), input)
}

/// Runs with one more argument, which may hold anything.
pub fn run_with(arguments: &str, last: impl AsRef<OsStr>) -> Run {
    feed(command(arguments).arg(last).spawn().unwrap(), "")
}

/// The 92 solutions as the command prints them in `format`.
pub fn list(format: &str) -> String {
    run(&format!("list --format {format}"), "").answers()
}

/// Writes `text` to a scratch file. Tests run at once, so each needs a `name` of its own.
pub fn file_with(name: &str, text: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, text).unwrap();
    path
}

/// What `find` makes of a file, in which nothing is answered early as it may be in a pipe.
pub fn find_in_file(name: &str, text: &str) -> Run {
    run_with("find -i", file_with(name, text))
}

pub fn feed(mut child: Child, input: impl AsRef<[u8]>) -> Run {
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        finish(child)
    })
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    Run {
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
        status: output.status.code().unwrap(),
    }
}

impl Run {
    /// Asserts success with nothing on stderr.
    #[track_caller]
    pub fn answers(self) -> String {
        assert_eq!((self.status, &*self.stderr), (0, ""), "{self:?}");
        self.stdout
    }

    /// Asserts the status, the answers, and one line on stderr that has all of `mentions`.
    #[track_caller]
    pub fn says(&self, status: i32, stdout: &str, mentions: &[&str]) {
        assert_eq!((self.status, &*self.stdout), (status, stdout), "{self:?}");
        let line = self.stderr.strip_suffix('\n').unwrap_or_default();
        assert!(line.starts_with("eight-queens: ") && !line.contains(char::is_control), "{self:?}");
        for mention in mentions {
            assert!(line.contains(mention), "{mention:?} is missing from {line:?}");
        }
    }
}

/// `text`, which has LF line ends, as various editors and shells would have saved it.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let mut files = Vec::new();
    for line_end in ["\n", "\r\n", "\r", "\r\r\n", " \t\n\n  "] {
        let ended = text.replace('\n', line_end);
        let unended = ended.trim_end();
        for body in [&ended, unended, &format!("{ended}\x1A"), &format!("{unended}\x1A\n")] {
            files.extend(encoded(body));
        }
    }
    files
}

/// `text` in each encoding.
pub fn encoded(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

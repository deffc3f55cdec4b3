//! Sorts the command line into options and operands, without judging what they mean.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use crate::error::{Error, Result, quote};

const FLAGS: &[&str] = &["--help", "--version", "--no-count", "--distinct", "--all", "--strict"];
const OPTIONS_WITH_VALUE: &[&str] = &["--input", "--with", "--without", "--format", "--transform"];

#[derive(Default)]
pub struct Arguments {
    pub operands: Vec<String>,
    /// The options that nothing has taken yet, by long name. A flag's value is empty.
    options: Vec<(&'static str, OsString)>,
}

impl Arguments {
    pub fn split(mut raw: impl Iterator<Item = OsString>) -> Result<Self> {
        let mut arguments = Self::default();
        while let Some(argument) = raw.next() {
            match argument.as_encoded_bytes() {
                b"--" => arguments.operands.extend(raw.by_ref().map(|rest| text(&rest))),
                // `-1` is better refused as a number than as an option.
                [b'-', second, ..] if !second.is_ascii_digit() => {
                    arguments.options.push(option(&argument, &mut raw)?);
                }
                _ => arguments.operands.push(text(&argument)),
            }
        }
        Ok(arguments)
    }

    /// Takes every use of an option.
    pub fn take_all(&mut self, name: &str) -> Vec<OsString> {
        let (taken, left): (Vec<_>, _) = self.options.drain(..).partition(|&(n, _)| n == name);
        self.options = left;
        taken.into_iter().map(|(_, value)| value).collect()
    }

    /// Takes an option that may be used once.
    fn take(&mut self, name: &str) -> Result<Option<OsString>> {
        let mut values = self.take_all(name);
        if values.len() > 1 {
            return Err(Error::Usage(format!("{name} is given more than once")));
        }
        Ok(values.pop())
    }

    pub fn take_flag(&mut self, name: &str) -> Result<bool> {
        Ok(self.take(name)?.is_some())
    }

    /// Takes the file to read, which is `None` for stdin.
    pub fn take_input(&mut self) -> Result<Option<PathBuf>> {
        Ok(self.take("--input")?.filter(|file| file != "-").map(PathBuf::from))
    }

    pub fn take_parsed<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>> {
        let parsed = self.take(name)?.map(|value| text(&value).parse()).transpose();
        parsed.map_err(|problem| Error::Usage(format!("{name}: {problem}")))
    }

    /// Refuses an option that the command did not take, since it would have no effect.
    pub fn refuse_unused(&self, command: &str) -> Result<()> {
        match self.options.first() {
            Some((name, _)) => Err(Error::Usage(format!("{name} has no effect on {command}"))),
            None => Ok(()),
        }
    }
}

/// An argument as text. Bytes that are not Unicode become U+FFFD, which no parser here accepts.
pub fn text(argument: &OsStr) -> String {
    argument.to_string_lossy().into_owned()
}

/// Reads `--name`, `--name value` or `--name=value`; with a short name, the `=` is optional.
fn option(
    argument: &OsStr,
    following: &mut impl Iterator<Item = OsString>,
) -> Result<(&'static str, OsString)> {
    let whole = text(argument);
    let long = whole.split('=').next().unwrap_or_default();
    let (name, name_length) = match whole.get(..2) {
        Some("-h") => ("--help", 2),
        Some("-V") => ("--version", 2),
        Some("-i") => ("--input", 2),
        _ => match FLAGS.iter().chain(OPTIONS_WITH_VALUE).find(|&&name| name == long) {
            Some(&name) => (name, name.len()),
            None => return Err(Error::Usage(format!("unknown option {}", quote(long)))),
        },
    };
    let value = match (FLAGS.contains(&name), &whole[name_length..]) {
        (true, "") => Some(OsString::new()),
        (true, _) => return Err(Error::Usage(format!("{name} takes no value"))),
        (false, "") => following.next(),
        (false, attached) => tail(argument, name_length + usize::from(attached.starts_with('='))),
    };
    let value = value.ok_or_else(|| Error::Usage(format!("expected a value after {name}")))?;
    Ok((name, value))
}

/// `argument` from a byte offset on.
#[cfg(unix)]
fn tail(argument: &OsStr, offset: usize) -> Option<OsString> {
    use std::os::unix::ffi::OsStrExt;
    Some(OsStr::from_bytes(argument.as_bytes().get(offset..)?).into())
}

/// `argument` from a byte offset on. Here, safe code can only cut it if it is Unicode.
#[cfg(not(unix))]
fn tail(argument: &OsStr, offset: usize) -> Option<OsString> {
    Some(argument.to_str()?.get(offset..)?.into())
}

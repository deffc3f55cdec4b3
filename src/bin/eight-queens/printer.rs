//! Prints solutions one after another, from texts that are made once.

use eight_queens::Solution;

use crate::error::Result;
use crate::output::Output;

pub enum Printer {
    /// Texts of eight bytes, as the judge's are: each is one load and one store into `lines`,
    /// whose line ends stay in place.
    Digits {
        digits: Vec<[u8; 8]>,
        lines: Vec<[u8; 9]>,
    },
    Texts {
        texts: Vec<String>,
        separator: &'static str,
        started: bool,
    },
}

impl Printer {
    /// `render` gives a solution's text without a last line end.
    pub fn new(render: impl Fn(Solution) -> String) -> Self {
        let texts = Solution::ALL.map(render);
        if let Ok(digits) = texts.iter().map(|text| text.as_bytes().try_into()).collect() {
            return Self::Digits { digits, lines: Vec::new() };
        }
        let separator = if texts[0].contains('\n') { "\n" } else { "" };
        Self::Texts { texts: texts.map(|text| text + "\n").into(), separator, started: false }
    }

    pub fn print(&mut self, solutions: &[Solution], output: &mut Output) -> Result<()> {
        match self {
            Self::Digits { digits, lines } => {
                // One bounds check here saves one for each line.
                let digits = &digits[..Solution::ALL.len()];
                lines.resize(lines.len().max(solutions.len()), [b'\n'; 9]);
                for (line, solution) in lines.iter_mut().zip(solutions) {
                    line[..8].copy_from_slice(&digits[solution.index()]);
                }
                output.write(lines[..solutions.len()].as_flattened())
            }
            Self::Texts { texts, separator, started } => {
                for solution in solutions {
                    if *started {
                        output.write(separator.as_bytes())?;
                    }
                    *started = true;
                    output.write(texts[solution.index()].as_bytes())?;
                }
                Ok(())
            }
        }
    }
}

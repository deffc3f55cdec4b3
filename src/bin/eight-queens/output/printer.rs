//! Prints solutions one after another, from texts that are made once.

use std::mem;

use eight_queens::{Solution, Symmetry};

use crate::error::Result;
use crate::output::Output;
use crate::output::format::Format;

/// How to print a solution: first `symmetry`, then `format`.
#[derive(Clone, Copy)]
pub struct Style {
    pub format: Format,
    pub symmetry: Symmetry,
}

pub struct Printer<'a> {
    output: &'a Output,
    texts: Texts,
    /// What goes between two answers, and what goes before the next.
    separator: &'static str,
    pending: &'static str,
}

enum Texts {
    /// The judge's answers: each is one load and one store into `lines`, whose line ends stay.
    Digits {
        digits: Box<[[u8; 8]; Solution::ALL.len()]>,
        lines: Vec<[u8; 9]>,
    },
    Other(Vec<String>),
}

impl<'a> Printer<'a> {
    pub fn new(Style { format, symmetry }: Style, output: &'a Output) -> Self {
        let images = Solution::ALL.map(|solution| solution.transform(symmetry));
        let texts = if let Format::Digits = format {
            let digits = images.map(|image| image.columns().map(|column| b'0' + column));
            Texts::Digits { digits: digits.into(), lines: Vec::new() }
        } else {
            Texts::Other(images.map(|image| format.render(image) + "\n").into())
        };
        Self { output, texts, separator: format.separator(), pending: "" }
    }

    #[expect(clippy::inline_always, reason = "the call would take as long as the work")]
    #[inline(always)]
    pub fn print(&mut self, solution: Solution) -> Result<()> {
        match &mut self.texts {
            Texts::Digits { digits, .. } => {
                let mut line = [b'\n'; 9];
                line[..8].copy_from_slice(&digits[solution.index()]);
                self.output.write(&line)
            }
            Texts::Other(texts) => {
                self.output.write(mem::replace(&mut self.pending, self.separator).as_bytes())?;
                self.output.write(texts[solution.index()].as_bytes())
            }
        }
    }

    /// Takes the place of a board that is no solution.
    pub fn print_dash(&mut self) -> Result<()> {
        writeln!(self.output, "{}-", mem::replace(&mut self.pending, self.separator))
    }

    pub fn print_all(&mut self, solutions: &[Solution]) -> Result<()> {
        let Texts::Digits { digits, lines } = &mut self.texts else {
            return solutions.iter().try_for_each(|&solution| self.print(solution));
        };
        lines.resize(lines.len().max(solutions.len()), [b'\n'; 9]);
        for (line, solution) in lines.iter_mut().zip(solutions) {
            line[..8].copy_from_slice(&digits[solution.index()]);
        }
        self.output.write(lines[..solutions.len()].as_flattened())
    }
}

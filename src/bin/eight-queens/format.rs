//! The ways to write one solution.

use eight_queens::Solution;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Digits,
    Board,
}

impl Format {
    /// The solution's text, without a last line end.
    pub fn render(self, solution: Solution) -> String {
        match self {
            Self::Digits => solution.to_string(),
            Self::Board => {
                let row = |queen: u8| (1..=8).map(move |at| if at == queen { '#' } else { '*' });
                solution.columns().map(|queen| row(queen).collect::<String>()).join("\n")
            }
        }
    }
}

//! The ways to write one solution.

use std::str::FromStr;

use eight_queens::Solution;

use crate::error::expected;

#[derive(Clone, Copy)]
pub enum Format {
    Digits,
    Spaced,
    Number,
    Squares,
    Json,
    Board,
    Grid,
    Diagram,
}

const NAMES: [(&str, Format); 8] = [
    ("digits", Format::Digits),
    ("spaced", Format::Spaced),
    ("number", Format::Number),
    ("squares", Format::Squares),
    ("json", Format::Json),
    ("board", Format::Board),
    ("grid", Format::Grid),
    ("diagram", Format::Diagram),
];

impl FromStr for Format {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = NAMES.iter().find(|&&(known, _)| known == name).map(|&(_, format)| format);
        let all = || NAMES.map(|(known, _)| known).join(", ");
        named.ok_or_else(|| expected(&format!("one of {}", all()), name))
    }
}

impl Format {
    /// What goes between two solutions: a blank line, if each takes several.
    pub fn separator(self) -> &'static str {
        if matches!(self, Self::Board | Self::Grid | Self::Diagram) { "\n" } else { "" }
    }

    /// The solution's text, without a last line end.
    pub fn render(self, solution: Solution) -> String {
        let columns =
            |separator| solution.columns().map(|column| column.to_string()).join(separator);
        match self {
            Self::Digits => solution.to_string(),
            Self::Spaced => columns(" "),
            Self::Number => solution.number().to_string(),
            Self::Squares => solution.board().to_string(),
            Self::Json => format!(
                r#"{{"number":{},"columns":[{}],"fundamental":{}}}"#,
                solution.number(),
                columns(","),
                solution.fundamental().number(),
            ),
            Self::Board => solution.board().grid('#', '*').to_string(),
            Self::Grid => solution.board().grid('Q', '.').to_string(),
            Self::Diagram => diagram(solution),
        }
    }
}

fn diagram(solution: Solution) -> String {
    let mut diagram = String::from("  a b c d e f g h");
    for (label, row) in ('1'..='8').zip(solution.board().grid('♛', '.').to_string().lines()) {
        diagram.extend(['\n', label]);
        diagram.extend(row.chars().flat_map(|cell| [' ', cell]));
    }
    diagram
}

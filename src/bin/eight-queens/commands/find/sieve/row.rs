//! Eight cells that may be a row of a [grid](super::grid), and what else they may be.

use super::run::Lines;
use crate::commands::find::hindsight::Hindsight;
use crate::commands::find::plain::Style;
use crate::commands::find::spelling::{Cells, is_rule, kinds};
use crate::commands::find::timing::Time;

pub struct Row {
    pub cells: Cells,
    pub written: String,
    /// The symbols that it was redrawn from. They are a guess until more rows have the same queen.
    pub style: Option<Style>,
    /// What it may be instead, if its cells are digits that a unit follows.
    pub time: Option<Time>,
    pub lines: Lines,
    /// How many brackets are open around it.
    pub depth: u64,
}

impl Row {
    /// Whether text can look like it: `********`, `10000000 ns`, or `-------+` once it is redrawn.
    pub fn may_be_text(&self, styles: &Hindsight<Style>) -> bool {
        match self.style {
            Some(style) => !styles.has_board_with(&style),
            None => self.time.is_some() || is_rule(&self.cells.symbols),
        }
    }

    pub fn redrawn_queen(&self) -> Option<char> {
        self.style.map(|style| style.queen)
    }

    /// What it would need to go below `above`, if it lacks anything.
    pub fn lacks_below(&self, above: &Self) -> Option<&'static str> {
        // Numbers that count show that they are no ninth cell.
        let is_in_order = match (above.cells.row_number, self.cells.row_number) {
            (Some(above), Some(below)) => above.abs_diff(below) == 1,
            (None, None) => true,
            _ => false,
        };
        if !is_in_order {
            Some("rows of eight cells, all numbered in order or none")
        } else if kinds(above.cells.symbols.chars().chain(self.cells.symbols.chars())) > 2 {
            Some("one style of grid, with two symbols")
        } else {
            None
        }
    }
}

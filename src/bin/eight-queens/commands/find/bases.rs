//! Whether the solutions all count from 0 or all from 1, for `--all`.
//!
//! Alone, `[0, 4, 7, 5, 2, 6, 1, 3]` and `[8, 4, 1, 3, 6, 2, 7, 5]` are both solutions. A solver
//! prints both if it mirrors the first with `8 - column`, and then the second is off its board.

use std::fmt;

use super::census::Form;
use super::spelling::starts_with_square;

/// What columns or pairs count from.
#[derive(Clone, Copy, PartialEq)]
pub enum Base {
    Zero,
    One,
}

impl Base {
    /// The base of a text that is a solution and nothing else. Grids and squares have none.
    pub fn of(solution: &str, form: Form) -> Option<Self> {
        if form == Form::Grid || starts_with_square(solution) {
            return None;
        }
        // A solution has a queen in the first column, so it shows a 0 if it counts from there.
        Some(if solution.contains('0') { Self::Zero } else { Self::One })
    }
}

impl fmt::Display for Base {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Zero => "0",
            Self::One => "1",
        })
    }
}

/// Those of the solutions so far.
#[derive(Clone, Copy)]
pub enum Bases {
    None,
    Alike { base: Base, since: u64 },
    Mixed,
}

impl Bases {
    /// Returns the other base and its first position, if this solution is the first to differ.
    pub fn add(&mut self, position: u64, base: Base) -> Option<(Base, u64)> {
        match *self {
            Self::None => *self = Self::Alike { base, since: position },
            Self::Alike { base: other, since } if other != base => {
                *self = Self::Mixed;
                return Some((other, since));
            }
            Self::Alike { .. } | Self::Mixed => {}
        }
        None
    }

    pub fn are_mixed(self) -> bool {
        matches!(self, Self::Mixed)
    }
}

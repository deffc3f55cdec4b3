//! Which solutions have come, for `--all`.
//!
//! Many solvers print each board twice: as a list, and next to it as a grid. Often the list has
//! each column's row, so that one is the other transposed. Such twins count once. But two that
//! merely meet, as the last of 46 lists and the first of 46 grids do, may be mirror images too, and
//! count twice. Only the whole output tells which it is, so it is counted in both ways:
//!
//! | Output | If twins are equal | If they may be turned | Taken |
//! |---|---|---|---|
//! | 92 lists, each with its transposed grid | 92 repeated | all once | turned |
//! | the same with one solution left out | 90 repeated | 1 missing | turned |
//! | 46 lists, and the other 46 as grids | all once | 1 missing | equal |
//! | the same with one solution left out | 1 missing | 2 missing | equal |

use eight_queens::characters::is_cell;
use eight_queens::{Solution, SolutionSet};

use super::spelling::starts_with_square;

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// Columns, squares or pairs.
    List,
    Grid,
}

impl Form {
    /// The form of a text that is a board and nothing else.
    pub fn of(board: &str) -> Self {
        let has_all_cells = board.matches(is_cell).count() >= 64;
        if has_all_cells && !starts_with_square(board) { Self::Grid } else { Self::List }
    }
}

pub struct Census {
    equal: Count,
    turned: Count,
}

impl Census {
    pub fn new() -> Self {
        Self {
            equal: Count::new(|one, other| one == other),
            turned: Count::new(|one, other| one.fundamental() == other.fundamental()),
        }
    }

    /// Returns the position at which it came before, if it is a repeat however twins are counted.
    pub fn add(&mut self, position: u64, solution: Solution, form: Form) -> Option<u64> {
        self.equal.add(position, solution, form);
        self.turned.add(position, solution, form)
    }

    /// A board that is no solution has come, so the next is no twin of the last.
    pub fn interrupt(&mut self) {
        self.equal.unpaired = None;
        self.turned.unpaired = None;
    }

    pub fn repeats(&self) -> u64 {
        self.turned.repeats
    }

    pub fn missing(&self) -> SolutionSet {
        let Self { equal, turned } = self;
        let adds_no_repeats = equal.repeats <= turned.repeats;
        let is_complete = equal.missing().is_empty();
        if adds_no_repeats && (is_complete || turned.has_few_twins()) {
            equal.missing()
        } else {
            turned.missing()
        }
    }
}

/// The solutions so far, by one idea of what twins are.
struct Count {
    are_twins: fn(Solution, Solution) -> bool,
    /// The position at which each solution came first.
    seen_at: [Option<u64>; Solution::ALL.len()],
    /// The last solution, unless it has had its twin.
    unpaired: Option<(Solution, Form)>,
    /// How many boards were counted, and how many of them had a twin that was not.
    counted: u64,
    twins: u64,
    repeats: u64,
}

impl Count {
    fn new(are_twins: fn(Solution, Solution) -> bool) -> Self {
        let seen_at = [None; Solution::ALL.len()];
        Self { are_twins, seen_at, unpaired: None, counted: 0, twins: 0, repeats: 0 }
    }

    fn add(&mut self, position: u64, solution: Solution, form: Form) -> Option<u64> {
        let is_twin = |(last, last_form)| last_form != form && (self.are_twins)(last, solution);
        if self.unpaired.take().is_some_and(is_twin) {
            self.twins += 1;
            return None;
        }
        self.unpaired = Some((solution, form));
        self.counted += 1;
        let earlier = self.seen_at[solution.index()];
        match earlier {
            Some(_) => self.repeats += 1,
            None => self.seen_at[solution.index()] = Some(position),
        }
        earlier
    }

    /// Whether most boards came alone, so that the solver is not one that prints each twice.
    fn has_few_twins(&self) -> bool {
        2 * self.twins < self.counted
    }

    fn missing(&self) -> SolutionSet {
        SolutionSet::ALL
            .iter()
            .filter(|solution| self.seen_at[solution.index()].is_none())
            .collect()
    }
}

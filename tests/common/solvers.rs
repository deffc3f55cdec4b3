//! Two classic solvers that share nothing with `build.rs`. Both find solutions in ascending order.

/// A depth-first search that checks each new queen against those already placed.
pub fn depth_first() -> Vec<[u8; 8]> {
    fn extend(placed: &mut Vec<u8>, found: &mut Vec<[u8; 8]>) {
        if let Ok(solution) = placed[..].try_into() {
            found.push(solution);
            return;
        }
        for column in 1..=8 {
            let attacked = placed.iter().rev().zip(1..).any(|(&other, rows_up)| {
                other == column || other + rows_up == column || column + rows_up == other
            });
            if !attacked {
                placed.push(column);
                extend(placed, found);
                placed.pop();
            }
        }
    }

    let mut found = Vec::new();
    extend(&mut Vec::new(), &mut found);
    found
}

/// A backtracker that marks the columns and the diagonals in use.
pub fn backtracking() -> Vec<[u8; 8]> {
    let mut search = Backtracker::default();
    search.fill(0);
    search.found
}

#[derive(Default)]
struct Backtracker {
    queens: [u8; 8],
    columns: [bool; 8],
    rising: [bool; 15],
    falling: [bool; 15],
    found: Vec<[u8; 8]>,
}

impl Backtracker {
    fn fill(&mut self, row: usize) {
        if row == 8 {
            self.found.push(self.queens);
            return;
        }
        for column in 0..8 {
            if self.columns[column] || self.rising[row + column] || self.falling[7 + row - column] {
                continue;
            }
            self.queens[row] = column as u8 + 1;
            self.mark(row, column, true);
            self.fill(row + 1);
            self.mark(row, column, false);
        }
    }

    fn mark(&mut self, row: usize, column: usize, in_use: bool) {
        self.columns[column] = in_use;
        self.rising[row + column] = in_use;
        self.falling[7 + row - column] = in_use;
    }
}

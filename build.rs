//! Solves the puzzle once, at build time, and writes the answers as Rust source.

use std::env;
use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

/// The column of the queen in each row.
type Columns = [u8; 8];

fn main() -> Result<(), Box<dyn Error>> {
    // Without this line Cargo would rerun the script after any change to the package.
    println!("cargo::rerun-if-changed=build.rs");

    // A permutation has one queen in each row and column, which leaves only the diagonals.
    let mut solutions = permutations([1, 2, 3, 4, 5, 6, 7, 8]);
    solutions.retain(diagonals_are_clear);
    solutions.sort_unstable();

    let out_dir = env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?;
    let mut file = BufWriter::new(File::create(Path::new(&out_dir).join("table.rs"))?);
    write_table(&mut file, &solutions)?;
    write_index(&mut file, solutions.len())?;
    Ok(file.flush()?)
}

/// Every ordering of `columns`: each row in turn swaps with itself and with every later row.
fn permutations(columns: Columns) -> Vec<Columns> {
    let mut orderings = vec![columns];
    for row in 0..8 {
        for earlier in 0..orderings.len() {
            for later_row in row + 1..8 {
                let mut ordering = orderings[earlier];
                ordering.swap(row, later_row);
                orderings.push(ordering);
            }
        }
    }
    orderings
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "`retain` passes a reference")]
fn diagonals_are_clear(columns: &Columns) -> bool {
    (0..8).all(|row| {
        (0..row).all(|above| usize::from(columns[row].abs_diff(columns[above])) != row - above)
    })
}

fn write_table(file: &mut impl Write, solutions: &[Columns]) -> io::Result<()> {
    let count = solutions.len();
    writeln!(file, "/// The table is generated when the crate is built.")?;
    writeln!(file, "pub static SOLUTIONS: [[u8; 8]; {count}] = [")?;
    for columns in solutions {
        writeln!(file, "    {columns:?},")?;
    }
    writeln!(file, "];")
}

/// Writes an enum with a variant per solution. That is how safe Rust says "an integer below
/// `count`", and what lets the compiler drop the bounds check from every lookup.
fn write_index(file: &mut impl Write, count: usize) -> io::Result<()> {
    writeln!(file, "#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]")?;
    writeln!(file, "pub(crate) enum Index {{")?;
    for index in 0..count {
        writeln!(file, "    I{index},")?;
    }
    writeln!(file, "}}")?;

    writeln!(file, "#[inline]")?;
    writeln!(file, "pub(crate) const fn checked_index(index: usize) -> Option<Index> {{")?;
    writeln!(file, "    match index {{")?;
    for index in 0..count {
        writeln!(file, "        {index} => Some(Index::I{index}),")?;
    }
    writeln!(file, "        _ => None,")?;
    writeln!(file, "    }}")?;
    writeln!(file, "}}")
}

//! Uses the library on a Cortex-M0, with no heap and no panic, and checks its answers.
//!
//! `black_box` hides the inputs from the optimiser, so that the chip does the work.

#![no_std]
#![no_main]

use core::ffi::CStr;
use core::hint::black_box;

use eight_queens::{Board, Solution, SolutionSet, Square, Symmetry, solution};
use eight_queens_firmware::{exit, print};

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    check(c"lookup", all_92_are_valid_and_ascend());
    check(c"reverse lookup", columns_lead_back_to_their_solution());
    check(c"filter", two_queens_have_one_completion());
    check(c"symmetry", transposing_swaps_rows_and_columns());
    check(c"LED rows", rows_light_the_queens());
    exit(0)
}

fn check(name: &CStr, right: bool) {
    print(name);
    print(if right { c": ok\n" } else { c": WRONG\n" });
    if !right {
        exit(1);
    }
}

/// There are only 92 solutions, so 92 valid ones in ascending order must be the whole table.
fn all_92_are_valid_and_ascend() -> bool {
    let mut previous = [0; 8];
    for number in 1..=92 {
        let Some(solution) = Solution::from_number(black_box(number)) else { return false };
        let mut columns = *solution.columns();
        if cfg!(feature = "wrong-answer") && number == 92 {
            columns.swap(6, 7);
        }
        if columns <= previous || !is_valid(columns) {
            return false;
        }
        previous = columns;
    }
    [0, 93].iter().all(|&number| Solution::from_number(black_box(number)).is_none())
}

fn is_valid(columns: [u8; 8]) -> bool {
    let queens = || (1..=8_u8).zip(columns);
    queens().all(|(row, column)| {
        let clear =
            |(r, c): (u8, u8)| r == row || (c != column && r.abs_diff(row) != c.abs_diff(column));
        (1..=8).contains(&column) && queens().all(clear)
    })
}

fn columns_lead_back_to_their_solution() -> bool {
    let find = |columns| Solution::from_columns(black_box(columns)).ok();
    SolutionSet::ALL.iter().all(|solution| find(*solution.columns()) == Some(solution))
        && find([1, 5, 8, 6, 3, 7, 2, 1]).is_none()
}

fn two_queens_have_one_completion() -> bool {
    let placed: Board = [Square::new(3, 3), Square::new(6, 4)].into_iter().flatten().collect();
    let completions = SolutionSet::ALL.containing(black_box(placed));
    completions.iter().map(Solution::columns).eq([&[7, 1, 3, 8, 6, 4, 2, 5]])
}

fn transposing_swaps_rows_and_columns() -> bool {
    black_box(solution!(1)).transform(black_box(Symmetry::Transpose)) == solution!(4)
}

/// These are the bytes that an 8×8 LED driver takes, a row at a time.
fn rows_light_the_queens() -> bool {
    black_box(solution!(1)).board().row_masks() == [0x01, 0x10, 0x80, 0x20, 0x04, 0x40, 0x02, 0x08]
}

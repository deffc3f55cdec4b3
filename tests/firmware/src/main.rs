//! Uses the library on a Cortex-M0, with no heap and no panic, and checks its answers.
//!
//! `black_box` hides the inputs from the optimiser, so that the chip does the work.

#![no_std]
#![no_main]

use core::ffi::CStr;
use core::hint::black_box;

use eight_queens::{Board, Solution, SolutionSet, Square, Symmetry, board, solution, square};
use eight_queens_firmware::{exit, print, send};

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    check(c"lookup", all_92_are_valid_and_ascend());
    check(c"reverse lookup", columns_lead_back_to_their_solution());
    check(c"filter", two_queens_have_one_completion());
    check(c"boards", boards_lead_back_to_their_solution());
    check(c"attacks", attacks_follow_the_lines());
    check(c"hints", hints_are_the_squares_of_the_completions());
    check(c"symmetry", each_transform_moves_each_queen());
    check(c"LED rows", rows_light_the_queens());
    check(c"serial input", bytes_are_read_without_the_parser());
    send_digits(black_box(solution!(92)));
    exit(true)
}

fn check(name: &CStr, right: bool) {
    print(name);
    print(if right { c": ok\n" } else { c": WRONG\n" });
    if !right {
        exit(false);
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
    let completions = SolutionSet::ALL.containing(black_box(board![c3, d6]));
    completions.iter().map(Solution::columns).eq([&[7, 1, 3, 8, 6, 4, 2, 5]])
}

fn boards_lead_back_to_their_solution() -> bool {
    let find = |board| Solution::from_board(black_box(board)).ok();
    SolutionSet::ALL.iter().all(|solution| {
        let board = queens(solution).collect();
        black_box(solution).board() == board
            && find(board) == Some(solution)
            && Board::ALL.iter().all(|square| find(board ^ square.into()).is_none())
    })
}

fn attacks_follow_the_lines() -> bool {
    Board::ALL.iter().all(|a| {
        Board::ALL.iter().all(|b| {
            let (rows, columns) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
            let attack = a != b && (rows == 0 || columns == 0 || rows == columns);
            let both = black_box(Board::from(a).with(b));
            black_box(a).attacks().contains(b) == attack && (both.conflicts() == both) == attack
        })
    })
}

fn hints_are_the_squares_of_the_completions() -> bool {
    Board::ALL.iter().all(|placed| {
        let has_it = |solution: &Solution| queens(*solution).any(|queen| queen == placed);
        let through: SolutionSet = SolutionSet::ALL.iter().filter(has_it).collect();
        let placed = black_box(Board::from(placed));
        SolutionSet::ALL.containing(placed).squares() == through.iter().flat_map(queens).collect()
            && SolutionSet::ALL.avoiding(placed) == !through
    })
}

fn each_transform_moves_each_queen() -> bool {
    let moved = |queen: Square, symmetry| {
        let (row, column) = (queen.row(), queen.column());
        let mirrored = |line| 9_u8.wrapping_sub(line);
        match symmetry {
            Symmetry::Identity => Square::new(row, column),
            Symmetry::Rotate90 => Square::new(column, mirrored(row)),
            Symmetry::Rotate180 => Square::new(mirrored(row), mirrored(column)),
            Symmetry::Rotate270 => Square::new(mirrored(column), row),
            Symmetry::FlipLeftRight => Square::new(row, mirrored(column)),
            Symmetry::FlipTopBottom => Square::new(mirrored(row), column),
            Symmetry::Transpose => Square::new(column, row),
            Symmetry::AntiTranspose => Square::new(mirrored(column), mirrored(row)),
        }
    };
    SolutionSet::ALL.iter().all(|solution| {
        Symmetry::ALL.iter().all(|&symmetry| {
            let image: Board = queens(solution).filter_map(|at| moved(at, symmetry)).collect();
            let back = image.iter().map(|at| at.transform(black_box(symmetry).inverse()));
            black_box(solution).transform(black_box(symmetry)).board() == image
                && back.collect::<Board>() == solution.board()
        })
    })
}

/// Its squares, worked out from its columns alone.
fn queens(solution: Solution) -> impl Iterator<Item = Square> {
    (1..=8).zip(solution.columns()).filter_map(|(row, &column)| Square::new(row, column))
}

/// LED matrix drivers usually have the leftmost pixel in bit 7, and `row_masks` has it in bit 0.
fn rows_light_the_queens() -> bool {
    let rows = black_box(solution!(1)).board().row_masks().map(u8::reverse_bits);
    rows == [0x80, 0x08, 0x01, 0x04, 0x20, 0x02, 0x40, 0x10]
}

fn bytes_are_read_without_the_parser() -> bool {
    Square::from_ascii(black_box(b"E2")) == Some(square!(e2))
        && Square::from_ascii(black_box(b"i9")).is_none()
        && read_digits(black_box(b"17582463")) == Some(solution!(4))
        && read_digits(black_box(b"17582436")).is_none()
        && read_digits(black_box(b"1758246")).is_none()
}

/// Reads a solution's eight digits without `str::parse`, which would take kilobytes.
fn read_digits(line: &[u8]) -> Option<Solution> {
    let digits: [u8; 8] = line.try_into().ok()?;
    Solution::from_columns(digits.map(|digit| digit.wrapping_sub(b'0'))).ok()
}

/// Prints a solution without `core::fmt`, which would take kilobytes.
fn send_digits(solution: Solution) {
    for column in solution.columns() {
        send(column.wrapping_add(b'0'));
    }
    send(b'\n');
}

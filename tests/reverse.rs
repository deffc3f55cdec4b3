//! Reverse lookup accepts the 92 solutions, refuses all else, and says why.

mod common;

use common::solvers;
use eight_queens::{Board, SOLUTIONS, Solution, Square};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

#[test]
fn every_solution_is_found_from_its_columns_and_from_its_board() {
    for (solution, columns) in Solution::ALL.into_iter().zip(solvers::depth_first()) {
        let queens = (1..).zip(columns).map(|(row, column)| Square::new(row, column).unwrap());
        assert_eq!(solution.board(), queens.collect());
        assert_eq!(Solution::from_columns(columns), Ok(solution));
        assert_eq!(Solution::from_board(solution.board()), Ok(solution));
    }
}

#[test]
#[cfg_attr(debug_assertions, ignore = "16.7 million lookups; use --release")]
fn exactly_92_of_all_placements_are_accepted() {
    let mut accepted = Vec::new();
    for octal in 0..8_u32.pow(8) {
        let columns = [21, 18, 15, 12, 9, 6, 3, 0].map(|shift| (octal >> shift & 7) as u8 + 1);
        let board = Board::from_bits(u64::from_le_bytes(columns.map(|column| 1 << (column - 1))));
        let found = Solution::from_columns(columns).ok();
        assert_eq!(Solution::from_board(board).ok(), found);
        if let Some(solution) = found {
            assert_eq!(solution.columns(), &columns);
            accepted.push(columns);
        }
    }
    assert_eq!(accepted, solvers::backtracking());
}

#[test]
fn a_solution_with_any_byte_changed_is_refused() {
    for solution in SOLUTIONS {
        for row in 0..8 {
            for byte in (0..=u8::MAX).filter(|&byte| byte != solution[row]) {
                let mut columns = solution;
                columns[row] = byte;
                assert!(Solution::from_columns(columns).is_err(), "{columns:?}");
            }
        }
    }
    assert!(Solution::from_columns([0; 8]).is_err());
}

#[test]
fn a_solution_with_a_queen_added_or_removed_is_refused() {
    for solution in Solution::ALL {
        for bit in 0..64 {
            let board = Board::from_bits(solution.board().bits() ^ 1 << bit);
            assert!(Solution::from_board(board).is_err(), "{board}");
        }
    }
}

#[test]
fn reasons_come_in_the_documented_order() {
    let of_columns = |columns| Solution::from_columns(columns).unwrap_err().to_string();
    let of_board = |text| Solution::from_board(board(text)).unwrap_err().to_string();
    assert_eq!(of_columns([1, 1, 9, 0, 1, 1, 1, 1]), "row 3 has column 9, which is outside 1 to 8");
    assert_eq!(of_columns([1, 5, 8, 6, 3, 7, 2, 1]), "the queens on a1 and a8 attack each other");
    assert_eq!(of_board("a1,b1,c1,d1,e1,f1,g1,h1,a2"), "there are 9 queens, not 8");
    assert_eq!(of_board("a1,c2,d2,h8"), "the queens on a1 and h8 attack each other");
    assert_eq!(of_board("a1,e2"), "there are 2 queens, not 8");
    assert_eq!(of_board("a1"), "there is 1 queen, not 8");
    assert_eq!(of_board(""), "there are 0 queens, not 8");
}

#[test]
fn two_queens_attack_exactly_along_a_line() {
    let directions = [(0, 1), (1, -1), (1, 0), (1, 1)];
    for (first, second) in (0..64).flat_map(|second| (0..second).map(move |first| (first, second)))
    {
        let [a, b] = [first, second].map(|index| Square::from_index(index).unwrap());
        let reaches = |(down, right): (i8, i8), steps: i8| {
            a.row().checked_add_signed(down * steps) == Some(b.row())
                && a.column().checked_add_signed(right * steps) == Some(b.column())
        };
        let attack = directions.iter().any(|&way| (1..8).any(|steps| reaches(way, steps)));
        let reason = Solution::from_board(Board::EMPTY.with(a).with(b)).unwrap_err().to_string();
        assert_eq!(reason.contains(&format!("{a} and {b} attack")), attack, "{a} and {b}");
    }
}

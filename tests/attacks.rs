//! Queens attack along rows, columns and diagonals, and nowhere else.

mod common;

use common::all_squares;
use common::random::Random;
use eight_queens::{Board, Solution, Square};

fn attacks(a: Square, b: Square) -> bool {
    let (rows, columns) = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    a != b && (rows == 0 || columns == 0 || rows == columns)
}

#[test]
fn every_pair_of_squares_agrees_with_coordinates() {
    for a in all_squares() {
        for b in all_squares() {
            assert_eq!(a.attacks().contains(b), attacks(a, b), "{a} and {b}");
        }
    }
}

#[test]
fn random_boards_agree_with_coordinates() {
    let mut random = Random(1);
    for _ in 0..1000 {
        let board =
            Board::from_bits((0..random.below(8)).fold(u64::MAX, |bits, _| bits & random.bits()));
        let is_attacked = |&square: &Square| board.iter().any(|queen| attacks(queen, square));
        assert_eq!(board.attacks(), all_squares().filter(is_attacked).collect());
        assert_eq!(board.conflicts(), board.iter().filter(is_attacked).collect());
    }
}

#[test]
fn a_solution_attacks_every_square_but_its_own() {
    for board in Solution::ALL.map(Solution::board) {
        assert_eq!((board.attacks(), board.conflicts()), (!board, Board::EMPTY));
    }
}

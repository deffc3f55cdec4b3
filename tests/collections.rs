//! Squares keep the convention, and boards and solution sets behave as `BTreeSet` does.

mod common;

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use common::all_squares;
use common::random::Random;
use eight_queens::{
    Board, NotASolution, ParseError, Solution, SolutionSet, Square, Symmetry, solution,
};

/// Subsets of every density, from none to all.
fn subsets<T: Copy + Ord>(all: &[T]) -> Vec<BTreeSet<T>> {
    let mut random = Random(1);
    let mut subsets: Vec<_> = all.iter().map(|&item| BTreeSet::from([item])).collect();
    for percent in 0..=100 {
        subsets.push(all.iter().copied().filter(|_| random.below(100) < percent).collect());
    }
    subsets
}

/// Takes from both ends at random.
fn assert_iterates_as<T: Copy + Debug + Ord>(
    mut ours: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
    model: &BTreeSet<T>,
) {
    let mut random = Random(model.len() as u64);
    let mut model = model.iter().copied();
    for _ in 0..model.len() + 2 {
        assert_eq!(ours.len(), model.len());
        match random.below(2) {
            0 => assert_eq!(ours.next(), model.next()),
            _ => assert_eq!(ours.next_back(), model.next_back()),
        }
    }
}

#[test]
fn squares_are_indexed_and_named_in_reading_order() {
    let mut indices = 0..;
    for row in 1..=8 {
        for (column, letter) in (1..=8).zip('a'..) {
            let square = Square::new(row, column).unwrap();
            assert_eq!((square.row(), square.column()), (row, column));
            assert_eq!(Some(square.index()), indices.next());
            assert_eq!(Square::from_index(square.index()), Some(square));
            assert_eq!(square.to_string(), format!("{letter}{row}"));

            let board = Board::EMPTY.with(square);
            let mut masks = [0; 8];
            masks[usize::from(row) - 1] = 1 << (column - 1);
            assert_eq!((board.bits(), board.row_masks()), (1 << square.index(), masks));
        }
    }
}

#[test]
fn there_are_no_other_squares() {
    let pairs = (0..=u8::MAX).flat_map(|row| (0..=u8::MAX).map(move |column| (row, column)));
    assert!(pairs.filter_map(|(row, column)| Square::new(row, column)).eq(all_squares()));
    assert_eq!((0..1000).chain([usize::MAX]).filter_map(Square::from_index).count(), 64);
}

#[test]
fn boards_match_the_model() {
    let models = subsets(&all_squares().collect::<Vec<_>>());
    for (model, other) in models.iter().zip(models.iter().rev()) {
        let board: Board = model.iter().copied().collect();
        assert_eq!((board.len(), board.is_empty()), (model.len(), model.is_empty()));
        assert_iterates_as(board.iter(), model);
        let difference = board.difference(other.iter().copied().collect());
        assert_iterates_as(difference.into_iter(), &(model - other));
        for square in all_squares() {
            assert_eq!(board.contains(square), model.contains(&square));
            assert_eq!(board.with(square).bits(), board.bits() | 1 << square.index());
            assert_eq!(board.without(square).bits(), board.bits() & !(1 << square.index()));
        }
    }
}

#[test]
fn solution_sets_match_the_model() {
    assert!(SolutionSet::ALL.iter().eq(Solution::ALL));
    assert_eq!(SolutionSet::ALL, SolutionSet::from_iter(Solution::ALL));
    let models = subsets(&Solution::ALL);
    for (model, other_model) in models.iter().zip(models.iter().cycle().skip(17)) {
        let [set, other] = [model, other_model].map(|m| m.iter().copied().collect::<SolutionSet>());
        assert_eq!((set.len(), set.is_empty()), (model.len(), model.is_empty()));
        assert_eq!(set.first().as_ref(), model.first());
        assert_iterates_as(set.iter(), model);
        assert_iterates_as(set.union(other).iter(), &(model | other_model));
        assert_iterates_as(set.intersection(other).iter(), &(model & other_model));
        assert_iterates_as(set.difference(other).iter(), &(model - other_model));
        for solution in Solution::ALL {
            assert_eq!(set.contains(solution), model.contains(&solution));
        }
    }
}

#[test]
fn values_are_small_and_readable() {
    fn show(value: impl Copy + Eq + Hash + Debug + Send + Sync + 'static) -> (String, usize) {
        (format!("{value:?}"), size_of_val(&value))
    }
    let set = SolutionSet::from_iter([solution!(92), solution!(1)]);
    assert_eq!(show(Square::new(1, 4).unwrap()), ("d1".into(), 1));
    assert_eq!(show(Board::from_bits(1 | 1 << 12)), ("Board(a1,e2)".into(), 8));
    assert_eq!(show(set), ("SolutionSet {1, 92}".into(), 12));
    assert_eq!(show(Symmetry::Rotate90), ("Rotate90".into(), 1));
}

#[test]
fn errors_are_standard_errors() {
    let not_a_solution: NotASolution = Solution::from_board(Board::EMPTY).unwrap_err();
    let unreadable: ParseError = "z9".parse::<Square>().unwrap_err();
    let errors: [Box<dyn Error + Send + Sync>; 2] = [not_a_solution.into(), unreadable.into()];
    assert_eq!(
        errors.map(|error| error.to_string()),
        ["there are 0 queens, not 8", "expected a square from a1 to h8, found \"z9\""]
    );
}

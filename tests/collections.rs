//! Squares keep the convention, and boards and solution sets behave as `BTreeSet` does.

mod common;

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use common::all_squares;
use common::random::Random;
use eight_queens::{
    Board, NotASolution, ParseError, Solution, SolutionSet, Square, Symmetry, board, solution,
    square,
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
fn exactly_a_name_is_a_square_in_ascii() {
    for name in (0..=u16::MAX).map(u16::to_be_bytes) {
        let is_named = |square: &Square| square.to_string().as_bytes().eq_ignore_ascii_case(&name);
        assert_eq!(Square::from_ascii(&name), all_squares().find(is_named), "{name:?}");
    }
    for name in ["", "e", "e22", " e2", "e2\n"] {
        assert_eq!(Square::from_ascii(name.as_bytes()), None, "{name:?}");
    }
}

#[test]
fn the_macros_name_every_square() {
    macro_rules! check {
        ($($name:ident)*) => {
            assert!(all_squares().eq([$(square!($name)),*]));
            assert!(all_squares().map(Board::from).eq([$(board![$name]),*]));
            assert_eq!(board![$($name),*], Board::ALL);
        };
    }
    check! {
        a1 b1 c1 d1 e1 f1 g1 h1  a2 b2 c2 d2 e2 f2 g2 h2  a3 b3 c3 d3 e3 f3 g3 h3
        a4 b4 c4 d4 e4 f4 g4 h4  a5 b5 c5 d5 e5 f5 g5 h5  a6 b6 c6 d6 e6 f6 g6 h6
        a7 b7 c7 d7 e7 f7 g7 h7  a8 b8 c8 d8 e8 f8 g8 h8
    }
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

/// Both set types have one vocabulary, so one test is written for both.
macro_rules! assert_speaks_as_btree_set {
    ($Set:ident, $all:expr) => {
        let all: Vec<_> = $all.collect();
        let models = subsets(&all);
        let ours = |model: &BTreeSet<_>| model.iter().copied().collect::<$Set>();
        assert!($Set::ALL.iter().eq(all.iter().copied()));
        for (model, other_model) in
            models.iter().flat_map(|a| models.iter().step_by(7).map(move |b| (a, b)))
        {
            let (set, other) = (ours(model), ours(other_model));
            let mut assigned = [set; 4];
            assigned[0] |= other;
            assigned[1] &= other;
            assigned[2] ^= other;
            assigned[3] -= other;
            let expected = [
                model | other_model,
                model & other_model,
                model ^ other_model,
                model - other_model,
            ]
            .each_ref()
            .map(ours);
            assert_eq!([set | other, set & other, set ^ other, set - other], expected);
            assert_eq!(
                [
                    set.union(other),
                    set.intersection(other),
                    set.symmetric_difference(other),
                    set.difference(other)
                ],
                expected
            );
            assert_eq!(assigned, expected);
            assert_eq!(set.is_subset(other), model.is_subset(other_model));
            assert_eq!(set.is_superset(other), model.is_superset(other_model));
            assert_eq!(set.is_disjoint(other), model.is_disjoint(other_model));
            // The largest member that only one has decides, as the highest bit does.
            let order = model.iter().rev().cmp(other_model.iter().rev());
            assert_eq!((set.cmp(&other), set.partial_cmp(&other)), (order, Some(order)));
        }
        for model in &models {
            let set = ours(model);
            assert_eq!((set.first(), set.last()), (model.first().copied(), model.last().copied()));
            assert_eq!(set.iter().count(), model.len());
            assert_eq!(set.bits(), model.iter().fold(0, |bits, member| bits | 1 << member.index()));
            assert!((!set).iter().eq(all.iter().copied().filter(|member| !model.contains(member))));
            let (mut rest, mut model_rest) = (set, model.clone());
            for _ in 0..=model.len() {
                assert_eq!(rest.pop_first(), model_rest.pop_first());
                assert_eq!(rest, ours(&model_rest));
                assert_eq!(rest.pop_last(), model_rest.pop_last());
                assert_eq!(rest, ours(&model_rest));
            }
            for &member in &all {
                let ([mut more, mut fewer], mut edited) =
                    ([set; 2], [model.clone(), model.clone()]);
                assert_eq!(more.insert(member), edited[0].insert(member));
                assert_eq!(fewer.remove(member), edited[1].remove(&member));
                assert_eq!([more, fewer], edited.each_ref().map(ours));
                assert_eq!([set.with(member), set.without(member)], [more, fewer]);
            }
        }
    };
}

#[test]
fn boards_have_the_whole_vocabulary() {
    assert_speaks_as_btree_set!(Board, all_squares());
}

#[test]
fn solution_sets_have_the_whole_vocabulary() {
    assert_speaks_as_btree_set!(SolutionSet, Solution::ALL.into_iter());
}

#[test]
fn sets_are_taken_apart_and_compared_at_compile_time() {
    macro_rules! without_its_ends {
        ($Set:ident) => {
            const {
                let mut rest = $Set::ALL;
                let first = rest.pop_first().unwrap();
                let last = rest.pop_last().unwrap();
                assert!($Set::ALL.is_superset(rest));
                assert!(rest.is_disjoint($Set::EMPTY.with(first).with(last)));
                (first, last, rest.len())
            }
        };
    }
    assert_eq!(without_its_ends!(Board), (square!(a1), square!(h8), 62));
    assert_eq!(without_its_ends!(SolutionSet), (solution!(1), solution!(92), 90));
}

#[test]
fn stored_bits_keep_their_meaning() {
    let set = SolutionSet::from_iter([solution!(1), solution!(34), solution!(92)]);
    assert_eq!(SolutionSet::from_bits(1 | 1 << 33 | 1 << 91), Some(set));
    for bit in 0..128 {
        let alone = Solution::from_index(bit).map(|solution| SolutionSet::EMPTY.with(solution));
        assert_eq!(SolutionSet::from_bits(1 << bit), alone);
    }
    assert_eq!(Board::from_row_masks([2, 0, 0, 0, 0, 0, 0, 0x81]).to_string(), "b1,a8,h8");
}

#[test]
fn conversions_agree_with_the_methods() {
    for solution in Solution::ALL {
        assert_eq!((solution.into(), solution.into()), (solution.board(), *solution.columns()));
        assert!(SolutionSet::from(solution).iter().eq([solution]));
        assert_eq!(Solution::try_from(solution.board()), Ok(solution));
        assert_eq!(Solution::try_from(*solution.columns()), Ok(solution));
    }
    assert_eq!(Solution::try_from([1; 8]), Err(Solution::from_columns([1; 8]).unwrap_err()));
    assert_eq!(Solution::try_from(Board::ALL), Err(Solution::from_board(Board::ALL).unwrap_err()));
    assert!(all_squares().all(|square| Board::from(square).iter().eq([square])));
}

#[test]
fn a_board_is_padded_as_a_whole() {
    let board = Board::from_bits(1 | 1 << 12);
    assert_eq!(
        format!("{board:7}|{board:>7}|{board:*^7}|{board:2}"),
        "a1,e2  |  a1,e2|*a1,e2*|a1,e2"
    );
    assert_eq!(format!("{:2}|{:192}|", Board::EMPTY, Board::ALL), format!("  |{} |", Board::ALL));
    assert_eq!(format!("{board:.2}|{board:^8.2}|"), "a1,e2| a1,e2  |");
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
fn a_precision_cuts_no_debug_text() {
    let (solution, square) = (solution!(92), Square::new(2, 5).unwrap());
    let (board, set) = (solution.board(), SolutionSet::ALL);
    let stars = "********\n".repeat(8);
    let errors = ["z9", "[a1", "a1]", "Q.......", &stars, "12345678"].map(str::parse::<Solution>);
    let values: &[&dyn Debug] = &[
        &(square, solution, Symmetry::Rotate90),
        &(board, board.iter(), board.grid('Q', '.')),
        &(set, set.iter()),
        &(Solution::from_board(Board::EMPTY), "turn".parse::<Symmetry>(), errors),
    ];
    assert_eq!(format!("{values:.1?}"), format!("{values:?}"));
    assert_eq!(format!("{square:4?}|{square:>4.1?}"), "e2  |  e2");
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

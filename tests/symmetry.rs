//! Each symmetry moves queens as its formula says, and the classes are the known twelve.

mod common;

use common::random::Random;
use eight_queens::{Board, Solution, SolutionSet, Square, Symmetry};

/// Where a queen goes, in coordinates centred on the board, with `x` to the right and `y` up.
fn formula(symmetry: Symmetry, x: i8, y: i8) -> (i8, i8) {
    match symmetry {
        Symmetry::Identity => (x, y),
        Symmetry::Rotate90 => (y, -x),
        Symmetry::Rotate180 => (-x, -y),
        Symmetry::Rotate270 => (-y, x),
        Symmetry::FlipLeftRight => (-x, y),
        Symmetry::FlipTopBottom => (x, -y),
        Symmetry::Transpose => (-y, -x),
        Symmetry::AntiTranspose => (y, x),
    }
}

fn moved(square: Square, symmetry: Symmetry) -> Square {
    let centred = |line: u8| 2 * i8::try_from(line).unwrap() - 9;
    let line = |centred: i8| u8::try_from(centred + 9).unwrap() / 2;
    let (x, y) = formula(symmetry, centred(square.column()), -centred(square.row()));
    Square::new(line(-y), line(x)).unwrap()
}

/// The docs of `Symmetry` draw a 4×4 board under each name.
#[test]
fn the_formulas_match_the_pictures_in_the_docs() {
    let source = include_str!("../src/symmetry.rs");
    let pictures: Vec<&str> = source.split("```").nth(1).unwrap().lines().collect();
    for symmetry in Symmetry::ALL {
        let name = format!("{symmetry:?}");
        let heading =
            pictures.iter().position(|line| line.split(' ').any(|word| word == name)).unwrap();
        let left = pictures[heading].find(&name).unwrap();
        let drawn: Vec<&str> =
            pictures[heading + 1..][..4].iter().map(|line| &line[left..][..7]).collect();

        let mut expected = [["."; 4]; 4];
        for (label, x) in [("1", -3), ("2", -1)] {
            let (x, y) = formula(symmetry, x, 3);
            let line = |centred: i8| usize::try_from(centred + 3).unwrap() / 2;
            expected[line(-y)][line(x)] = label;
        }
        assert_eq!(drawn, expected.map(|row| row.join(" ")), "{name}");
    }
}

#[test]
fn any_board_moves_as_the_formula_says() {
    let mut random = Random(1);
    let singles = (0..64).map(|bit| 1 << bit);
    for board in singles.chain((0..200).map(|_| random.bits())).map(Board::from_bits) {
        for symmetry in Symmetry::ALL {
            let expected: Board = board.iter().map(|at| moved(at, symmetry)).collect();
            assert_eq!(board.transform(symmetry), expected, "{board} {symmetry}");
        }
    }
}

#[test]
fn each_square_moves_as_the_formula_says_and_the_inverse_brings_it_back() {
    for symmetry in Symmetry::ALL {
        for square in common::all_squares() {
            assert_eq!(square.transform(symmetry), moved(square, symmetry), "{square} {symmetry}");
            assert_eq!(moved(moved(square, symmetry), symmetry.inverse()), square, "{symmetry}");
        }
    }
}

#[test]
fn symmetries_ascend_from_the_default() {
    assert_eq!(Symmetry::default(), Symmetry::Identity);
    assert!(Symmetry::ALL.is_sorted_by(|a, b| a < b));
}

#[test]
fn each_symmetry_has_its_name() {
    let names = "identity, rotate-90, rotate-180, rotate-270, flip-left-right, flip-top-bottom, \
                 transpose, anti-transpose";
    for (symmetry, name) in Symmetry::ALL.into_iter().zip(names.split(", ")) {
        assert_eq!((symmetry.to_string(), name.parse()), (name.into(), Ok(symmetry)));
    }
    let error = "rotate".parse::<Symmetry>().unwrap_err();
    assert_eq!(error.to_string(), format!("expected one of {names}, found \"rotate\""));
}

#[test]
fn each_symmetry_agrees_with_its_formula() {
    for solution in Solution::ALL {
        for symmetry in Symmetry::ALL {
            let expected: Board = solution.board().iter().map(|at| moved(at, symmetry)).collect();
            assert_eq!(solution.transform(symmetry).board(), expected, "{solution} {symmetry:?}");
        }
    }
}

#[test]
fn the_fundamental_is_the_smallest_image() {
    for solution in Solution::ALL {
        let images = Symmetry::ALL.map(|symmetry| solution.transform(symmetry));
        assert_eq!(Some(solution.fundamental()), images.into_iter().min());
    }
}

/// OEIS A002562.
#[test]
fn there_are_twelve_classes_and_one_has_only_four_members() {
    let distinct = SolutionSet::ALL.distinct();
    assert!(distinct.iter().map(Solution::number).eq([1, 2, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18]));
    for smallest in distinct {
        let members = Solution::ALL.iter().filter(|other| other.fundamental() == smallest).count();
        assert_eq!(members, if smallest.number() == 14 { 4 } else { 8 });
    }
}

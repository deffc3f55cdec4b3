//! Each symmetry moves queens as its formula says, and the classes are the known twelve.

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

#[test]
fn the_formulas_match_the_pictures_in_the_docs() {
    let b1 = Square::new(1, 2).unwrap();
    let images = Symmetry::ALL.map(|symmetry| moved(b1, symmetry).to_string());
    assert_eq!(images, ["b1", "h2", "g8", "a7", "g1", "b8", "a2", "h7"]);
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

//! Filters agree with a plain scan, in the library and on the command line.

mod common;

use std::collections::HashSet;

use common::all_squares;
use common::cli::{as_saved, file_with, run, run_with};
use common::random::Random;
use eight_queens::{Board, Solution, SolutionSet, Square};

const BLOCKED: &str = "........\n........\n..*.....\n........\n\
                       ........\n.....**.\n...*....\n........\n";

fn has_queen(solution: Solution, square: Square) -> bool {
    solution.columns()[usize::from(square.row()) - 1] == square.column()
}

fn assert_agrees_with_a_scan(set: SolutionSet, board: Board) {
    let scan = |keep: &dyn Fn(&Solution) -> bool| set.iter().filter(keep).collect();
    assert_eq!(set.containing(board), scan(&|&s| board.iter().all(|at| has_queen(s, at))));
    assert_eq!(set.avoiding(board), scan(&|&s| !board.iter().any(|at| has_queen(s, at))));
}

#[test]
fn every_board_of_one_or_two_squares_agrees_with_a_scan() {
    for a in all_squares() {
        for b in all_squares().filter(|&b| b >= a) {
            assert_agrees_with_a_scan(SolutionSet::ALL, Board::from_iter([a, b]));
        }
    }
}

#[test]
fn random_sets_and_boards_agree_with_a_scan() {
    let mut random = Random(1);
    for _ in 0..1000 {
        let set: SolutionSet =
            (0..random.below(150)).map(|_| random.pick(&Solution::ALL)).collect();
        let scattered = (0..random.below(7)).fold(u64::MAX, |bits, _| bits & random.bits());
        let part_of_a_solution = random.pick(&Solution::ALL).board().bits() & random.bits();
        assert_agrees_with_a_scan(set, Board::from_bits(scattered));
        assert_agrees_with_a_scan(set, Board::from_bits(part_of_a_solution));

        let used = all_squares().filter(|&at| set.iter().any(|member| has_queen(member, at)));
        assert_eq!(set.squares(), used.collect());
        let mut classes = HashSet::new();
        let first_of_class = set.iter().filter(|member| classes.insert(member.fundamental()));
        assert_eq!(set.distinct(), first_of_class.collect());
    }
}

#[test]
fn filters_repeat_and_combine() {
    let list = |filters: &str| run(&format!("list {filters}"), "").answers();
    assert_eq!(list("--with A1 --with=g2"), "17468253\n17582463\n");
    assert_eq!(list("--without e2 --with a1 --without f2,d3"), "17582463\n");
    assert_eq!(run("list --with - --without d3", "a1\n\ng2,\n").answers(), "17582463\n");
    assert_eq!(run_with("count --with", "a1 g2").answers(), "2\n");
}

#[test]
fn no_match_fails_a_listing_but_not_a_count() {
    for (command, stdout, status) in
        [("list", "", 1), ("boards", "Total solutions: 0\n", 1), ("count", "0\n", 0)]
    {
        let run = run(&format!("{command} --with a1,b2"), "");
        assert_eq!((&*run.stdout, &*run.stderr, run.status), (stdout, "", status));
    }
}

/// CSES 1624.
#[test]
fn blocked_squares_read_the_same_in_any_form() {
    assert_eq!(run("count --without c3,f6,g6,d7", "").answers(), "65\n");
    assert_eq!(run_with("count --without", BLOCKED).answers(), "65\n");
    for file in as_saved(BLOCKED) {
        assert_eq!(run("count --without -", file).answers(), "65\n");
    }
    let file = file_with("blocked.txt", BLOCKED);
    assert_eq!(run_with("count --without - -i", file).answers(), "65\n");
}

#[test]
fn filters_read_every_notation_and_skip_nothing() {
    let row = |cells: &str| format!("{cells:_<8}\n");
    let puzzle = ["", "", "__Q", "", "", "___Q", "", ""].map(row);
    let json = format!("[\n{}]\n", puzzle.concat().replace('\n', ",\n"));
    let pairs = "(0,6)\n(1,0)\n(2,2)\n(3,7)\n(4,5)\n(5,3)\n(6,1)\n(7,4)\n";
    let yaml = common::draw([7, 1, 3, 8, 6, 4, 2, 5], "1,", "0,").replace(",\n", "]\n- [");
    let yaml = format!("- [{}", yaml.trim_end_matches("- ["));
    for text in [&puzzle.concat(), &json, &yaml, pairs, "['c3',\n 'd6']", "c3;\nd6"] {
        assert_eq!(run("list --with -", text).answers(), "71386425\n", "{text}");
        assert_eq!(run_with("list --with", text).answers(), "71386425\n", "{text}");
    }
    run("list --with -", "Queens\nc3\n").says(2, "", &["line 1:", "Queens"]);
    run("list --with -", "[]").says(2, "", &["line 1:", "expected a board"]);
    run("list --with -", "[".to_string() + &"a1\n".repeat(1000)).says(2, "", &["brackets"]);
    run("count --without -", "XOOOOOOO\n".repeat(8)).says(2, "", &["ambiguous"]);
}

#[test]
fn unclear_filters_are_refused() {
    run("list --with a1,a9", "").says(2, "", &["--with", "\"a9\""]);
    run("list --with=", "").says(2, "", &["--with", "\"\""]);
    run("list --with ,", "").says(2, "", &["--with", "\",\""]);
    run("list --with - --without -", "a1").says(2, "", &["only one"]);
    run("list --with a1,b1,c1,d1,e1 --with f1,g1,h1,a2", "").says(2, "", &["at most eight", "9"]);
    run("list --with -", "Q.Q.....\n".repeat(8)).says(2, "", &["at most eight", "16"]);

    let refuses = |input: &str, mentions| run("count --without -", input).says(2, "", mentions);
    refuses("\n", &["empty input"]);
    refuses(",\n", &["empty input"]);
    refuses(&BLOCKED.repeat(2), &["line 9:", "one grid"]);
    refuses(&format!("a1\n{BLOCKED}"), &["line 2:", "one grid"]);
    refuses(&BLOCKED[9..], &["line 7:", "eight rows"]);
    refuses(&"********\n".repeat(8), &["full or empty"]);
}

//! `find` skips a number before a unit of time, unless it is a solution or a row of a grid. A word
//! that follows a solution anywhere in the input is no unit.

mod common;

use common::cli::{list, run};
use common::draw;
use common::random::Random;
use common::solvers;

const UNITS: &str = "ns nsec nanos nanoseconds us \u{B5}s \u{3BC}s usecs micros microseconds \
                     ms msec millis millisecond milliseconds s sec secs second seconds";
/// What a solver may print after each board, though it starts like the unit of a time.
const FIELDS: [&str; 5] = ["ms_elapsed=3", "seconds elapsed: 3", "(ms): 3", "ms/board=3", "ms 3"];
/// Boards with a wrong, lost or extra column, and one that looks like a row.
const FAULTY: [&str; 5] = ["15863721", "15963724", "1586372", "158637215", "00000000"];

/// Times of so many digits: round ones from a coarse clock, which look like rows, and random ones.
fn times(digits: u32, random: &mut Random) -> Vec<String> {
    let lowest = 10_u64.pow(digits - 1);
    let only_ones = (10 * lowest - 1) / 9;
    let round = [lowest, lowest + lowest / 10, 2 * lowest, only_ones];
    let others = (0..16).map(|_| lowest + random.bits() % (9 * lowest));
    round.into_iter().chain(others).map(|time| time.to_string()).collect()
}

#[test]
fn a_time_with_its_unit_after_the_92_leaves_the_verdict_alone() {
    let mut random = Random(1);
    let units: Vec<&str> = UNITS.split(' ').collect();
    let (solutions, numbers) = (list("digits"), list("number"));
    let bits = list("grid").replace('Q', "1").replace('.', "0");
    let outputs = [&solutions, &list("spaced"), &bits];
    for digits in 1..=12 {
        let mut times = times(digits, &mut random);
        times.retain(|time| !solutions.lines().any(|solution| time.contains(solution)));
        for time in times {
            let boards = random.pick(&outputs);
            let label = random.pick(&["", "Elapsed: ", "time = ", "92 solutions in "]);
            let unit = random.pick(&units);
            let checked = run("find --all", format!("{boards}{label}{time} {unit}\n"));
            checked.says(0, &numbers, &["skipped", &time]);
        }
    }
}

#[test]
fn each_unit_makes_a_time_but_not_under_strict() {
    for unit in UNITS.split(' ') {
        let text = format!("15863724\n5285656 {unit}\n");
        run("find", &text).says(0, "1\n", &["skipped 1 line of text"]);
        run("find --strict", &text).says(2, "1\n", &["line 2:"]);
    }
}

#[test]
fn a_time_excuses_no_wrong_board_on_its_line() {
    for line in ["15863721 in 1234567 ns", "15863721 is a solution", "1234567 ns 15863721"] {
        let checked = run("find", format!("15863724\n{line}\n"));
        assert_eq!((checked.status, &*checked.stdout), (1, "1\n-\n"), "{line}");
    }
}

#[test]
fn a_field_that_starts_like_a_unit_hides_no_wrong_board_after_a_solution() {
    for field in FIELDS {
        for (first, wrong) in [("15863724", "16837452"), ("04752613", "05726341")] {
            let checked = run("find", format!("{first} {field}\n{wrong} {field}\n"));
            assert_eq!((checked.status, &*checked.stdout), (1, "1\n-\n"), "{wrong} {field}");
        }
    }
}

#[test]
fn a_field_that_starts_like_a_unit_hides_no_wrong_board_among_the_92() {
    let boards = list("digits").replacen('\n', "\n16837452\n", 1);
    let answers = list("number").replacen('\n', "\n-\n", 1);
    for field in FIELDS {
        let checked = run("find --all", boards.replace('\n', &format!(" {field}\n")));
        assert_eq!((checked.status, &checked.stdout), (1, &answers), "{field}");
    }
}

#[test]
fn a_faulty_board_after_a_solution_fares_as_without_their_field() {
    for faulty in FAULTY {
        let boards = list("digits").replacen('\n', &format!("\n{faulty}\n"), 1);
        let bare = run("find --all", &boards);
        assert_ne!(bare.status, 0, "{faulty}");
        for field in FIELDS {
            let checked = run("find --all", boards.replace('\n', &format!(" {field}\n")));
            assert_eq!(checked.status, bare.status, "{faulty} {field}");
            assert_eq!(checked.stdout, bare.stdout, "{faulty} {field}");
        }
    }
}

#[test]
fn a_faulty_board_that_passed_for_a_time_is_refused_when_a_solution_has_its_field() {
    for faulty in FAULTY {
        for field in FIELDS {
            let boards = format!("{faulty}\n{faulty}\n{}", list("digits"));
            let checked = run("find --all", boards.replace('\n', &format!(" {field}\n")));
            checked.says(2, "", &["line 1:", faulty, "may be a board", "a solution on line 3"]);
        }
    }
}

#[test]
fn a_time_in_doubt_is_refused_after_the_answers_so_far() {
    let checked = run("find", "5285656 ms\n84136275\n12345678\n15863724 ms 3\n");
    assert_eq!((checked.status, &*checked.stdout), (2, "92\n-\n"));
}

#[test]
fn every_word_that_has_followed_a_solution_is_remembered() {
    let before_each_unit = |board| UNITS.split(' ').map(move |unit| format!("{board} {unit} 3\n"));
    let text: String = before_each_unit("15863724").chain(before_each_unit("16837452")).collect();
    let count = UNITS.split(' ').count();
    assert_eq!(run("find", text).stdout, "1\n".repeat(count) + &"-\n".repeat(count));
}

#[test]
fn a_field_that_starts_like_a_unit_hides_no_columns_that_are_all_bits() {
    run("find", "04752613 ms 3\n00000000 ms 3\n").says(2, "1\n", &["line 2 has one row"]);
}

#[test]
fn text_after_its_unit_leaves_a_time_a_time() {
    for time in ["15863721 ns Solutions: 92", "15863721 ns/op", "[15863721 ns]: done"] {
        let checked = run("find --all", list("digits") + time);
        checked.says(0, &list("number"), &["skipped", time]);
    }
}

#[test]
fn a_grid_whose_queen_is_the_letter_of_seconds_is_read() {
    for (queen, empty) in [("S", "0"), ("s", "0"), ("S", "1"), ("s", "1")] {
        let boards = solvers::depth_first().into_iter();
        let grids: String = boards.map(|columns| draw(columns, queen, empty) + "\n").collect();
        assert_eq!(run("find --all", &grids).answers(), list("number"), "{queen} on {empty}");
        let labelled: String =
            grids.split_whitespace().flat_map(|row| ["row:", row, ",\n"]).collect();
        assert_eq!(run("find --all", labelled).answers(), list("number"), "{queen} on {empty}");
    }
}

#[test]
fn a_time_stamp_that_looks_like_a_row_is_text() {
    run("find", "15863724\n0000000s: start\n").says(0, "1\n", &["skipped", "0000000s: start"]);
}

//! `find` numbers boards, explains those that are no solution, and checks a solver's output.

mod common;

use common::cli::{Run, as_saved, list, run, run_with};
use common::random::Random;
use common::{draw, solvers};

/// What a solver in Python might print, shuffled: lines such as `(0, 4, 7, 5, 2, 6, 1, 3)`.
fn tuples() -> Vec<String> {
    let mut random = Random(1);
    let mut solutions = solvers::backtracking();
    solutions.sort_by_cached_key(|_| random.bits());
    let tuple =
        |columns: [u8; 8]| format!("({})\n", columns.map(|c| (c - 1).to_string()).join(", "));
    solutions.into_iter().map(tuple).collect()
}

/// Kattis 8queens.
#[test]
fn a_grid_is_checked() {
    assert_eq!(run("find", draw([1, 7, 5, 8, 2, 4, 6, 3], "*", ".")).answers(), "4\n");
    run("find", draw([1, 3, 5, 7, 2, 8, 6, 4], "*", ".")).says(1, "-\n", &["e3 and h6 attack"]);
}

#[test]
fn the_rarer_of_hash_and_star_is_the_queen_in_every_mode() {
    for (queen, empty) in [("*", "#"), ("* ", "# "), ("#", "*")] {
        let grids = solvers::depth_first().into_iter().map(|columns| draw(columns, queen, empty));
        let grids = grids.collect::<Vec<_>>();
        for mode in ["find", "find --all", "find --strict"] {
            assert_eq!(run(mode, grids.join("\n")).answers(), list("number"), "{mode}: {queen}");
        }
        assert_eq!(run_with("find", &grids[3]).answers(), "4\n");
        run("find", draw([1, 3, 5, 7, 2, 8, 6, 4], queen, empty)).says(1, "-\n", &["e3 and h6"]);
    }
}

#[test]
fn a_filter_takes_hash_for_the_mark_even_if_star_is_rarer() {
    let all_but_the_fourth = draw([1, 7, 5, 8, 2, 4, 6, 3], "*", "#");
    assert_eq!(run("list --without -", all_but_the_fourth).answers(), "17582463\n");
}

#[test]
fn a_grid_of_0_on_1_has_too_many_queens() {
    let grid = draw([1, 7, 5, 8, 2, 4, 6, 3], "0", "1");
    run("find", grid).says(1, "-\n", &["there are 56 queens, not 8"]);
}

#[test]
fn near_misses_are_explained_and_the_run_goes_on() {
    run("find 15863721 04752613", "").says(1, "-\n1\n", &["board 1:", "15863721", "a1 and a8"]);
    let input = format!("84136275\n\n{}17582463\n", "........\n".repeat(8));
    run("find", input).says(1, "92\n-\n4\n", &["line 3:", "0 queens"]);
}

#[test]
fn boards_read_the_same_however_they_were_saved() {
    let grids =
        draw([1, 7, 5, 8, 2, 4, 6, 3], "♛ ", ". ") + &draw([1, 5, 8, 6, 3, 7, 2, 4], "1", "0");
    for file in as_saved(&format!("84136275\n{grids}16837425\n")) {
        assert_eq!(run("find", &file).answers(), "92\n4\n1\n2\n", "on {}", file.escape_ascii());
    }
}

#[test]
fn an_unreadable_board_ends_the_run_after_the_earlier_answers() {
    let mixed = draw([1, 7, 5, 8, 2, 4, 6, 3], "Q", ".").replacen('Q', "*", 2);
    for (bad, mentions) in [
        ("15863729\n", ["line 2:", "15863729"]),
        ("answer: 1 5 8 6 3 7 2\n", ["line 2:", "loose digits"]),
        ("answer: a1 e2 h3 f4\n", ["line 2:", "loose digits or squares"]),
        ("1 5 8 6 3 7 2 4 1\n", ["line 2:", "loose digits"]),
        ("[1, 5, 8, 6, 3, 7, 2, 4,\n1]\n", ["line 2:", "loose digits"]),
        ("(1,1) (2,5) (3,8) (4,6) (5,3) (6,7) (7,2)\n", ["line 2:", "loose digits"]),
        ("[a1, e2, h3, f4, c5, g6, b7]\n", ["line 2:", "loose digits or squares"]),
        ("1586372\n", ["line 2:", "1586372"]),
        ("158637241\n", ["line 2:", "158637241"]),
        ("1586?724\n", ["line 2:", "1586?724"]),
        ("1586 3724\n", ["line 2:", "spell a solution"]),
        ("1586372416837425\n", ["line 2:", "spell a solution"]),
        (".Q..\n", ["line 2:", "eight cells"]),
        (&"0 0 0 1 0 0 0 0 0\n".repeat(9), ["starts on line 2", "eight cells"]),
        (&"Q.......  .Q......\n".repeat(8), ["starts on line 2", "two rows"]),
        ("11111111\n", ["line 3:", "starts on line 2"]),
        (&mixed, ["line 4:", "one style"]),
    ] {
        run("find", format!("15863724\n{bad}84136275\n")).says(2, "1\n", &mentions);
    }
    run("find", "\n").says(2, "", &["empty input"]);
    run("find", "Solutions: 0\n").says(2, "", &["expected a board", "only text"]);
}

#[test]
fn arguments_are_all_read_before_any_is_answered() {
    run("find 15863724 1586", "").says(2, "", &["board 2:", "\"1586\""]);
    run("find 1 5 8 6 3 7 2 4 1 6 8 3 7 4 2 5", "").says(2, "", &["quotes"]);
    assert_eq!(run_with("find", draw([1, 7, 5, 8, 2, 4, 6, 3], "x", ".")).answers(), "4\n");
}

#[test]
fn eight_arguments_of_one_digit_or_square_are_one_board() {
    for board in ["1 5 8 6 3 7 2 4", "a1 e2 h3 f4 c5 g6 b7 d8", "[0, 4, 7, 5, 2, 6, 1, 3]"] {
        assert_eq!(run(&format!("find {board}"), "").answers(), "1\n");
    }
    assert_eq!(run(&format!("find {}", "15863724 ".repeat(8)), "").answers(), "1\n".repeat(8));
}

#[test]
fn a_message_names_the_real_cause() {
    run("find 1", "").says(2, "", &["eight columns", "\"1\""]);
    run("list --with x1", "").says(2, "", &["a square from a1 to h8", "\"x1\""]);
    run("find", b"1\x005\08\0").says(2, "", &["UTF-16 with a byte-order mark"]);
}

#[test]
fn a_line_may_take_a_mebibyte() {
    let longest = "15863724".to_string() + &" ".repeat((1 << 20) - 8);
    assert_eq!(run("find", format!("{longest}\r\n")).answers(), "1\n");
    run("find", longest + " ").says(2, "", &["line 1:", "1 MiB"]);
}

#[test]
fn labels_need_not_be_utf8() {
    let labelled = b"\xFE\xB5\xDA1\xBD\xE2:15863724\nL\xF6sung 2: 84136275 \xE9\n\xBD\xE1\xCA\xF8";
    run("find", labelled).says(0, "1\n92\n", &["skipped 1 line of text"]);
}

#[test]
fn a_line_of_nothing_but_squares_is_a_board_however_few() {
    run("find", "a1,e2\n").says(1, "-\n", &["2 queens"]);
}

#[test]
fn a_grid_never_borrows_from_the_next() {
    let grids = list("grid");
    let mut lines: Vec<&str> = grids.lines().collect();
    lines.remove(2);
    run("find", lines.join("\n")).says(2, "", &["line 1 has seven rows"]);

    // With nothing between them, only the length of a row can show its damage.
    let touching = grids.replace("\n\n", "\n");
    assert_eq!(run("find --all", &touching).answers().lines().count(), 92);
    run("find", &touching[1..]).says(2, "", &["line 1:", "eight cells"]);
}

#[test]
fn a_row_alone_on_its_line_may_be_spaced_in_any_way() {
    for (queen, empty) in [("Q", "."), ("1", "0")] {
        let grid = draw([1, 7, 5, 8, 2, 4, 6, 3], queen, empty);
        let halves = grid.lines().map(|row| [&row[..4], " ", &row[4..], "\n"].concat());
        assert_eq!(run("find", halves.collect::<String>()).answers(), "4\n");
    }
}

#[test]
fn a_row_without_a_queen_is_no_rule() {
    for (queen, empty, row) in [("Q", ".", 0), ("#", "*", 0), ("1", "0", 0), ("Q", "-", 3)] {
        let grid = draw([1, 7, 5, 8, 2, 4, 6, 3], queen, empty);
        let mut rows: Vec<String> = grid.lines().map(String::from).collect();
        rows[row] = empty.repeat(8);
        run("find", rows.join("\n")).says(1, "-\n", &["7 queens"]);
    }
}

#[test]
fn it_reads_what_the_command_writes() {
    let numbers = list("number");
    for format in ["digits", "spaced", "squares", "json", "board", "grid", "diagram"] {
        let listed = list(format);
        for text in [&listed, &run(&format!("boards --format {format}"), "").answers()] {
            let checked = run("find --all", text);
            assert_eq!((checked.status, &checked.stdout), (0, &numbers), "{format}");
            assert_eq!(run(&format!("find --format {format}"), text).stdout, listed, "{format}");
        }
    }
}

#[test]
fn columns_saved_as_whole_decimals_are_judged_like_digits_but_not_under_strict() {
    let digits = list("spaced").replacen('\n', "\n1 6 8 3 7 4 5 2\n", 1);
    let answers = list("number").replacen('\n', "\n-\n", 1);
    for (start, between, end) in [("[", ". ", ".]"), ("", ".0,", ".0"), ("", ".000000 ", ".000000")]
    {
        let saved = |line: &str| [start, &line.replace(' ', between), end, "\n"].concat();
        let text: String = digits.lines().map(saved).collect();
        let checked = run("find --all", &text);
        assert_eq!((checked.status, &checked.stdout), (1, &answers), "{between}");
        run("find --strict", &text).says(2, "", &["line 1:"]);
    }
}

#[test]
fn a_dash_is_set_apart_like_a_grid() {
    let grid = draw([1, 5, 8, 6, 3, 7, 2, 4], "Q", ".");
    let answers = format!("-\n\n{grid}");
    run("find --format grid 12345678 15863724", "").says(1, &answers, &["board 1:"]);
}

#[test]
fn skipped_lines_are_counted() {
    let text = format!("Solving\n\n********\n{}====\n92 in all\n", tuples().concat());
    let answers = run("find", tuples().concat()).answers();
    run("find", &text).says(0, &answers, &["skipped 4 lines of text"]);
    run("find --all", &text).says(0, &answers, &["92 of 92 found", "skipped 4 lines of text"]);
}

#[test]
fn a_repeat_on_the_same_line_is_noticed() {
    let line = tuples().concat().replace('\n', " ") + "15863724";
    let checked = run("find --all", line);
    assert!(checked.status == 1 && checked.stderr.contains("1 repeated"), "{checked:?}");
}

#[test]
fn all_accepts_the_92_in_any_order() {
    assert_eq!(run("find --all", tuples().concat()).answers().lines().count(), 92);
}

#[test]
fn all_names_the_missing_and_the_repeated() {
    let first = "(0, 4, 7, 5, 2, 6, 1, 3)\n";
    let whole = tuples().concat();
    for (input, mentions, counts) in [
        (
            whole.replace(first, ""),
            ["missing", "solution 1 (15863724)"],
            "91 boards read: 91 of 92 found, 1 missing, 0 repeated, 0 no solution",
        ),
        (
            whole.clone() + first,
            ["repeated", "line 93: solution 1 (15863724)"],
            "93 boards read: 92 of 92 found, 0 missing, 1 repeated, 0 no solution",
        ),
        (
            whole + "12345678\n",
            ["no solution", "line 93:"],
            "93 boards read: 92 of 92 found, 0 missing, 0 repeated, 1 no solution",
        ),
    ] {
        let checked = run("find --all", &input);
        let (fault, summary) = checked.stderr.split_once('\n').unwrap();
        assert_eq!(summary, format!("eight-queens: {counts}\n"));
        Run { stderr: format!("{fault}\n"), ..checked }.says(
            1,
            &run("find", &input).stdout,
            &mentions,
        );
    }
    assert_eq!(run("find", first.repeat(2)).answers(), "1\n1\n");
}

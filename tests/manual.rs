//! The examples in the README and in `find --help` are true. The README's Rust runs as doctests.

mod common;

use common::cli::{list, run};
use common::draw;
use eight_queens::SOLUTIONS;

/// Where the remarks beside the help's examples start.
const REMARKS: usize = 44;
const FOURTH: [u8; 8] = [1, 7, 5, 8, 2, 4, 6, 3];

fn find_help() -> String {
    run("find --help", "").answers()
}

/// The examples under the help's heading that starts so.
fn examples(heading: &str) -> Vec<String> {
    let help = find_help();
    let section = help.split("\n\n").find(|section| section.starts_with(heading)).unwrap();
    let lines = section.lines().skip(1).map(|line| line.chars().take(REMARKS).collect::<String>());
    let examples: Vec<String> = lines.map(|example| example.trim().into()).collect();
    assert!(examples.len() > 1, "{section}");
    examples
}

#[test]
fn find_has_its_own_help() {
    assert_eq!(run("help find", "").answers(), find_help());
    assert!(find_help().lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn the_advice_on_grading_is_on_the_first_screen_and_passes_a_right_solver() {
    let first_screen = find_help().lines().take(24).collect::<Vec<_>>().join(" ");
    for advice in ["one board on each line, such as 15863724, and nothing else", "--strict --all"] {
        assert!(first_screen.contains(advice), "{first_screen}");
    }
    assert_eq!(run("find --strict --all", list("digits")).answers(), list("number"));
}

#[test]
fn find_reads_the_boards_and_rows_in_its_help() {
    for (heading, strict) in [("Boards", 0), ("Only without", 2)] {
        for board in examples(heading) {
            assert_eq!(run("find", &board).answers(), "1\n");
            assert_eq!(run("find --strict", &board).status, strict, "{board}");
        }
    }
    for (heading, strict) in [("Grids", 1), ("So are these rows", 2)] {
        for row in examples(heading) {
            let grid =
                ["8", "7", "6", "5", "4", "3", "2", "1"].map(|n| row.replace('8', n)).join("\n");
            run("find", &grid).says(1, "-\n", &["a1 and a2 attack"]);
            assert_eq!(run("find --strict", &grid).status, strict, "{row}");
        }
    }
}

#[test]
fn boards_that_come_together_are_read_only_without_strict() {
    for boards in examples("So are boards that come together") {
        assert_eq!(run("find", &boards).answers(), "1\n2\n");
        run("find --strict", &boards).says(2, "", &["line 1:"]);
    }
}

#[test]
fn all_92_pass_six_to_a_line_or_in_one_list_only_without_strict() {
    let digits = list("digits");
    let words: Vec<&str> = digits.lines().collect();
    let six_to_a_line: String = words.chunks(6).map(|six| six.join(" ") + "\n").collect();
    let in_one_list = format!("{SOLUTIONS:?}");
    let in_a_list_that_wraps = in_one_list.replace("], ", "],\n ");
    for table in [six_to_a_line, in_one_list, in_a_list_that_wraps] {
        assert_eq!(run("find --all", &table).answers(), list("number"));
        run("find --strict --all", &table).says(2, "", &["expected eight columns"]);
    }
}

#[test]
fn find_skips_refuses_and_judges_what_its_help_says() {
    for (heading, status, mentions) in [
        ("Skipped", 0, &["skipped 1 line of text", "skipped text on 1 line"][..]),
        ("Refused", 2, &["line "]),
        ("Taken", 1, &["no solution"]),
    ] {
        for line in examples(heading) {
            let checked = run("find", format!("84136275\n{line}\n"));
            let is_explained = mentions.iter().any(|mention| checked.stderr.contains(mention));
            let is_right = checked.stdout.starts_with("92\n") && is_explained;
            assert!(is_right && checked.status == status, "{line}: {checked:?}");
        }
    }
}

#[test]
fn cells_in_brackets_are_read_only_as_bits() {
    let grid = |queen, empty| draw(FOURTH, queen, empty);
    for empty in ["[ ]", "[.]"] {
        run("find", grid("[Q]", empty)).says(2, "", &["only text"]);
    }
    assert_eq!(run("find", grid("[1]", "[0]")).answers(), "4\n");
}

#[test]
fn the_layouts_in_the_limits_are_not_read() {
    let lettered = |queen| -> String {
        let rows = draw(FOURTH, queen, ". ");
        let lines = ('A'..).zip(rows.lines()).map(|(letter, row)| format!("{letter} {row}"));
        lines.collect::<Vec<_>>().join("\n")
    };
    assert_eq!(run("find", lettered("Q ")).answers(), "4\n");
    run("find", lettered("R ")).says(2, "", &["only text"]);
    run("find", "1e+00 5e+00 8e+00 6e+00 3e+00 7e+00 2e+00 4e+00").says(2, "", &["only text"]);
    run("find", "01 05 08 06 03 07 02 04").says(2, "", &["only text"]);
    run("find", "1 5 8 6 3 7 2 4.").says(2, "", &["loose digits"]);
    run("find", "[None, 1, 5,\n8, 6, 3,\n7, 2, 4]").says(2, "", &["only text"]);
    run("find", "[1/1, 2/5,\n3/8, 4/6,\n5/3, 6/7,\n7/2, 8/4]").says(2, "", &["loose digits"]);
    run("find", "[1. 5. 8. 6.\n 3. 7. 2. 4.]").says(2, "", &["only text"]);
    run("find", FOURTH.map(|c| format!("np.int64({c})")).join(", ")).says(2, "", &["np.int64(1)"]);
    run("find", draw(FOURTH, "True ", "False ")).says(2, "", &["only text"]);
}

#[test]
fn boards_that_only_quotes_part_are_read_once_each_has_its_own_line() {
    for boards in [
        "['1 5 8 6 3 7 2 4', '1 6 8 3 7 4 2 5']",
        "['a1 e2 h3 f4 c5 g6 b7 d8', 'a1 f2 h3 c4 g5 d6 b7 e8']",
    ] {
        run("find", boards).says(2, "", &["loose digits or squares"]);
        assert_eq!(run("find", boards.replace(',', "\n")).answers(), "1\n2\n");
    }
}

#[test]
fn the_damage_in_the_limits_is_skipped() {
    for text in [
        "[1, 5, 8]",
        "[0, 4, 7, None, None, None, None, None]",
        "158637",
        "1 5 8 None 3.",
        "15863721.Done",
        "[\n0,\n4,\n7,\nnull,\nnull,\nnull,\nnull,\nnull\n]",
        &format!("[\n{}]", "[1, null],\n".repeat(8)),
        "{\n1: 1,\n2: 5,\n3: 8,\n4: null,\n5: 3\n}",
        &"????????\n".repeat(8),
        &"row A | | | | | | | |\n".repeat(8),
        &format!("{0}■■■·····\n{0}", "■·■·····\n".repeat(4)),
        &"········ (3 ms)\n".repeat(8),
        &"········ ".repeat(8),
    ] {
        run("find", format!("15863724\n{text}")).says(0, "1\n", &["skipped"]);
    }
}

#[test]
fn a_line_of_only_brackets_or_separators_gets_no_note() {
    assert_eq!(run("find", "15863724\n[]\n,,,\n").answers(), "1\n");
}

#[test]
fn strict_allows_separators_and_brackets_beside_a_board() {
    for board in [r#"["15863724"];"#, "|'15863724',|", "15863724 []"] {
        assert_eq!(run("find --strict", board).answers(), "1\n");
    }
}

#[test]
fn strict_takes_lines_of_only_separators_for_blank_even_if_they_are_an_empty_picture() {
    for line in [",,,,,,,\n", "| | | | | | | | |\n"] {
        assert_eq!(run("find --strict", line.repeat(8) + "15863724").answers(), "1\n");
    }
}

#[test]
fn strict_takes_a_cell_beside_a_row_for_punctuation_only_if_the_row_is_bits() {
    let with_a_mark = |queen, empty| draw(FOURTH, queen, empty).replacen('\n', "#\n", 1);
    assert_eq!(run("find --strict", with_a_mark("1 ", "0 ")).answers(), "4\n");
    run("find --strict", with_a_mark("Q ", ". ")).says(2, "", &["eight cells"]);
}

/// The grid of solution 4, with so many blank lines below its top row.
fn grid_with_gap(blank_lines: usize) -> String {
    draw(FOURTH, "Q", ".").replacen('\n', &"\n".repeat(1 + blank_lines), 1)
}

#[test]
fn a_gap_in_a_grid_is_harmless_if_text_or_the_end_follows_the_grid() {
    assert_eq!(run("find", grid_with_gap(1)).answers(), "4\n");
    let text = grid_with_gap(2) + "next\n" + &grid_with_gap(1);
    run("find", text).says(0, "4\n4\n", &["skipped", "next"]);
}

#[test]
fn a_gap_in_a_grid_is_a_lost_row_if_the_gap_after_the_grid_is_narrower() {
    let as_wide = grid_with_gap(1) + "\n" + &grid_with_gap(1);
    assert_eq!(run("find", as_wide).answers(), "4\n4\n");
    let narrower = grid_with_gap(2) + "\n" + &grid_with_gap(0);
    run("find", narrower).says(2, "", &["line 1 has one row"]);
}

#[test]
fn a_gap_in_grids_that_touch_is_a_lost_row_unless_more_than_eight_rows_follow_it() {
    let fifteen_rows_follow = grid_with_gap(1) + &grid_with_gap(0);
    assert_eq!(run("find", fifteen_rows_follow).answers(), "4\n4\n");
    let eight_rows_follow = grid_with_gap(1) + &grid_with_gap(1);
    run("find", eight_rows_follow).says(2, "", &["line 1 has one row"]);
}

#[test]
fn a_progress_bar_that_is_drawn_once_for_each_solution_is_refused() {
    for width in 7..=9 {
        let bar = |found: usize| {
            let filled = found * width / 92;
            ["\r[", &"█".repeat(filled), &"░".repeat(width - filled), "]"].concat()
        };
        let bars: String = (1..=92).map(bar).collect();
        run("find --all", bars + "\n" + &list("digits")).says(2, "", &["grid row", "[░░░░░░░"]);
    }
}

#[test]
fn a_record_on_each_line_parts_the_decimals_in_its_fields() {
    let record = r#"{"board":[1.0,5.0,8.0,6.0,3.0,7.0,2.0,4.0],"seconds":0.0}"#;
    assert_eq!(run("find", [record; 4].join(",")).status, 2);
    assert_eq!(run("find", [record; 4].join("\n")).answers(), "1\n".repeat(4));
}

#[test]
fn a_grid_in_other_digits_is_eight_wrong_boards_or_refused() {
    assert_eq!(run("find", draw(FOURTH, "2 ", "1 ")).stdout, "-\n".repeat(8));
    for (queen, empty) in [("8 ", "0 "), ("9 ", "0 "), ("9 ", "1 ")] {
        run("find", draw(FOURTH, queen, empty)).says(2, "", &["line 1:"]);
    }
}

#[test]
fn eight_digits_that_are_only_0s_and_1s_are_a_row() {
    run("find", "10101010").says(2, "", &["has one row"]);
}

#[test]
fn strict_refuses_the_wrong_boards_that_pass_for_times_or_statistics() {
    for line in ["15863721 second", "1586372 ms", "1.0 5.0 8.0 6.0 3.0 7.0 2.0"] {
        let text = format!("15863724\n{line}\n");
        run("find", &text).says(0, "1\n", &["skipped", line]);
        run("find --strict", &text).says(2, "1\n", &[line]);
    }
}

#[test]
fn a_total_is_a_board_if_its_unit_has_followed_a_solution() {
    assert_eq!(run("find", "15863724 ms_elapsed=3\nTotal: 12345677 ms").stdout, "1\n-\n");
    run("find", "15863724 ms_elapsed=3\nTotal: 5285656 ms").says(2, "1\n", &["line 2:"]);
}

#[test]
fn the_note_leaves_out_a_label_though_it_may_be_a_damaged_board() {
    assert_eq!(run("find", "[[0,4,7],[0,4,7,5,2,6,1,3]]").answers(), "1\n");
}

#[test]
fn eight_of_its_own_symbols_above_a_grid_are_a_ninth_row_unless_they_are_dashes() {
    let above = |line, queen, empty| run("find", format!("{line}\n{}", draw(FOURTH, queen, empty)));
    for (line, queen, empty, answers) in
        [("********", "#", "*", "-\n"), ("10000000 ns", "1", "0", "")]
    {
        let checked = above(line, queen, empty);
        assert_eq!(checked.stdout, answers);
        assert!(checked.status == 2 && checked.stderr.contains("has one row"), "{checked:?}");
    }
    for (line, empty) in [("--------", "-"), ("________", "_")] {
        above(line, "Q", empty).says(0, "4\n", &["skipped", line]);
    }
}

#[test]
fn a_square_named_twice_counts_once_but_not_to_find() {
    let squares = "a1 e2 h3 f4 c5 g6 b7 d8 d8";
    assert_eq!(squares.parse(), Ok(eight_queens::solution!(1)));
    assert_eq!(run("list --with -", squares).answers(), "15863724\n");
    run("find", squares).says(2, "", &["eight squares"]);
    run("find --strict", squares).says(2, "", &["eight squares"]);
}

#[test]
fn a_partial_grid_in_a_trace_is_judged() {
    let partial = "Q.......\n..Q.....\n".to_string() + &"........\n".repeat(6);
    run("find", partial + "\n15863724").says(1, "-\n1\n", &["2 queens"]);
}

#[test]
fn an_erased_progress_line_runs_into_the_board_after_it() {
    run("find", "tried 12\x1B[2K\x1B[G15863724").says(2, "", &["\"tried 1215863724\""]);
}

#[cfg(unix)]
fn help_section(mention: &str) -> String {
    find_help().split("\n\n").find(|section| section.contains(mention)).unwrap().into()
}

/// What a shell prints, in the test's own folder, where `./my-solver` runs the `solver` script.
#[cfg(unix)]
fn shell(script: &str, solver: &str) -> String {
    use std::os::unix::process::CommandExt;
    use std::path::Path;
    use std::process::Command;

    let folder = Path::new(common::cli::PROGRAM).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let script = script.replace("./my-solver", &format!("({solver})"));
    let scratch =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(std::thread::current().name().unwrap());
    std::fs::create_dir_all(&scratch).unwrap();
    let mut sh = Command::new("sh");
    sh.args(["-c", &format!("exec 2>&1\n{script}")]).env("PATH", path);
    // So that a script can interrupt itself, and not the tests.
    sh.process_group(0);
    String::from_utf8(sh.current_dir(scratch).output().unwrap().stdout).unwrap()
}

#[cfg(unix)]
#[test]
fn each_session_in_the_readme_is_true() {
    let blocks = include_str!("../README.md").split("```console").skip(1);
    let sessions = blocks.map(|block| block.split_once("\n```").unwrap().0);
    let steps: Vec<&str> = sessions.flat_map(|session| session.split("\n$ ").skip(1)).collect();
    assert!(!steps.is_empty());
    for step in steps {
        let (line, shown) = step.split_once('\n').unwrap();
        assert_eq!(shell(line, ""), format!("{shown}\n"), "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_stdout_that_is_closed_or_only_for_reading_is_no_error() {
    for redirection in [">&-", "1< /dev/null"] {
        assert_eq!(shell(&format!("eight-queens 1 {redirection}; echo $?"), ""), "0\n");
    }
}

#[cfg(unix)]
#[test]
fn each_session_in_the_help_is_true() {
    let session = help_section("  $ ");
    let lines: Vec<&str> = session.lines().skip(1).map(str::trim).collect();
    let script = [&lines[0][1..], &lines[1][1..]].concat();
    assert!(shell(&script, "").lines().eq(lines[2..].iter().copied()));
}

#[cfg(unix)]
#[test]
fn the_remedy_in_the_help_removes_a_line_that_is_refused() {
    let solver = "echo 'Time (ns): 5285656'; eight-queens list";
    assert_eq!(shell(&help_section("| grep -v"), solver), list("number"));
}

#[cfg(unix)]
#[test]
fn the_judge_check_in_the_help_passes_a_right_solver_however_its_lines_end() {
    let check = help_section("| diff");
    for end in [r"\n", r"\r\n", r"  \n", r"\n\n", r"\r\n\r\n"] {
        let each_line = format!(r#"eight-queens | awk '{{ printf "%s{end}", $0 }}'"#);
        let last_line = format!("eight-queens; printf '{end}'");
        for right in [each_line, last_line] {
            assert_eq!(shell(&check, &right), "", "{right}");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_judge_check_in_the_help_fails_a_solver_that_ignores_sorts_or_merges_its_queries() {
    let check = help_section("| diff");
    for queries in ["seq 92 -1 1", "sed 1d | sort -rn", "sed 1d | awk '!seen[$0]++'"] {
        let shown = shell(&check, &format!("{queries} | eight-queens --no-count"));
        assert!(shown.contains("\n< 91:"), "{queries}: {shown}");
    }
}

#[cfg(unix)]
#[test]
fn the_judge_check_in_the_help_shows_a_crash() {
    assert_eq!(shell(&help_section("| diff"), "eight-queens; exit 1"), "99a100\n> :failed\n");
}

#[cfg(unix)]
#[test]
fn the_judge_check_in_the_help_shows_each_wrong_answer_with_its_query() {
    let check = help_section("| diff");
    // These pass `--all`, and only the comparison shows that they are wrong.
    let off_by_one = "awk 'NR > 1 { $0 = $0 % 92 + 1 } 1' | eight-queens";
    for wrong in [off_by_one, "eight-queens --transform transpose", "eight-queens list"] {
        let shown = shell(&check, wrong);
        assert!(shown.contains("< 92:84136275\n"), "{shown}");

        let asked = (1..=92).rev().chain((1..=92).step_by(15));
        let answers = shell("(echo 99; seq 92 -1 1; seq 1 15 92) | ./my-solver", wrong);
        let beside_queries = asked.zip(answers.lines().chain(std::iter::repeat("")));
        let expected = beside_queries.map(|(query, answer)| format!("> {query}:{answer}"));
        assert!(shown.lines().filter(|line| line.starts_with('>')).eq(expected), "{shown}");

        let to_each_once = shell("(echo 92; seq 92) | ./my-solver", wrong);
        assert_eq!(run("find --all", to_each_once).status, 0, "{wrong}");
    }
}

/// What the judge check prints after this `preparation`, and then the files that there are. It runs
/// in a new folder, beside a judge's samples and a folder `tmp` for temporary files.
#[cfg(unix)]
fn files_after_the_judge_check(preparation: &str, solver: &str) -> String {
    let samples = "echo mine | tee asked.txt in.txt > out.txt";
    let set_up = format!("rm -rf new; mkdir -p new/tmp; cd new || exit; {samples}");
    let check = help_section("| diff");
    let look = "echo status $?; grep -r '' . | sort; ls tmp";
    shell(&format!("{set_up}\nexport TMPDIR=$PWD/tmp\n{preparation}\n{check}\n{look}"), solver)
}

#[cfg(unix)]
const SAMPLES: &str = "./asked.txt:mine\n./in.txt:mine\n./out.txt:mine\n";

#[cfg(unix)]
#[test]
fn the_judge_check_in_the_help_changes_no_file_and_leaves_none() {
    assert_eq!(files_after_the_judge_check("", "eight-queens"), format!("status 0\n{SAMPLES}"));
    let crashed = files_after_the_judge_check("", "exit 1");
    assert!(crashed.ends_with(&format!("status 1\n{SAMPLES}")), "{crashed}");
}

#[cfg(unix)]
#[test]
fn the_judge_check_in_the_help_stops_if_it_gets_no_folder_but_leaves_the_shell_open() {
    let shown = files_after_the_judge_check("mktemp() { return 7; }", "eight-queens");
    assert_eq!(shown, format!("status 7\n{SAMPLES}"));
}

#[cfg(unix)]
#[test]
fn the_judge_check_in_the_help_leaves_no_folder_after_ctrl_c() {
    // Like a terminal, the solver signals the whole group. Like a user's, the shell survives.
    let shown = files_after_the_judge_check("trap : INT", "kill -INT 0");
    assert!(shown.ends_with(SAMPLES), "{shown}");
}

#[cfg(unix)]
#[test]
fn the_judge_check_in_the_help_asks_nothing_if_rm_is_an_alias() {
    let shown = files_after_the_judge_check("alias rm='rm -i'", "eight-queens");
    assert_eq!(shown, format!("status 0\n{SAMPLES}"));
}

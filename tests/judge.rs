//! Numbers in the input get their solutions, however they were saved; anything else gets an error.

mod common;

use std::fmt::Write;
use std::fs;
use std::path::Path;

use common::cli::{as_saved, encoded, run, run_with};
use common::random::Random;
use common::solvers;

const FIRST: &str = "15863724\n";
const FIRST_AND_LAST: &str = "15863724\n84136275\n";

#[test]
fn the_sample_reads_the_same_however_it_was_saved() {
    for file in as_saved("2\n1\n92\n") {
        assert_eq!(run("", &file).answers(), FIRST_AND_LAST, "on {}", file.escape_ascii());
    }
}

#[test]
fn a_long_input_gets_the_answers_of_an_independent_solver() {
    let solutions = solvers::depth_first();
    let mut random = Random(1);
    let (mut input, mut answers) = ("50000\n".to_string(), String::new());
    for _ in 0..50_000 {
        let index = random.below(92);
        writeln!(input, "{}", index + 1).unwrap();
        answers.extend(solutions[index].map(|column| char::from(b'0' + column)));
        answers.push('\n');
    }
    for separator in ["\n", "\r\n", " ", "\t"] {
        assert!(run("", input.replace('\n', separator)).answers() == answers, "{separator:?}");
    }
}

#[test]
fn numbers_may_have_zeros_or_a_plus_and_any_white_space_between() {
    for file in encoded("\n +02\u{A0}001\u{3000}\u{B}\u{85}+92\u{2028}") {
        assert_eq!(run("", file).answers(), FIRST_AND_LAST);
    }
    assert_eq!(run("", format!("1 {:064}", 1)).answers(), FIRST);
}

#[test]
fn batches_repeat_with_a_note_that_a_bare_list_looks_alike() {
    run("", "1 1 1 92").says(0, FIRST_AND_LAST, &["2 batches", "--no-count"]);
    run("", "0 1 1 0").says(0, FIRST, &["3 batches"]);
    assert_eq!(run("", "0\n").answers(), "");
}

#[test]
fn no_count_reads_every_number_as_a_query() {
    assert_eq!(run("--no-count", "1 92").answers(), FIRST_AND_LAST);
    assert_eq!(run("", "1 92").answers(), "84136275\n");
}

#[test]
fn a_bad_number_is_named_and_loses_no_earlier_answer() {
    for bad in ["0", "93", "257", "4294967297", "-1", "1.5", "1e1", "+", "++1", "x", "１", "😀"]
    {
        for line_end in ["\n", "\r\n", "\r"] {
            for file in encoded(&["3", "1", bad, "92"].join(line_end)) {
                run("", file).says(2, FIRST, &["line 3:", &format!("\"{bad}\""), "1 to 92"]);
            }
        }
    }
}

#[test]
fn a_bad_count_is_refused() {
    for bad in ["-1", "Queries", "18446744073709551616"] {
        run("", format!("\n{bad}\n1\n")).says(2, "", &["line 2:", bad, "count"]);
    }
}

#[test]
fn a_comma_gets_advice() {
    run("", "1,024\n1\n").says(2, "", &["1,024", "separate numbers with spaces"]);
    run("", "2\n1,92\n").says(2, "", &["line 2:", "1,92", "separate numbers with spaces"]);
}

#[test]
fn a_character_beyond_ascii_gets_advice() {
    const ADVICE: &str = "write ASCII digits, separated by spaces or line ends";
    for bad in ["９２", "1，92", "1、92", "１,92"] {
        run("", format!("{bad}\n1\n")).says(2, "", &["line 1:", "count", bad, ADVICE]);
        run("", format!("2\n1\n{bad}\n")).says(2, FIRST, &["line 3:", bad, ADVICE]);
        run_with("", bad).says(2, "", &[bad, ADVICE]);
    }
    assert!(!run("", "1 93").stderr.contains("ASCII"));
}

#[test]
fn a_list_too_long_for_a_number_still_gets_its_advice() {
    for (comma, advice) in [(",", "separate numbers with spaces"), ("，", "ASCII digits")] {
        run("--no-count", ["92"; 40].join(comma)).says(2, "", &["64 characters", advice]);
    }
}

#[test]
fn a_batch_that_ends_early_is_an_error_whatever_its_count() {
    run("", "3\n1\n92\n").says(2, FIRST_AND_LAST, &["line 1:", "3", "--no-count"]);
    run("", format!("{} 1", u64::MAX)).says(2, FIRST, &["18446744073709551615", "--no-count"]);
}

#[test]
fn an_input_with_nothing_in_it_is_refused() {
    for file in ["", " \n\n", "\x1A"].into_iter().flat_map(encoded) {
        run("", &file).says(2, "", &["empty input"]);
        run("--no-count", &file).says(2, "", &["empty input"]);
    }
}

#[test]
fn offending_text_is_shortened_and_escaped() {
    run("", "1 \x1B[2J").says(2, "", &[r"\u{1b}[2J"]);
    let long = run("", format!("1 {:065}", 1));
    long.says(2, "", &["64 characters", "..."]);
    assert!(long.stderr.len() < 160);
}

#[test]
fn bytes_that_are_not_text_are_refused() {
    let cases: [(&[u8], &str, &str); 8] = [
        (b"2\n1\n9\xB2", FIRST, r"\xb2"),
        (b"2\n1\n9\xE2\x99", FIRST, r"\xe2\x99"),
        (b"2\0\n\0", "", r"\x00"),
        (b"\xFF", "", r"\xff"),
        (b"\xFE1\n1", "", r"\xfe1"),
        (b"\xFF\xFE1\0\n\x001", "", "line 2:"),
        (b"\xFF\xFE\x00\xD81\0", "", r"\x00\xd8"),
        (b"\xFF\xFE\0\x001\0\0\0", "", r"\x00"),
    ];
    for (input, answers, mention) in cases {
        run("", input).says(2, answers, &["UTF-8", mention]);
    }
}

#[test]
fn the_mark_for_the_end_is_refused_in_the_middle() {
    run("", "2\n1\n\x1A\n92\n").says(2, FIRST, &["line 3:", "Ctrl-Z"]);
}

#[test]
fn invisible_characters_are_ignored_between_words_and_refused_inside_one() {
    for mark in ["\u{FEFF}", "\u{200B}"] {
        for file in encoded(&"~2~\n~ ~~\n1~ ~92\n~\x1A~".replace('~', mark)) {
            assert_eq!(run("", file).answers(), FIRST_AND_LAST);
        }
        assert_eq!(run("", format!("1 {mark}{:064}", 1)).answers(), FIRST);
        assert_eq!(run_with("1", format!("{mark}92{mark}")).answers(), FIRST_AND_LAST);
        let boards = "~15863724~\n~\n~8 4~ 1 3 6 2 7 5\n".replace('~', mark);
        assert_eq!(run("find", boards).answers(), "1\n92\n");
        assert_eq!(run("list --with -", "~a1\n~e2~ h3".replace('~', mark)).answers(), FIRST);

        run("", format!("2\n1\n9{mark}2\n")).says(2, FIRST, &["line 3:", r"9\u{"]);
        run("--no-count", format!("1 9{}2", mark.repeat(100))).says(2, FIRST, &["64 characters"]);
        run("", mark).says(2, "", &["empty input"]);
    }
}

#[test]
fn a_file_can_stand_in_for_stdin() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let file = folder.join("the=sample.txt");
    fs::write(&file, "2\n1\n92\n").unwrap();
    assert_eq!(run_with("-i", &file).answers(), FIRST_AND_LAST);
    assert_eq!(run_with("--input", &file).answers(), FIRST_AND_LAST);
    for option in ["--input=", "-i", "-i="] {
        assert_eq!(run_with("", format!("{option}{}", file.display())).answers(), FIRST_AND_LAST);
    }
    assert_eq!(run("--input -", "1 1").answers(), FIRST);

    run_with("-i", folder.join("missing.txt")).says(2, "", &["cannot read", "missing.txt"]);
    run_with("-i", folder).says(2, "", &["cannot read"]);
    let long = run_with("-i", folder.join("é/".repeat(1000)).join("missing.txt"));
    long.says(2, "", &["cannot read ...", "é/missing.txt"]);
    assert!(long.stderr.len() < 160);
}

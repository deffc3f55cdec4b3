//! Boards are read as people write them, and anything unclear is refused.

mod common;

use common::draw;
use common::random::Random;
use eight_queens::{Board, Solution, Square, solution};

const STYLES: [(char, char); 9] = [
    ('Q', '.'),
    ('q', '.'),
    ('*', '.'),
    ('#', '.'),
    ('X', '.'),
    ('x', '.'),
    ('♛', '.'),
    ('1', '0'),
    ('#', '*'),
];

/// The solution in every notation, written without the library.
fn notations(solution: Solution) -> Vec<String> {
    let columns = *solution.columns();
    let mut texts = Vec::new();
    for columns in [columns, columns.map(|column| column - 1)] {
        let digits = columns.map(|column| column.to_string());
        texts.extend([digits.concat(), digits.join(" "), digits.join(","), digits.join("\t")]);
        texts.extend([format!("{columns:?}"), format!("({})", digits.join(", "))]);
    }
    let name = |(row, column)| format!("{}{row}", char::from(b'a' - 1 + column));
    let squares: Vec<String> = (1..).zip(columns).map(name).collect();
    texts.extend([squares.join(","), squares.join(", "), squares.join(" ").to_uppercase()]);
    for (queen, empty) in STYLES {
        texts.push(draw(columns, &queen.to_string(), &empty.to_string()));
        texts.push(draw(columns, &format!("{queen} "), &format!("{empty} ")));
    }
    texts
}

#[track_caller]
fn unreadable(text: &str, mention: &str) {
    let error = text.parse::<Solution>().unwrap_err();
    assert!(error.not_a_solution().is_none() && error.to_string().contains(mention), "{error}");
}

#[test]
fn every_solution_is_read_in_every_notation() {
    for solution in Solution::ALL {
        for text in notations(solution) {
            assert_eq!(text.parse(), Ok(solution), "{text}");
        }
    }
}

#[test]
fn what_an_editor_adds_changes_nothing() {
    for text in notations(solution!(2)) {
        for line_end in ["\r\n", "\r", " \n\n\t"] {
            let saved = format!("\u{FEFF}\n{text}\n\x1A").replace('\n', line_end);
            assert_eq!(saved.parse(), Ok(solution!(2)), "{saved:?}");
        }
    }
}

#[test]
fn any_board_round_trips_as_squares_and_as_a_grid() {
    let mut random = Random(1);
    for bits in (0..200).map(|_| random.bits()).chain([0, 1, 1 << 63, u64::MAX]) {
        let board = Board::from_bits(bits);
        assert_eq!(board.to_string().parse(), Ok(board));
        for (queen, empty) in STYLES {
            let grid = board.grid(queen, empty).to_string();
            let only_stars = grid.lines().all(|row| row == "********");
            assert_eq!(grid.parse().ok(), (!only_stars).then_some(board), "{grid}");
        }
    }
}

#[test]
fn exactly_the_64_names_are_squares_in_either_case() {
    let ascii = || (0..128).map(char::from);
    let mut names = 0;
    for name in ascii().flat_map(|letter| ascii().map(move |digit| format!("{letter}{digit}"))) {
        if let Ok(square) = name.parse::<Square>() {
            assert_eq!(square.to_string(), name.to_lowercase());
            names += 1;
        }
    }
    assert_eq!(names, 2 * 64);
    for bad in ["", "a", "a10", "a 1", "é", "a1,b2"] {
        assert!(bad.parse::<Square>().is_err(), "{bad}");
    }
}

#[test]
fn solutions_are_read_however_they_are_punctuated() {
    for solution in Solution::ALL {
        let columns = *solution.columns();
        let list = |item: &dyn Fn(u8, u8) -> String, between| {
            (1..)
                .zip(columns)
                .map(|(row, column)| item(row, column))
                .collect::<Vec<_>>()
                .join(between)
        };
        let rows = |queen, empty, row: &str, between| {
            let grid = draw(columns, queen, empty);
            grid.lines().map(|cells| row.replace('@', cells)).collect::<Vec<_>>().join(between)
        };
        for text in [
            format!("{{{}}}", list(&|_, column| format!("'{column}'"), ";\n")),
            format!("<|{}|>", list(&|_, column| column.to_string(), "|")),
            list(&|row, column| format!("({row}, {column})"), " "),
            format!("[{}]", list(&|row, column| format!("[{}\n{}]", row - 1, column - 1), ",")),
            rows("1, ", "0, ", "[@]", "\n"),
            rows("1-", "0-", "@", "\n"),
            rows("1, ", "0, ", "- [@]", "\n"),
            rows("1 ", "0 ", "# @", "\n"),
            rows("[1]", "[0]", "@", "\n"),
            format!("[{}]", rows("1. ", "0. ", "[@]", " ")),
            format!("[{}]", rows("1,\r", "0,\r", "[@]", ",")),
            format!("[{}]", rows("Q", ".", "\"@\"", ",")),
        ] {
            assert_eq!(text.parse(), Ok(solution), "{text}");
        }
    }
}

#[test]
fn punctuation_around_bits_is_dropped_if_it_is_even_and_no_sign() {
    let first_column = Board::from_row_masks([1; 8]);
    for row in [
        "[1. 0. 0. 0. 0. 0. 0. 0.]",
        "1-0-0-0-0-0-0-0",
        "-1-0-0-0-0-0-0-0-",
        "1 - 0 - 0 - 0 - 0 - 0 - 0 - 0",
        "1/0/0/0/0/0/0/0",
        "- [1, 0, 0, 0, 0, 0, 0, 0]",
        "# 1 0 0 0 0 0 0 0",
        "// 1 0 0 0 0 0 0 0",
        "`1 0 0 0 0 0 0 0`",
        "1 0 0 0 0 0 0 0 \\",
        "1 0 0 0 0 0 0 0.",
        "1. 0. 0. 0. 0. 0. 0. 0. .",
    ] {
        assert_eq!([row; 8].join("\n").parse(), Ok(first_column), "{row}");
    }
    for row in [
        "[-1, -1, -1, -1, -1, -1, -1, -1]",
        "[-1. -1. -1. -1. -1. -1. -1. -1.]",
        "-1-1-1-1-1-1-1-1",
        "-1 0 0 0 0 0 0 0",
        "1 -1 -1 -1 -1 -1 -1 -1",
        "[-1. 0. 0. 0. 0. 0. 0. 0.]",
        "-1 - 0 - 0 - 0 - 0 - 0 - 0 - 0",
        "1. 0. 0. 0. 0 0. 0. 0.",
    ] {
        let text = [row; 8].join("\n");
        assert!(text.parse::<Board>().is_err(), "{row}");
        unreadable(&text, "expected");
    }
}

#[test]
fn a_grid_with_just_eight_bits_is_not_one_row_however_it_is_bracketed() {
    let rows = (0..8).map(|row| Board::from_bits(0xFF << (8 * row)));
    let columns = (0..8).map(|column| Board::from_row_masks([1 << column; 8]));
    for board in rows.chain(columns) {
        for (mark, empty) in [('1', '.'), ('1', '-'), ('0', '_')] {
            let grid = board.grid(mark, empty).to_string();
            let list =
                |row: &str| format!("{:?}", row.chars().collect::<Vec<_>>()).replace('\'', "");
            let lists = grid.lines().map(list).collect::<Vec<_>>().join(", ");
            let one_list = format!("[{}]", lists.replace("], [", "\n").trim_matches(['[', ']']));
            assert_eq!(one_list.parse(), Ok(board), "{one_list}");

            // Every place at which the first line could end.
            let wrapped = lists.match_indices(' ').map(|(at, _)| lists.split_at(at));
            for (first_line, rest) in wrapped.chain([(&*lists, "")]) {
                let text = format!("[{first_line}\n{rest}]");
                assert_eq!(text.parse(), Ok(board), "{text}");
            }
        }
    }
}

#[test]
fn the_library_reads_one_board_and_no_more() {
    unreadable("answer: 15863724", "eight columns");
    unreadable("15863724 16837425", "eight columns");
    unreadable("[1, 5, 8, 6] [3, 7, 2, 4]", "eight columns");
    unreadable("1 1 2 5 3 8 4 6 5 3 6 7 7 2 8 4", "eight columns");
    unreadable("(1,1) (2,5) (3,8)", "pairs, found 3");
    unreadable(&"(1,1)".repeat(9), "eight (row, column) pairs");
    unreadable(&"(0,8)".repeat(8), "from 1 to 8, or from 0 to 7");
    unreadable(&"[".repeat(1000), "brackets");
}

#[test]
fn any_two_symbols_mean_what_is_documented() {
    let (empty, marks, others) = ("._-", "Q♕♛", "*#XO01");
    let symbols = || [empty, marks, others].into_iter().flat_map(str::chars);
    let rank = |symbol| [empty, others, marks].iter().position(|kind| kind.contains(symbol));
    let queens = solution!(2).board();
    for a in symbols() {
        for b in symbols().filter(|&b| b != a) {
            let beats = |a, b| rank(a) > rank(b) || [('1', '0'), ('#', '*')].contains(&(a, b));
            let marked = match (beats(a, b), beats(b, a)) {
                (true, _) => Some(queens.bits()),
                (_, true) => Some(!queens.bits()),
                _ if empty.contains(a) => Some(0),
                _ => marks.contains(a).then_some(u64::MAX),
            };
            let grid = queens.grid(a, b).to_string();
            assert_eq!(grid.parse().ok(), marked.map(Board::from_bits), "{grid}");
            let is_rarer_queen = marked.is_none() || (a, b) == ('*', '#');
            let is_solution = is_rarer_queen || marked == Some(queens.bits());
            assert_eq!(grid.parse().ok(), is_solution.then_some(solution!(2)), "{grid}");
        }
    }
    let queens = draw([1, 7, 5, 8, 2, 4, 6, 3], "Q", ".");
    for other in ["*", "#", "X", "♛"] {
        unreadable(&queens.replacen('Q', other, 3), "one style");
    }
}

#[test]
fn a_grid_must_be_eight_by_eight() {
    let grid = draw([1, 7, 5, 8, 2, 4, 6, 3], "Q", ".");
    unreadable(&grid[1..], "eight cells");
    unreadable(&format!(".{grid}"), "eight cells");
    unreadable(&grid.replace('\n', ""), "eight cells");
    unreadable(&grid[9..], "found 7");
    unreadable(&format!("{grid}........"), "nothing after");
    for rows in 1..8 {
        assert!(grid[..rows * 9].parse::<Board>().unwrap_err().is_incomplete());
        assert!(!grid[..rows * 9 + 4].parse::<Board>().unwrap_err().is_incomplete());
    }
}

#[test]
fn unclear_columns_are_refused() {
    for text in ["15863729", "04752618", "[0, 4, 7, 5, 2, 6, 1, 9]"] {
        unreadable(text, "from 1 to 8, or from 0 to 7");
    }
    for text in [
        "",
        "4",
        "1586372",
        "158637241",
        "1586 3724",
        "1 5 8 6 3 7 24",
        "1 5 8 6 3 7 2 44",
        "[15863724",
        "[15863724)",
        "-1 5 8 6 3 7 2 4",
        "Solution 1",
    ] {
        unreadable(text, "eight columns");
    }
    for text in ["11111111", "0 1 0 0 0 0 0 0"] {
        unreadable(text, "eight rows");
    }
    assert!("15863724".parse::<Board>().is_err());
}

#[test]
fn long_text_is_cut_between_characters() {
    unreadable(&"♛".repeat(100), &format!("found \"{}\"...", "♛".repeat(10)));
}

#[test]
fn a_mutated_board_never_panics_and_is_never_misread() {
    let strays: Vec<char> = "0189ahiQx♛*#., \n\r\t[)é\0\x1A\u{FEFF}\u{2028}".chars().collect();
    let mut random = Random(1);
    let (mut read, mut refused) = (0, 0);
    for solution in Solution::ALL {
        for original in notations(solution) {
            for _ in 0..5 {
                let mut chars: Vec<char> = original.chars().collect();
                for _ in 0..=random.below(2) {
                    let at = random.below(chars.len());
                    let stray = (random.below(3) > 0).then(|| random.pick(&strays));
                    chars.splice(at..at + random.below(2), stray);
                }
                let text = String::from_iter(chars);
                if let Ok(board) = text.parse::<Board>() {
                    assert_eq!(Solution::from_board(board).ok(), text.parse().ok(), "{text:?}");
                }
                match text.parse::<Solution>() {
                    // Two edits can exchange two queens, but make no larger change.
                    Ok(found) => {
                        assert!(found.board().difference(solution.board()).len() <= 2, "{text:?}");
                        read += 1;
                    }
                    Err(error) => {
                        assert!(!error.to_string().contains(char::is_control), "{text:?}");
                        refused += 1;
                    }
                }
            }
        }
    }
    assert!(read > 1000 && refused > 1000, "{read} read, {refused} refused");
}

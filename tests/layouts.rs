//! `find` reads solvers' output in many layouts, and damage to it never gives a wrong verdict.

mod common;

use common::cli::run;
use common::random::Random;
use common::solvers;

/// Each deletion is a run of the command, which is slow in a debug build.
const DELETIONS: usize = if cfg!(debug_assertions) { 6 } else { 100 };

/// A solution with its columns counted from 0, and its place in the output counted from 1.
#[derive(Clone, Copy)]
struct Found {
    columns: [u8; 8],
    place: usize,
}

impl Found {
    /// Something for each row and column, counted from `base`.
    fn each(self, base: u8, between: &str, write: impl Fn(u8, u8) -> String) -> String {
        let rows = (0..).zip(self.columns);
        rows.map(|(row, column)| write(row + base, column + base)).collect::<Vec<_>>().join(between)
    }

    fn digits(self, base: u8, between: &str) -> String {
        self.each(base, between, |_, column| column.to_string())
    }

    fn squares(self, between: &str) -> String {
        self.each(1, between, |row, column| format!("{}{row}", char::from(b'a' - 1 + column)))
    }

    fn pairs(self, base: u8, pair: &str, between: &str) -> String {
        self.each(base, between, |row, column| {
            pair.replace('R', &row.to_string()).replace('C', &column.to_string())
        })
    }

    /// `cells` is the queen, the empty square and what parts them. In `row`, `@` stands for the
    /// cells and `N` for the row's number.
    fn grid(self, [queen, empty, gap]: [&str; 3], row: &str, between: &str) -> String {
        self.each(1, between, |number, column| {
            let cells: Vec<_> =
                (1..=8).map(|at| if at == column { queen } else { empty }).collect();
            row.replace('N', &number.to_string()).replace('@', &cells.join(gap))
        })
    }
}

/// The text before the boards, one board, and the text after them.
type Layout = (&'static str, fn(Found) -> String, &'static str);

const DOTS: [&str; 3] = ["Q", ".", ""];
const SPACED: [&str; 3] = ["Q", ".", " "];
const BITS: [&str; 3] = ["1", "0", " "];
const RULE: &str = "+---+---+---+---+---+---+---+---+\n";

#[rustfmt::skip]
const LAYOUTS: &[Layout] = &[
    ("", |f| f.digits(1, "") + "\n", "92\n"),
    ("N = 8\n", |f| format!("No.{}:{}\n", f.place, f.digits(0, "")), "took 0.015863 s\n"),
    ("", |f| format!("第{}个解：{}。\n", f.place, f.digits(1, "")), "共92个\n"),
    ("", |f| format!("{} -> {}.\n", f.place, f.digits(1, "")), ""),
    ("", |f| f.digits(1, "") + " ", "\n"),
    ("", |f| format!("{}) {}\n", f.place, f.digits(1, " ")), "2057 nodes, 15,720 tries\n"),
    ("", |f| format!("{}. {} ({} ms)\n", f.place, f.digits(0, "  "), f.place / 7), ""),
    ("solutions:\n", |f| format!("- {}\n", f.digits(1, " ")), ""),
    ("a\tb\tc\td\te\tf\tg\th\n", |f| f.digits(1, "\t") + "\n", ""),
    ("", |f| format!("[{}] <{}>\n", f.place, f.digits(1, ";")), ""),
    ("{", |f| format!("{}: [{}], ", f.place, f.digits(0, ", ")), "}\n"),
    ("[\n", |f| format!("  [\n    {}\n  ],\n", f.digits(0, ",\n    ")), "]\n"),
    ("[", |f| format!(" {}\n", f.digits(1, " ")), "]\n"),
    ("", |f| format!("Solution {}: {}\n", f.place, f.squares(" ")), ""),
    ("", |f| format!("[ '{}' ]\n", f.squares("',\n  '")), ""),
    ("", |f| format!("#{} {}\n", f.place, f.pairs(1, "(R,C)", " ")), ""),
    ("start (0, 0)\n(", |f| format!("({})\n", f.pairs(0, "(R C)", "")), ")\n"),
    ("", |f| format!("[\n{}\n]\n", f.pairs(0, " [\n  R,\n  C\n ]", ",\n")), ""),
    ("", |f| f.grid(DOTS, "@\n", "") + "\n", ""),
    ("", |f| f.grid(["♕", "_", " "], "@\n\n", "") + "\n", ""),
    ("", |f| format!("--- {} ---\n{}", f.place, f.grid(["O", "X", " "], "@\n", "")), ""),
    ("", |f| format!("* * * Board {} * * *\n{}", f.place, f.grid(["#", "*", ""], "@\n", "")), ""),
    ("", |f| format!("******** {} ********\n{}", f.place, f.grid(["#", "*", ""], "@\n", "")), ""),
    ("", |f| format!("{}\n{}", f.place, f.grid(["1", "0", ""], "@\n", "")), ""),
    ("", |f| format!("********\n{}", f.grid(SPACED, "@\n", "")), "********\n"),
    ("", |f| f.grid(["Q", "-", ""], "@\n", "") + "--------\n", ""),
    ("", |f| f.grid(["1", ".", " "], "@\n", "") + "Time: 0.000000\n", ""),
    ("", |f| format!(" _ _ _ _ _ _ _ _\n{}", f.grid(["Q", "_", "|"], "|@|\n", "")), ""),
    ("", |f| format!("{RULE}{}\n", f.grid(["Q", ".", " | "], &format!("| @ |\n{RULE}"), "")), ""),
    ("", |f| format!(".{0}.\n{1}*{0}*\n", "-".repeat(17), f.grid(SPACED, "| @ |\n", "")), ""),
    ("", |f| format!("┌───┐\n{}└───┘\n", f.grid(["♛", ".", "│"], "│@│\n", "")), ""),
    ("", |f| format!("  A B C D E F G H\n{}", f.grid(SPACED, "N @ N\n", "")), ""),
    ("", |f| f.grid(BITS, "N | @\n", "") + "\n", ""),
    ("", |f| f.grid(["Q", "0", " "], "Row N: @\n", "") + "\n", ""),
    ("", |f| format!("Board {}: {}\n", f.place, f.grid(DOTS, "@", "\n         ")), ""),
    ("", |f| format!("{}: {}\n", f.place, f.grid(DOTS, "@", " ")), ""),
    ("", |f| format!("[{}]\n", f.grid(["1.", "0.", " "], "[@]", "\n ")), ""),
    ("", |f| f.grid(["[1]", "[0]", ""], "@\n", "") + "\n", ""),
    ("", |f| format!("[{}]\n", f.grid(BITS, "@", ";\n ")), ""),
    ("[\n", |f| format!(" [\n{}\n ],\n", f.grid(DOTS, "  \"@\"", ",\n")), "]\n"),
    ("", |f| format!("[\n{}\n]\n", f.grid(["1", "0", ", "], " [\n  @\n ]", ",\n")), ""),
    ("", |f| format!("[\n{}\n]\n", f.grid(["1", "0", ",\n  "], " [\n  @\n ]", ",\n")), ""),
    ("{", |f| format!("{{{}}},", f.grid(["'x'", "'o'", ","], "{@}", ",")), "}"),
    ("", |f| f.grid(["Q", "-", ""], "<@>\n", "") + "\n", ""),
    ("", |f| format!("(solution\n\n \t\n{})\n", f.pairs(1, "  (R C)", "\n")), ""),
    ("", |f| format!("S{}: {} ", f.place, f.squares(" ")), "\n"),
    // Escape sequences.
    ("\x1B]0;queens\x07\x1B[2J", |f| f.grid(["\x1B[1;35mQ\x1B(B\x1B[m", ".", " "], "@\n", "") + "\n", ""),
    ("", |f| format!("\x1B[32m{}\x1B[0m\n", f.digits(1, "")), ""),
    // Other symbols.
    ("", |f| format!("-------+\n{}+-------\n", f.grid(["D", "-", ""], "@\n", "")), ""),
    ("", |f| f.grid(["■", "·", " "], "N @ N\n", "") + "\n", ""),
    ("", |f| f.grid(["👸🏽", "⬜\u{FE0F}", ""], "@\n", "") + "\n", ""),
    ("", |f| f.grid(["👑", ".", " "], "N @\n", "") + "\n", ""),
    ("", |f| f.grid(["Q", "+", " "], "Row N: @\n", "") + "\n", ""),
    ("", |f| format!("[{}]\n", f.grid(["R", "~", ""], "'@'", ", ")), ""),
    // Blank cells.
    ("", |f| format!("{RULE}{}\n", f.grid(["Q", " ", " | "], &format!("| @ |\n{RULE}"), "")), ""),
    ("", |f| f.grid(["♚", " ", "│"], "N │@│\n  │ │ │ │ │ │ │ │ │\n", "") + "\n", ""),
    // Pairs with a joiner.
    ("[", |f| format!("[{}],", f.pairs(1, "R/C", ",")), "]\n"),
    ("", |f| format!("{}: {}\n", f.place, f.pairs(0, "R-C", " ")), ""),
    ("", |f| f.pairs(1, "R : C", "\t") + "\n", ""),
    ("", |f| format!("{{{}}}\n", f.pairs(0, "R => C", ", ")), ""),
    // Rulers.
    ("", |f| format!("  0 1 2 3 4 5 6 7\n{}\n", f.grid(SPACED, "N @\n", "")), ""),
    ("", |f| format!("\n\n\t1\t2\t3\t4\t5\t6\t7\t8{}", f.grid(["Q", "-", "\t"], "\n\nN\t@", "")), ""),
    ("", |f| format!("12345678\n{}12345678\n\n", f.grid(DOTS, "@\n", "")), ""),
    ("", |f| format!("1 2 3 4 5 6 7 8\n{RULE}{}{RULE}\n", f.grid(["D", "-", " "], "@\n", "")), ""),
];

#[rustfmt::skip]
const INDEXED: &[Layout] = &[
    ("n,a,b,c,d,e,f,g,h\n", |f| format!("{},{}\n", f.place, f.digits(1, ",")), ""),
    (",0,1,2,3,4,5,6,7\n", |f| format!("{},{}\n", f.place - 1, f.digits(0, ",")), ""),
    ("", |f| format!("{:6}\t{}\n", f.place + 8, f.digits(1, " ")), ""),
    ("SOLN  COLUMN\n #    1 2 3 4 5 6 7 8\n\n", |f| format!("{:2}    {}\n", f.place, f.digits(1, " ")), ""),
];

/// A layout's whole text, where each board ends in it, and the right answers.
fn write(
    &(before, board, after): &Layout,
    random: &mut Random,
) -> (String, Vec<usize>, Vec<String>) {
    let mut solutions: Vec<_> = solvers::backtracking().into_iter().zip(1..).collect();
    solutions.sort_by_cached_key(|_| random.bits());
    let (mut text, mut ends) = (before.to_string(), Vec::new());
    for (&(columns, _), place) in solutions.iter().zip(1..) {
        text += &board(Found { columns: columns.map(|column| column - 1), place });
        ends.push(text.len());
    }
    (text + after, ends, solutions.iter().map(|(_, number): &(_, u8)| number.to_string()).collect())
}

#[test]
fn each_layout_is_read() {
    for layout in LAYOUTS.iter().chain(INDEXED) {
        let (text, ends, numbers) = write(layout, &mut Random(1));
        let checked = run("find --all", &text);
        let is_right = checked.status == 0 && checked.stdout.lines().eq(&numbers);
        assert!(is_right, "{}{}", &text[..ends[1]], checked.stderr);
    }
}

#[test]
fn a_bracket_in_prose_changes_nothing_below_it() {
    for layout in LAYOUTS.iter().chain(INDEXED) {
        let (text, ends, numbers) = write(layout, &mut Random(1));
        for prose in [
            "while row < 9",
            "n <- 8",
            "<-",
            "no luck :(",
            "(see below",
            "if (a < b) stop",
            "x < 12",
        ] {
            let checked = run("find", format!("{prose}\n{}", &text[..ends[11]]) + layout.2);
            let is_right = checked.status == 0 && checked.stdout.lines().eq(&numbers[..12]);
            assert!(is_right, "{prose}\n{}{}", &text[..ends[1]], checked.stderr);
        }
    }
}

fn assert_damage_stays_put(seed: u64, choose: impl Fn(&str, &mut Random) -> (usize, usize)) {
    let mut random = Random(seed);
    for (place, layout) in LAYOUTS.iter().chain(INDEXED).enumerate() {
        let (text, ends, numbers) = write(layout, &mut random);
        for _ in 0..DELETIONS {
            let (start, end) = choose(&text, &mut random);
            let checked = run("find --all", [&text[..start], &text[end..]].concat());
            let board_at = |offset| ends.partition_point(|&board_end| board_end <= offset);
            let (intact, after) = (board_at(start), board_at(end - 1) + 1);
            let context = format!(
                "deleted {:?} from board {after}:\n{}\n{checked:?}",
                &text[start..end],
                &text[if intact == 0 { 0 } else { ends[intact - 1] }..ends[intact.min(91)]],
            );

            // The damaged board alone may be lost or blamed. After it, the run may stop.
            let answers: Vec<&str> = checked.stdout.lines().collect();
            let agrees = |damaged: &[&str]| {
                let rest = numbers.iter().skip(after).map(String::as_str);
                let above = numbers[..intact].iter().map(String::as_str);
                let expected: Vec<&str> =
                    above.chain(damaged.iter().copied()).chain(rest).collect();
                let stopped = checked.status == 2 && answers.len() >= intact;
                answers == expected || stopped && expected.starts_with(&answers)
            };
            let right = numbers.get(intact).map(String::as_str);
            let stays_put = agrees(right.as_slice()) || agrees(&["-"]) || agrees(&[]);
            // A heading and the first two indexed rows explain each other, so they fall together.
            let falls_together = place >= LAYOUTS.len() && intact < 2 && checked.status != 0;
            assert!(stays_put || falls_together, "{context}");
            assert!(checked.status != 0 || answers == numbers, "{context}");
        }
    }
}

#[test]
fn a_lost_character_harms_one_board_at_most() {
    assert_damage_stays_put(2, |text, random| {
        let (start, lost) = text.char_indices().nth(random.below(text.chars().count())).unwrap();
        (start, start + lost.len_utf8())
    });
}

#[test]
fn a_lost_line_harms_only_the_boards_on_it() {
    assert_damage_stays_put(3, |text, random| {
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        let lost = random.below(lines.len());
        let start = lines[..lost].concat().len();
        (start, start + lines[lost].len())
    });
}

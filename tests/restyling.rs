//! If an output fails `find`, so does the same output with dots after a board's last entry, with a
//! bracketed list wrapped, or with its grids drawn in other symbols that `find` reads.
//!
//! Each test crosses notations with damages and restylings. The damaged board comes after a right
//! one, so that skipping it would give status 0. The Limits in `find --help` have the exceptions.

mod common;

use common::cli::run;

const FIRST: [u8; 8] = [1, 5, 8, 6, 3, 7, 2, 4];
const SECOND: [u8; 8] = [1, 6, 8, 3, 7, 4, 2, 5];

#[track_caller]
fn assert_fails(output: &str) {
    let checked = run("find", output);
    assert!(matches!(checked.status, 1 | 2), "{output}\n{checked:?}");
}

#[track_caller]
fn assert_reads(output: &str, answers: &str) {
    let checked = run("find", output);
    assert_eq!((checked.status, &*checked.stdout), (0, answers), "{output}\n{checked:?}");
}

/// How a list writes the queen in a row and a column, and what parts two entries.
type Notation = (fn(u8, u8) -> String, &'static str);

const NOTATIONS: [Notation; 9] = [
    (|_, column| column.to_string(), ""),
    (|_, column| column.to_string(), " "),
    (|_, column| (column - 1).to_string(), ", "),
    (|_, column| format!("{column}.0"), ", "),
    (|_, column| format!("{column}."), " "),
    (|row, column| square(row, column), " "),
    (|row, column| format!("'{}'", square(row, column)), ", "),
    (|row, column| format!("({row}, {column})"), ", "),
    (|row, column| format!("{row}/{column}"), " "),
];

const UNSET: [&str; 6] = ["null", "None", "nan", "nil", "undefined", "?"];

fn square(row: u8, column: u8) -> String {
    format!("{}{row}", char::from(b'a' - 1 + column))
}

fn entries((entry, _): Notation, columns: &[u8]) -> Vec<String> {
    (1..).zip(columns).map(|(row, &column)| entry(row, column)).collect()
}

/// Lists that are short or long, or that have an entry wrong, off the board or unset.
fn damaged_lists(notation: Notation) -> Vec<Vec<String>> {
    let is_one_word = notation.1.is_empty();
    let shortest = if is_one_word { 7 } else { 4 };
    let mut lists: Vec<_> = (shortest..8).map(|kept| entries(notation, &SECOND[..kept])).collect();
    lists.extend([1, 5, 9].map(|ninth| entries(notation, &[&SECOND[..], &[ninth]].concat())));
    for place in 0..8 {
        for column in [SECOND[place] % 8 + 1, 9] {
            let mut columns = SECOND;
            columns[place] = column;
            lists.push(entries(notation, &columns));
        }
        for unset in if is_one_word { &["x"][..] } else { &UNSET } {
            let mut list = entries(notation, &SECOND);
            list[place] = unset.to_string();
            lists.push(list);
        }
    }
    lists
}

#[test]
fn dots_hide_no_damaged_list() {
    for notation @ (_, gap) in NOTATIONS {
        let right = entries(notation, &FIRST).join(gap);
        assert_reads(&right, "1\n");
        for list in damaged_lists(notation) {
            for end in ["", ".", "...", ".. Done in 12 ms"] {
                assert_fails(&format!("{right}\nSolution 93: {}{end}\n", list.join(gap)));
            }
        }
    }
}

#[test]
fn numbered_lists_stay_read() {
    let is_in_decimals = |notation: &Notation| notation.0(1, 1).contains('.');
    for notation @ (_, gap) in NOTATIONS.into_iter().filter(|notation| !is_in_decimals(notation)) {
        let [first, second] = [FIRST, SECOND].map(|board| entries(notation, &board).join(gap));
        for between in ["\n", " ", ", "] {
            assert_reads(&format!("1. {first}{between}2. {second}"), "1\n2\n");
        }
    }
}

/// In brackets, with so many entries on each line.
fn wrapped(list: &[String], gap: &str, per_line: usize) -> String {
    let lines: Vec<String> = list.chunks(per_line).map(|line| line.join(gap)).collect();
    format!("[\n  {}\n]\n", lines.join(&format!("{}\n  ", gap.trim())))
}

#[test]
fn wrapping_hides_no_damaged_list() {
    for notation @ (_, gap) in NOTATIONS.into_iter().filter(|(_, gap)| !gap.is_empty()) {
        let right = format!("[{}]\n", entries(notation, &FIRST).join(gap));
        assert_reads(&right, "1\n");
        for list in damaged_lists(notation) {
            assert_fails(&format!("{right}[{}]\n", list.join(gap)));
            for per_line in 1..=3 {
                assert_fails(&format!("{right}{}", wrapped(&list, gap, per_line)));
            }
        }
    }
}

#[test]
fn a_word_beside_all_eight_columns_is_no_damage() {
    for unset in UNSET {
        let columns = FIRST.map(|column| column.to_string());
        let from_one = [&[unset.to_string()], &columns[..]].concat();
        assert_reads(&format!("[{}]", from_one.join(", ")), "1\n");
        let record = [&columns[..], &[unset.to_string()]].concat();
        for per_line in 1..=9 {
            assert_reads(&wrapped(&record, ", ", per_line), "1\n");
        }
    }
}

/// Which cells have a queen, row by row.
type Cells = Vec<Vec<bool>>;

/// A column of 0 leaves its row empty.
fn cells(columns: &[u8], width: u8) -> Cells {
    columns.iter().map(|&column| (1..=width).map(|at| at == column).collect()).collect()
}

/// Grids that are empty, nearly so or crowded, or whose rows are all too short or too long.
fn damaged_grids() -> Vec<Cells> {
    let two_in_each_row = |column| (1..=8).map(|at| at == column || at == column % 8 + 1).collect();
    vec![
        cells(&[0; 8], 8),
        cells(&[3, 0, 0, 0, 0, 0, 0, 0], 8),
        cells(&[0, 0, 0, 3, 0, 0, 0, 0], 8),
        cells(&[0, 0, 0, 0, 0, 0, 0, 3], 8),
        cells(&[1, 0, 0, 3, 0, 0, 5, 0], 8),
        SECOND.map(two_in_each_row).into(),
        cells(&SECOND, 7),
        cells(&SECOND, 9),
        cells(&[1, 3, 5, 7, 2, 4, 6], 7),
    ]
}

/// A queen and an empty cell. The first are the plain ones.
const SYMBOLS: [[&str; 2]; 8] = [
    ["Q", "."],
    ["Q", "-"],
    ["Q", "_"],
    ["■", "·"],
    ["■", "."],
    ["D", "-"],
    ["Q", "+"],
    ["Q", " "],
];

/// What parts two cells, a row with `@` for its cells and `%` for its number, and the same for the
/// whole grid with `@` for its rows.
type Layout = [&'static str; 3];

const LAYOUTS: [Layout; 11] = [
    ["", "@\n", "@"],
    ["", "# @\n", "@"],
    [" ", "@\n\n", "@"],
    [" ", "% @ %\n", "  a b c d e f g h\n@"],
    [" ", "Row %: @\n", "@"],
    ["', '", "['@']\n", "@"],
    ["", "'@', ", "[@]\n"],
    ["", "  '@',\n", "[\n@]\n"],
    ["|", "|@|\n", "@"],
    [" | ", "| @ |\n+---+---+---+---+---+---+---+---+\n", "@"],
    [
        " │ ",
        "% │ @ │\n",
        "  ┌───┬───┬───┬───┬───┬───┬───┬───┐\n@  └───┴───┴───┴───┴───┴───┴───┴───┘\n",
    ],
];

fn drawn(cells: &Cells, [queen, empty]: [&str; 2], [gap, row, grid]: Layout) -> String {
    let rows = (1..).zip(cells).map(|(number, cells): (u8, _)| {
        let cells: Vec<&str> = cells.iter().map(|&has| if has { queen } else { empty }).collect();
        row.replace('%', &number.to_string()).replace('@', &cells.join(gap))
    });
    grid.replace('@', &rows.collect::<String>())
}

#[test]
fn other_symbols_hide_no_damaged_grid() {
    for layout @ [gap, ..] in LAYOUTS {
        let has_bars = gap.contains(['|', '│']);
        for symbols in SYMBOLS.into_iter().filter(|[_, empty]| has_bars || *empty != " ") {
            assert_reads(&drawn(&cells(&FIRST, 8), symbols, layout), "1\n");
            for grid in damaged_grids() {
                let picture = drawn(&grid, symbols, layout);
                assert_fails(&format!("15863724\n{picture}"));
                assert_fails(&format!("{picture}\n15863724\n"));
            }
        }
    }
}

#[test]
fn dots_and_wrapping_hide_no_damaged_grid() {
    let one_cell_a_line = [",\n", "[\n@\n],\n", "[\n@]\n"];
    for symbols @ [_, empty] in [["Q", "."], ["Q", "-"], ["1", "0"]] {
        assert_reads(&drawn(&cells(&FIRST, 8), symbols, one_cell_a_line), "1\n");
        for grid in damaged_grids() {
            assert_fails(&format!("15863724\n{}", drawn(&grid, symbols, one_cell_a_line)));
        }
        for gap in ["", " "] {
            let right = drawn(&cells(&FIRST, 8), symbols, [gap, "@\n", "@"]);
            for dots in ["", ".", "..", "..."] {
                assert_fails(&format!("15863724\n{}{gap}{empty}{dots}", right.trim_end()));
            }
        }
    }
}

/// Solution 1 on squares of two colours.
fn chequered([queen, light, dark]: [&str; 3], row: &str, gap: &str) -> String {
    let rows = (0..).zip(FIRST).map(|(number, column): (u8, u8)| {
        let colour = |at: u8| if (number + at) % 2 == 0 { dark } else { light };
        let cells: Vec<&str> =
            (1..=8).map(|at| if at == column { queen } else { colour(at) }).collect();
        row.replace('@', &cells.join(gap))
    });
    rows.collect()
}

#[test]
fn right_lists_pass_beside_pictures_that_are_not_read_and_other_ornaments() {
    let tall = "| | | | | | | | |\n|@|\n| | | | | | | | |\n";
    for beside in [
        chequered(["♛", "□", "■"], "@\n", " "),
        chequered(["♛", "□", "■"], "@\n--------\n", ""),
        chequered(["♛ ", "  ", "▒▒"], "@\n", ""),
        chequered(["Q", " ", "▒"], tall, "|"),
        chequered(["[Q]", "[.]", "[.]"], "@\n", ""),
        chequered(["[♛]", "[·]", "[·]"], "@\n", ""),
        chequered(["QQQ", "   ", "   "], tall, "|"),
        chequered(["_♛_", "___", "___"], tall, "|"),
        chequered(["Q", " ", " "], "@|\n", "|"),
        "##############################\n".repeat(8),
        "--------\n".into(),
        "100000\n".repeat(8),
        ",,,,,,,\n".repeat(8),
    ] {
        assert_reads(&format!("15863724\n{beside}").repeat(8), &"1\n".repeat(8));
    }
}

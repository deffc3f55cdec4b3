//! Boards with no text around them, from arguments and from the input.

use eight_queens::characters::{is_bracket, words};
use eight_queens::{Board, NotASolution, ParseError, Solution, Square};

use crate::error::{Error, Result, expected, quote};
use crate::input::Input;

/// A grid with a line for each cell and bracket has 82.
const MAX_LINES: usize = 128;
/// Nine names of two bytes, with one byte between each two.
const MIN_BYTES_IN_NINE_SQUARES: usize = 9 * 2 + 8;

type Parse<T> = fn(&str) -> Result<T, ParseError>;

/// What becomes of blank lines inside a board.
#[derive(Clone, Copy)]
enum BlankLines {
    Allowed,
    Refused,
}

/// What a readable board turned out to be.
pub type Verdict = Result<Solution, NotASolution>;

pub fn verdict_on(text: &str) -> Result<Verdict, ParseError> {
    match text.parse::<Solution>() {
        Ok(solution) => Ok(Ok(solution)),
        Err(error) => error.not_a_solution().map(Err).ok_or(error),
    }
}

pub fn is_solution(text: &str) -> bool {
    text.parse::<Solution>().is_ok()
}

/// Refuses squares that make a solution only because the library counts a repeated one once.
pub fn check_no_square_is_shared(text: &str) -> Result<(), String> {
    // Most boards are too short for a ninth square, and are spared a second reading.
    if text.len() < MIN_BYTES_IN_NINE_SQUARES {
        return Ok(());
    }
    let mut seen = Board::EMPTY;
    // The library ignores a Ctrl-Z after the last name.
    let names = words(text).map(|word| word.trim_end_matches('\x1A'));
    let mut squares = names.map_while(|name| Square::from_ascii(name.as_bytes()));
    match squares.find(|&square| !seen.insert(square)) {
        Some(shared) if is_solution(text) => Err(format!(
            "expected eight squares, found {shared} more than once in {}",
            quote(text.trim())
        )),
        _ => Ok(()),
    }
}

/// Refuses an argument without words, which the library would read as the empty board.
pub fn parse_argument<T>(parse: Parse<T>, text: &str) -> Result<T, String> {
    words(text).next().ok_or_else(|| expected("a board", text))?;
    parse(text).map_err(|error| error.to_string())
}

/// Reads squares on any number of lines, or one grid or list of pairs, and has them added.
pub fn read_squares(
    mut input: Input,
    mut add: impl FnMut(Board) -> Result<(), String>,
) -> Result<()> {
    let mut text = String::new();
    let mut entries = 0_u64;
    let mut any_whole = false;
    while let Some((line, squares)) = read(&mut input, &mut text, str::parse, BlankLines::Allowed)?
    {
        entries += 1;
        any_whole |= words(&text).any(|word| word.parse::<Square>().is_err());
        let added = if any_whole && entries > 1 {
            Err(expected("either squares or one grid, and no more", &text))
        } else {
            add(squares)
        };
        added.map_err(|problem| Error::Input { line, problem })?;
    }
    if entries == 0 { Err(Error::empty_input("squares or a grid")) } else { Ok(()) }
}

/// Reads boards one after another. Blank lines, between them only, are all that it passes over.
/// Each is `found` with its first line, its text, and what it is.
pub fn read_boards(
    input: &mut Input,
    mut found: impl FnMut(u64, &str, Verdict) -> Result<()>,
) -> Result<()> {
    let mut text = String::new();
    while let Some((line, verdict)) = read(input, &mut text, verdict_on, BlankLines::Refused)? {
        check_no_square_is_shared(&text).map_err(|problem| Error::Input { line, problem })?;
        found(line, &text, verdict)?;
    }
    Ok(())
}

/// Reads into `text` as many lines as the next board takes. Returns the first one's number too.
fn read<T>(
    input: &mut Input,
    text: &mut String,
    parse: Parse<T>,
    blank_lines: BlankLines,
) -> Result<Option<(u64, T)>> {
    text.clear();
    let Some(first) = read_filled_line(input, text, |_| Ok(()))? else { return Ok(None) };
    let on_blank = |line| match blank_lines {
        BlankLines::Allowed => Ok(()),
        BlankLines::Refused => {
            Err(unreadable(first, line, "expected no blank line inside a board"))
        }
    };
    let mut last = first;
    let mut lines = 1;
    loop {
        let error = match parse(text) {
            Ok(_) if words(text).next().is_none() => {
                return Err(unreadable(first, last, expected("a board", text)));
            }
            Ok(board) => return Ok(Some((first, board))),
            Err(error) => error,
        };
        if !error.is_incomplete() || lines == MAX_LINES {
            return Err(unreadable(first, last, error));
        }
        text.push('\n');
        let next = read_filled_line(input, text, on_blank)?;
        last = next.ok_or_else(|| unreadable(first, last, error))?;
        lines += 1;
    }
}

/// Appends to `text` the next line that has a word or a bracket, and returns its number.
fn read_filled_line(
    input: &mut Input,
    text: &mut String,
    on_blank: impl Fn(u64) -> Result<()>,
) -> Result<Option<u64>> {
    let start = text.len();
    while let Some(line) = input.read_line(text)? {
        let added = &text[start..];
        if words(added).next().is_some() || added.contains(is_bracket) {
            return Ok(Some(line));
        }
        on_blank(line)?;
        text.truncate(start);
    }
    Ok(None)
}

/// The error for a fault on `line`, in a board that starts on line `first`.
pub fn unreadable(first: u64, line: u64, problem: impl std::fmt::Display) -> Error {
    let start =
        if first == line { String::new() } else { format!(" (the board starts on line {first})") };
    Error::Input { line, problem: format!("{problem}{start}") }
}

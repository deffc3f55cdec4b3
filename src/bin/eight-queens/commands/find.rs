//! `find`: which solution each board is, and whether all of them came once.
//!
//! A line of input passes through these stages once, in this order:
//!
//! | Stage | Job | Example |
//! |---|---|---|
//! | `escapes` | removes colours | `No.7: \x1B[31m■\x1B[m·······` becomes `No.7: ■·······` |
//! | `plain` | redraws what the library cannot read | that becomes `No.7: Q.......` |
//! | `sieve` | tells boards from text | `No.7:` is a label, and `Q.......` starts a grid |
//! | the library | says what a board means | seven rows later, the grid is solution 1 |
//! | `tally` | answers, and gives the verdict | it prints `1`, takes the `census`, and notes what was `skipped` |
//!
//! Arguments, and the input under `--strict`, go straight to the library. `tests/rules.rs` has a
//! test for each rule, under the name of its module.

mod bases;
mod census;
mod decimals;
mod escapes;
mod hindsight;
mod plain;
mod sieve;
mod skipped;
mod spelling;
mod tally;
mod timing;

use std::process::ExitCode;

use self::sieve::Supply;
use self::tally::{Found, Tally};
use crate::args::Find;
use crate::error::{Error, Result};
use crate::input::Input;
use crate::input::boards::read_boards;
use crate::input::source::is_regular_file;
use crate::output::Output;

pub fn run(find: &Find, output: &Output) -> Result<ExitCode> {
    let mut tally = Tally::new(find, output);
    match check(find, output, &mut tally) {
        Err(error) if !error.is_closed_pipe() => Err(error),
        _ => Ok(tally.status()),
    }
}

fn check(find: &Find, output: &Output, tally: &mut Tally) -> Result<()> {
    if find.boards.is_empty() {
        check_input(find, output, tally)?;
    } else {
        for (position, (text, verdict)) in (1..).zip(&find.boards) {
            tally.answer(Found::whole(position, text, *verdict))?;
        }
    }
    tally.sum_up()
}

fn check_input(find: &Find, output: &Output, tally: &mut Tally) -> Result<()> {
    let file = find.file.as_deref();
    let mut input = Input::open(file, "boards", output)?;
    if find.strict {
        read_boards(&mut input, |line, text, verdict| {
            tally.answer(Found::whole(line, text, verdict))
        })?;
    } else {
        let supply = if is_regular_file(file) { Supply::File } else { Supply::Stream };
        sieve::sift(&mut input, supply, tally)?;
    }
    if !tally.is_empty() {
        return Ok(());
    }
    Err(match tally.skipped.sample() {
        Some(sample) => Error::lacking("a board", &format!("only text, such as {sample}")),
        None => Error::empty_input("a board"),
    })
}

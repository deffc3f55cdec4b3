//! `find`: which solution each board is, and whether all of them came once.
//!
//! The `sieve` reads each line, and calls on the other stages. A line meets them in this order:
//!
//! | Stage | Job | Example |
//! |---|---|---|
//! | `escapes` | removes colours | `No.7: \x1B[31m■\x1B[m·······` becomes `No.7: ■·······` |
//! | `plain` | redraws what the library cannot read | that becomes `No.7: Q.......` |
//! | `sieve` | tells boards from text | `No.7:` is a label, and `Q.......` starts a grid |
//! | the library | says what a board means | seven rows later, the grid is solution 1 |
//! | `tally` | answers, and gives the verdict | it prints `1` |
//!
//! A line that is a board as it stands skips `plain`. The other modules each answer one question:
//!
//! | Module | Question | Asked by |
//! |---|---|---|
//! | `spelling` | What does a word or a row look like? | nearly all |
//! | `timing` | Is `5285656 ns` a time or a board? | `plain`, `sieve` |
//! | `decimals` | Is `1.0 5.0 8.0 …` a board or statistics? | `plain`, `sieve` |
//! | `hindsight` | Does a board elsewhere show that such text is unsafe to skip? | `timing`, `decimals`, `sieve` |
//! | `census` | Which solutions are missing or repeated? | `tally` |
//! | `bases` | Do they all count from 0, or all from 1? | `tally` |
//! | `skipped` | How much text was skipped, and which is most like a board? | `tally` |
//!
//! Arguments, and the input under `--strict`, go straight to the library. `tests/rules.rs` has a
//! test for each rule of reading, under the name of its module.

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

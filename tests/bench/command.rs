//! The command as a whole process, reading a file, with its output discarded.

use std::env;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::race::{Target, print_row, race, seconds, verdict};
use crate::random::Random;
use crate::scratch;

const PROGRAM: &str = env!("CARGO_BIN_EXE_eight-queens");
const MILLION: usize = 1_000_000;

pub fn measure() {
    let mut random = Random(1);
    let numbers: Vec<usize> = (0..10 * MILLION).map(|_| 1 + random.below(92)).collect();
    many_queries(&numbers);
    one_query();
    long_lines();
    long_text();
    if cfg!(target_os = "linux") {
        let lines = spell(&numbers, |number| format!("{number}\n"));
        for repeats in [1, 10] {
            let name = format!("Memory, {} million queries", repeats * 10);
            peak_memory(&name, "--no-count", lines.as_bytes(), repeats);
        }
        let longest = format!("{}\n", &"[1,5,8,6,3,7,2,4] ".repeat(1 << 16)[..(1 << 20) / 18 * 18]);
        peak_memory("Memory, find on 1 MiB lines", "find", longest.as_bytes(), 3);
        let coloured = format!("\x1B[32m{}", &longest[18..]);
        peak_memory("  in colour", "find", coloured.as_bytes(), 3);
        let log = format!("15863724\n{}", "still searching\n".repeat(MILLION));
        peak_memory("Memory, find on a long log", "find", log.as_bytes(), 1);
    }
}

fn timed(program: impl AsRef<Path>, arguments: &[&str], input: &Path) -> f64 {
    let mut command = Command::new(program.as_ref());
    command.args(arguments).stdin(File::open(input).unwrap()).stdout(Stdio::null());
    // Several batches bring a note.
    command.stderr(Stdio::null());
    // Cargo sets this, and the loader's search would add the same delay to both rivals.
    command.env_remove("LD_LIBRARY_PATH");
    seconds(|| scratch::run(&mut command))
}

fn spell(numbers: &[usize], spelling: impl Fn(usize) -> String) -> String {
    numbers.iter().copied().map(spelling).collect()
}

fn many_queries(numbers: &[usize]) {
    let batch =
        |spelling: fn(usize) -> String| format!("{}\n", numbers.len()) + &spell(numbers, spelling);
    let text = batch(|number| format!("{number}\n"));
    let (name, lines) = ("CLI, 10 million queries", scratch::file("queries", &text));
    let ours = |input: &Path| timed(PROGRAM, &[], input);
    let rival = |name, input: &Path| timed(env::current_exe().unwrap(), &[name], input);
    let beside_ordinary = |name, input: &Path, target| {
        race(11, || ours(input), || rival("ordinary", input)).print(
            name,
            "the ordinary answer",
            target,
        );
    };

    beside_ordinary(name, &lines, Target::None);
    race(21, || ours(&lines), || rival("copy", &lines)).print(
        name,
        "copying as many bytes",
        Target::None,
    );

    let crlf = text.replace('\n', "\r\n");
    let utf16 = format!("\u{FEFF}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes, most) in [
        ("  with CRLF", crlf.into_bytes(), 2.0),
        ("  with spaces", text.replace('\n', " ").into_bytes(), 2.0),
        ("  with tabs", text.replace('\n', "\t").into_bytes(), 1.25),
        ("  in UTF-16 with CRLF", utf16, 6.0),
    ] {
        let other = scratch::file("other-queries", bytes);
        race(21, || ours(&other), || ours(&lines)).print(name, "with LF", Target::AtMost(most));
    }
    for (name, text) in [
        ("  spelled as 007", batch(|number| format!("{number:03}\n"))),
        ("  in batches of one", spell(numbers, |number| format!("1\n{number}\n"))),
    ] {
        beside_ordinary(name, &scratch::file("other-queries", text), Target::AtMost(2.0));
    }
}

fn one_query() {
    scratch::run(scratch::package("empty", "", "fn main() {}").arg("--release"));
    let empty = scratch::path("empty/target/release/empty");
    let input = scratch::file("one-query", "1\n92\n");
    for (name, arguments) in [("CLI, one argument", &["92"][..]), ("CLI, one query on stdin", &[])]
    {
        race(2001, || timed(PROGRAM, arguments, &input), || timed(&empty, arguments, &input))
            .print(name, "an empty Rust program", Target::AtMost(1.15));
    }
}

/// A board must cost `find` the same however many share its line. 3,680 nearly fill the longest
/// line on which decimals and joined pairs are read.
fn long_lines() {
    const BOARDS: u16 = 10 * 3680;
    for (name, board) in [
        ("find, 3,680 lists a line", "[0, 4, 7, 5, 2, 6, 1, 3] "),
        ("  in decimals", "[0. 4. 7. 5. 2. 6. 1. 3.] "),
        ("  as joined pairs", "[1/1 2/5 3/8 4/6 5/3 6/7 7/2 8/4] "),
    ] {
        let lines =
            |per_line| (board.repeat(per_line) + "\n").repeat(usize::from(BOARDS) / per_line);
        beside_short_lines((name, lines(3680)), ("92 a line", lines(92)), BOARDS);
    }
}

/// Text must cost `find` the same however long its line is. Each `2.5.` makes it ask whether the
/// line has had a label like `1.`.
fn long_text() {
    const PHRASES: u16 = 8 * 8000;
    let lines = |per_line| {
        let text = "________ 2.5. x ".repeat(per_line);
        format!("1.0 5.0 8.0 6.0 3.0 7.0 2.0 4.0 {text}\n").repeat(usize::from(PHRASES) / per_line)
    };
    beside_short_lines(
        ("find, 8,000 phrases a line", lines(8000)),
        ("80 a line", lines(80)),
        PHRASES,
    );
}

/// Prints the time that `find` takes for one of the `items` that each input has.
fn beside_short_lines((name, long): (&str, String), (rival, short): (&str, String), items: u16) {
    let long = scratch::file("long-lines", long);
    let short = scratch::file("short-lines", short);
    let per_item = |input: &Path| timed(PROGRAM, &["find"], input) / f64::from(items);
    race(21, || per_item(&long), || per_item(&short)).print(name, rival, Target::AtMost(1.15));
}

/// Reads the process's high-water mark when it has taken all but a pipeful of the input.
fn peak_memory(name: &str, argument: &str, input: &[u8], repeats: usize) {
    let mut command = Command::new(PROGRAM);
    command.arg(argument).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    for _ in 0..repeats {
        stdin.write_all(input).unwrap();
    }
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(stdin);
    assert!(child.wait().unwrap().success());

    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    let mebibytes = peak.parse::<f64>().unwrap() / 1024.0;
    let target = verdict("under 4 MiB", mebibytes < 4.0);
    print_row([name, &format!("{mebibytes:.1} MiB"), "", "", "", &target]);
}

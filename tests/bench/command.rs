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
    let numbers: String =
        (0..10 * MILLION).map(|_| (1 + random.below(92)).to_string() + "\n").collect();
    many_queries(&format!("{}\n{numbers}", 10 * MILLION));
    one_query();
    if cfg!(target_os = "linux") {
        peak_memory(&numbers, 1);
        peak_memory(&numbers, 10);
    }
}

fn timed(program: impl AsRef<Path>, arguments: &[&str], input: &Path) -> f64 {
    let mut command = Command::new(program.as_ref());
    command.args(arguments).stdin(File::open(input).unwrap()).stdout(Stdio::null());
    // Cargo sets this, and the loader's search would add the same delay to both rivals.
    command.env_remove("LD_LIBRARY_PATH");
    seconds(|| scratch::run(&mut command))
}

fn many_queries(text: &str) {
    let (name, input) = ("CLI, 10 million queries", scratch::file("queries", text));
    let ours = || timed(PROGRAM, &[], &input);
    let this = env::current_exe().unwrap();
    race(11, ours, || timed(&this, &["usual"], &input)).print(
        name,
        "BufRead and writeln!",
        Target::None,
    );
    race(21, ours, || timed(&this, &["copy"], &input)).print(
        name,
        "copying as many bytes",
        Target::None,
    );
    for (name, separator) in [("  with CRLF", "\r\n"), ("  with spaces", " ")] {
        let other = scratch::file("other-queries", &text.replace('\n', separator));
        race(21, || timed(PROGRAM, &[], &other), ours).print(name, "with LF", Target::AtMost(2.0));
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

/// Reads the process's high-water mark when it has taken all but a pipeful of the input.
fn peak_memory(ten_million_numbers: &str, repeats: usize) {
    let mut child =
        Command::new(PROGRAM).stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{}", repeats * 10 * MILLION).unwrap();
    for _ in 0..repeats {
        stdin.write_all(ten_million_numbers.as_bytes()).unwrap();
    }
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(stdin);
    assert!(child.wait().unwrap().success());

    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    let mebibytes = peak.parse::<f64>().unwrap() / 1024.0;
    let name = format!("Memory, {} million queries", repeats * 10);
    let target = verdict("under 4 MiB", mebibytes < 4.0);
    print_row([&name, &format!("{mebibytes:.1} MiB"), "", "", "", &target]);
}

//! How long a solver says that it took makes no difference to the verdict of `find`.

mod common;

use common::cli::{list, run};
use common::random::Random;

const UNITS: &str = "ns nsec nanos nanoseconds us \u{B5}s \u{3BC}s usecs micros microseconds \
                     ms msec millis millisecond milliseconds s sec secs second seconds";

/// Times of so many digits: round ones from a coarse clock, which look like rows, and random ones.
fn times(digits: u32, random: &mut Random) -> Vec<String> {
    let lowest = 10_u64.pow(digits - 1);
    let only_ones = (10 * lowest - 1) / 9;
    let round = [lowest, lowest + lowest / 10, 2 * lowest, only_ones];
    let others = (0..16).map(|_| lowest + random.bits() % (9 * lowest));
    round.into_iter().chain(others).map(|time| time.to_string()).collect()
}

#[test]
fn no_time_changes_the_verdict_on_the_92() {
    let mut random = Random(1);
    let units: Vec<&str> = UNITS.split(' ').collect();
    let (solutions, numbers) = (list("digits"), list("number"));
    let bits = list("grid").replace('Q', "1").replace('.', "0");
    let outputs = [&solutions, &list("spaced"), &bits];
    for digits in 1..=12 {
        let mut times = times(digits, &mut random);
        times.retain(|time| !solutions.lines().any(|solution| time.contains(solution)));
        for time in times {
            let boards = random.pick(&outputs);
            let label = random.pick(&["", "Elapsed: ", "time = ", "92 solutions in "]);
            let unit = random.pick(&units);
            let checked = run("find --all", format!("{boards}{label}{time} {unit}\n"));
            checked.says(0, &numbers, &["skipped", &time]);
        }
    }
}

#[test]
fn each_unit_makes_a_time_but_not_under_strict() {
    for unit in UNITS.split(' ') {
        let text = format!("15863724\n5285656 {unit}\n");
        run("find", &text).says(0, "1\n", &["skipped 1 line of text"]);
        run("find --strict", &text).says(2, "1\n", &["line 2:"]);
    }
}

#[test]
fn a_time_excuses_no_wrong_board_on_its_line() {
    for line in ["15863721 in 1234567 ns", "15863721 is a solution", "1234567 ns 15863721"] {
        let checked = run("find", format!("15863724\n{line}\n"));
        assert_eq!((checked.status, &*checked.stdout), (1, "1\n-\n"), "{line}");
    }
}

//! Times two rivals in turns, and prints the table.

use std::time::Instant;

/// A bound on our time divided by theirs.
#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    TimesFaster(f64),
    None,
}

/// Medians over the rounds, in seconds. `ratio` is the median of each round's ratio.
pub struct Timing {
    pub ours: f64,
    pub theirs: f64,
    pub ratio: f64,
}

/// Each rival does its work once and returns the seconds to count.
pub fn race(
    rounds: usize,
    mut ours: impl FnMut() -> f64,
    mut theirs: impl FnMut() -> f64,
) -> Timing {
    let times: Vec<(f64, f64)> = (0..rounds)
        .map(|round| {
            // Whoever goes second finds the caches as the other left them.
            if round % 2 == 0 {
                (ours(), theirs())
            } else {
                let theirs = theirs();
                (ours(), theirs)
            }
        })
        .collect();
    Timing {
        ours: median(times.iter().map(|(ours, _)| *ours)),
        theirs: median(times.iter().map(|(_, theirs)| *theirs)),
        ratio: median(times.iter().map(|(ours, theirs)| ours / theirs)),
    }
}

pub fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

impl Timing {
    pub fn print(&self, operation: &str, beside: &str, target: Target) {
        let verdict = match target {
            Target::AtMost(most) => verdict(&format!("at most {most}"), self.ratio <= most),
            Target::TimesFaster(n) => {
                verdict(&format!("at most {}", ratio(1.0 / n)), self.ratio <= 1.0 / n)
            }
            Target::None => String::new(),
        };
        let ratio = ratio(self.ratio);
        print_row([operation, &time(self.ours), beside, &time(self.theirs), &ratio, &verdict]);
    }
}

/// Two decimals, or as many as it takes to show two digits.
fn ratio(value: f64) -> String {
    let decimals = (2..9).find(|&decimals| value * 10_f64.powi(decimals) >= 9.95).unwrap_or(9);
    format!("{value:.*}", decimals.unsigned_abs() as usize)
}

pub fn verdict(target: &str, met: bool) -> String {
    format!("{target}: {}", if met { "met" } else { "MISSED" })
}

pub fn time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.2} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        _ => format!("{:.1} ms", seconds * 1e3),
    }
}

pub fn print_header() {
    print_row(["Operation", "Ours", "Beside", "Theirs", "Ratio", "Target"]);
}

pub fn print_row([operation, ours, beside, theirs, ratio, target]: [&str; 6]) {
    println!("{operation:29} {ours:>9}  {beside:25} {theirs:>9} {ratio:>9}  {target}");
}

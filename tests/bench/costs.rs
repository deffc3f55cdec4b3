//! `cargo bench`: what the crate costs, beside what one would otherwise write.
//!
//! A missed target is printed as such but does not fail the run, since timings depend on the machine.

mod baselines;
mod build_time;
mod command;
mod library;
mod race;
#[path = "../common/random.rs"]
mod random;
mod scratch;

use std::env;

fn main() {
    let arguments: Vec<String> = env::args().collect();
    match arguments.get(1).map(String::as_str) {
        // The benchmark runs itself to have rivals for the command.
        Some("usual") => baselines::usual_judge(),
        Some("copy") => baselines::copy_as_many_bytes(),
        _ if arguments.iter().any(|argument| argument == "--bench") => {
            race::print_header();
            library::measure();
            command::measure();
            build_time::measure();
        }
        // `cargo test --all-targets` runs this too, unoptimised.
        _ => {}
    }
}

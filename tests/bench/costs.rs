//! `cargo bench`: what the crate costs, beside what one would otherwise write.
//! `cargo bench -- library`, `command` or `build` runs one part.
//!
//! A missed target is printed as such but does not fail the run, since timings depend on the machine.

mod baselines;
mod build_time;
mod command;
mod library;
#[path = "../common/manifest.rs"]
mod manifest;
mod race;
#[path = "../common/random.rs"]
mod random;
mod scratch;

use std::env;

fn main() {
    let arguments: Vec<String> = env::args().collect();
    match arguments.get(1).map(String::as_str) {
        // The benchmark runs itself to have rivals for the command.
        Some("ordinary") => baselines::ordinary_judge(),
        Some("copy") => baselines::copy_as_many_bytes(),
        _ if arguments.iter().any(|argument| argument == "--bench") => {
            race::print_header();
            let parts: [(&str, fn()); 3] = [
                ("library", library::measure),
                ("command", command::measure),
                ("build", build_time::measure),
            ];
            let is_named = |part| arguments.iter().any(|argument| argument == part);
            let all = !parts.iter().any(|&(part, _)| is_named(part));
            for (part, measure) in parts {
                if all || is_named(part) {
                    measure();
                }
            }
        }
        // `cargo test --all-targets` runs this too, unoptimised.
        _ => {}
    }
}

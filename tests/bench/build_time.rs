//! What depending on the library adds to a clean debug build.

use std::fs;
use std::process::{Command, Stdio};

use crate::race::{median, print_row, race, seconds, time, verdict};
use crate::{manifest, scratch};

pub fn measure() {
    let dependency = manifest::dependency();
    let print = |what: &str| format!("fn main() {{ println!(\"{{:?}}\", {what}); }}");
    let timing = race(
        7,
        || clean_build("with", &dependency, &print("eight_queens::solution!(1).columns()")),
        || clean_build("without", "", &print("[0_u8; 8]")),
    );
    let extra = timing.ours - timing.theirs;
    print_row([
        "Clean debug build of a user",
        &time(timing.ours),
        "without the library",
        &time(timing.theirs),
        &format!("{extra:+.2} s"),
        &verdict("at most +1.5 s", extra <= 1.5),
    ]);
    print_row(["  running the build script", &time(build_script()), "", "", "", ""]);
}

fn clean_build(name: &str, dependencies: &str, main: &str) -> f64 {
    let mut cargo = scratch::package(name, dependencies, main);
    let target = scratch::path(name).join("target");
    if target.exists() {
        fs::remove_dir_all(target).unwrap();
    }
    seconds(|| scratch::run(&mut cargo))
}

/// Reruns the script that the last clean build compiled.
fn build_script() -> f64 {
    let name = format!("build-script-build{}", std::env::consts::EXE_SUFFIX);
    let folders = fs::read_dir(scratch::path("with/target/debug/build")).unwrap();
    let script =
        folders.map(|folder| folder.unwrap().path().join(&name)).find(|path| path.exists());
    let mut command = Command::new(script.unwrap());
    command.env("OUT_DIR", scratch::path("with")).stdout(Stdio::null());
    median((0..21).map(|_| seconds(|| scratch::run(&mut command))))
}

//! Passes the linker's arguments, which `RUSTFLAGS` would drop if they were configured flags.

use std::path::Path;
use std::{env, fs};

fn main() {
    // Cargo keeps what this prints, and corrects only `OUT_DIR` in it when the checkout moves.
    let out_dir = env::var("OUT_DIR").expect("Cargo sets this");
    // `fs::copy` would keep a read-only script read-only, and the next build could not replace it.
    fs::write(Path::new(&out_dir).join("link.x"), include_bytes!("link.x"))
        .expect("`OUT_DIR` is writable");
    println!("cargo::rustc-link-search={out_dir}");
    println!("cargo::rerun-if-changed=link.x");

    // Aligning to pages would load the ELF headers below `FLASH`, over a boot loader.
    println!("cargo::rustc-link-arg=--nmagic");

    // The linker takes its script only once, and the user's own flags may name it.
    let flags = env::var("CARGO_ENCODED_RUSTFLAGS").expect("Cargo sets this");
    if !flags.contains("-Tlink.x") {
        println!("cargo::rustc-link-arg=-Tlink.x");
    }
}

//! Passes the linker script, which `RUSTFLAGS` would drop if it were among the configured flags.

use std::path::Path;
use std::{env, fs};

fn main() {
    // Cargo keeps what this prints, and corrects only `OUT_DIR` in it when the checkout moves.
    let out_dir = env::var("OUT_DIR").expect("Cargo sets this");
    // `fs::copy` would keep a read-only script read-only, and the next build could not replace it.
    fs::write(Path::new(&out_dir).join("link.x"), include_bytes!("link.x"))
        .expect("`OUT_DIR` is writable");
    println!("cargo::rustc-link-search={out_dir}");
    println!("cargo::rustc-link-arg=-Tlink.x");
    println!("cargo::rerun-if-changed=link.x");
}

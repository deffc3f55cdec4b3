//! Passes the linker script, which `RUSTFLAGS` would drop if it were among the configured flags.

fn main() {
    let folder = std::env::var("CARGO_MANIFEST_DIR").expect("Cargo sets this");
    println!("cargo::rustc-link-arg=-T{folder}/link.x");
    println!("cargo::rerun-if-changed=link.x");
}

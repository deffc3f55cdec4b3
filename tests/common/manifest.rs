//! For the crates that tests and benchmarks write.

/// The line of a manifest that depends on this checkout, whatever its folder is called.
pub fn dependency() -> String {
    let escape = |character| format!("\\U{:08X}", u32::from(character));
    let path: String = env!("CARGO_MANIFEST_DIR").chars().map(escape).collect();
    format!("eight-queens = {{ path = \"{path}\" }}")
}

//! What `build.rs` generates: `SOLUTIONS`, an `Index` that cannot be out of its bounds, and
//! `checked_index` to make one.

include!(concat!(env!("OUT_DIR"), "/table.rs"));

/// The number of solutions.
pub(crate) const COUNT: usize = SOLUTIONS.len();

//! The one choice between speed and flash: a 64-bit machine has room to spare, and others may not.

/// Whether to link about 9 KB of tables that only save time. Without them the same answers are
/// worked out, by the code that fills the tables or from the small ones.
///
/// `RUSTFLAGS="--cfg small_tables" cargo test` tests that side on a 64-bit machine.
pub(crate) const LARGE_TABLES: bool = cfg!(all(target_pointer_width = "64", not(small_tables)));

/// Inlines a function on a 64-bit machine, and keeps a single copy of it elsewhere. It suits
/// what is an instruction or two there, and a hundred bytes on a Cortex-M0.
macro_rules! inline_if_roomy {
    ($function:item) => {
        #[cfg_attr(target_pointer_width = "64", inline)]
        #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
        $function
    };
}

pub(crate) use inline_if_roomy;

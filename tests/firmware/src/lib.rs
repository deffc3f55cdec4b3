//! The least that a program needs on the chip: a way to print and a way to stop.
//! Both go through semihosting, to a debugger or an emulator.

#![no_std]

use core::arch::asm;
use core::ffi::CStr;
use core::panic::PanicInfo;
use core::ptr;

const SYS_WRITEC: u32 = 0x03;
const SYS_WRITE0: u32 = 0x04;
const SYS_EXIT: u32 = 0x18;
const RUN_TIME_ERROR: usize = 0x2_0023;
const APPLICATION_EXIT: usize = 0x2_0026;

pub fn send(byte: u8) {
    // SAFETY: the operation reads one byte.
    unsafe { semihost(SYS_WRITEC, (&raw const byte).cast()) }
}

pub fn print(text: &CStr) {
    // SAFETY: the operation reads a string up to its NUL.
    unsafe { semihost(SYS_WRITE0, text.as_ptr().cast()) }
}

pub fn exit(success: bool) -> ! {
    let reason = if success { APPLICATION_EXIT } else { RUN_TIME_ERROR };
    // A debugger may let the program go on.
    loop {
        // SAFETY: on a 32-bit chip the operation takes the reason itself, and reads nothing.
        unsafe { semihost(SYS_EXIT, ptr::without_provenance(reason)) }
    }
}

/// `parameter` must point to what `operation` reads.
unsafe fn semihost(operation: u32, parameter: *const ()) {
    // SAFETY: the host reads through `r1` and changes only `r0`.
    unsafe { asm!("bkpt 0xAB", inout("r0") operation => _, in("r1") parameter, options(nostack)) }
}

#[unsafe(no_mangle)]
extern "C" fn fault() -> ! {
    exit(false)
}

/// Calls a function that does not exist, so that the link fails if any panic can be reached.
/// Only an optimiser removes the paths that cannot be taken, so a debug build is let off.
#[panic_handler]
fn panic(_: &PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    if cfg!(any(debug_assertions, feature = "may-panic")) {
        fault()
    } else {
        a_panic_is_reachable()
    }
}

//! Running out of memory as an error like any other, in place of Rust's abort.

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{process, thread};

use anyhow::anyhow;
use migong_words::catalogue::output as say;

use crate::{interrupt, report};

/// The system's allocator. When that has no more to give, it tidies up, says so and exits with 2.
#[derive(Debug)]
pub struct Allocator;

// Stable Rust has no other hook for a failed allocation.
// SAFETY: every call goes to the system's allocator unchanged, and none unwinds.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, bytes: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.realloc(block, layout, bytes) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() { give_up() } else { block }
}

/// What failed is nearly always big, so the little that tidying needs can still be had. Another
/// thread does it, as this one may hold any lock. If that one fails too, the wait runs out.
#[cold]
fn give_up() -> ! {
    const PATIENCE: Duration = Duration::from_secs(3);
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    let tidy = || {
        interrupt::clean_up_then(|| {
            report::error(&anyhow!(say::out_of_memory()));
            process::exit(2)
        });
    };
    let start = || thread::Builder::new().stack_size(256 << 10).spawn(tidy);
    if HAS_FAILED.swap(true, Ordering::Relaxed) || start().is_ok() {
        thread::sleep(PATIENCE);
    }
    _ = io::stderr().write_all(b"error: out of memory\n");
    process::exit(2)
}

//! The command's heap: huge pages, and an error like any other when it runs out.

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

impl Allocator {
    /// Puts the start of glibc's heap on 2 MiB pages, and has freed memory used again.
    ///
    /// Otherwise each 4 KiB takes a page fault, and those can be a third of a run. Call it once,
    /// before any other thread starts.
    #[allow(unsafe_code)]
    pub fn use_huge_pages() {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        // SAFETY: `block` is this function's own, and the advice, which lies inside it, changes no
        // byte. If any call is refused, the pages are just small.
        unsafe {
            const HUGE_PAGE: usize = 2 << 20;
            const HEAP: usize = 30 << 20;
            // These are the limits that glibc itself rises to, once it has freed a big block.
            libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
            libc::mallopt(libc::M_TRIM_THRESHOLD, 64 << 20);
            let block = libc::malloc(HEAP);
            if !block.is_null() {
                let skipped = HUGE_PAGE - block.addr() % HUGE_PAGE;
                libc::madvise(block.byte_add(skipped), HEAP - HUGE_PAGE, libc::MADV_HUGEPAGE);
                // What lies before the first huge page is kept, so the next blocks come after it.
                std::hint::black_box(libc::realloc(block, skipped));
            }
        }
    }
}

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

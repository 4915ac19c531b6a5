//! Fewer page faults for big tables.

/// Tells Linux that `room` is about to be filled, so that it may use 2 MiB pages.
///
/// Otherwise each 4 KiB takes a fault, which can cost a distance field as much as its search.
#[allow(unsafe_code, unused_variables)]
pub(crate) fn ask_for_huge_pages<T>(room: &mut [T]) {
    #[cfg(all(
        target_os = "linux",
        any(target_arch = "x86_64", target_arch = "aarch64"),
        not(miri)
    ))]
    {
        use std::ffi::{c_int, c_void};

        const HUGE_PAGE: usize = 2 << 20;
        const MADV_HUGEPAGE: c_int = 14;
        unsafe extern "C" {
            fn madvise(start: *mut c_void, length: usize, advice: c_int) -> c_int;
        }

        let (bytes, start) = (size_of_val(room), room.as_mut_ptr().cast::<u8>());
        let skipped = start.align_offset(HUGE_PAGE);
        let length = bytes.saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
        if length > 0 {
            // SAFETY: the range lies in `room`, and this advice changes no byte.
            // If it is refused, the pages are just small.
            unsafe { madvise(start.wrapping_add(skipped).cast(), length, MADV_HUGEPAGE) };
        }
    }
}

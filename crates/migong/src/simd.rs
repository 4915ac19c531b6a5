//! Runs plain code with the widest instructions that the processor has.

#[cfg(target_arch = "x86_64")]
use std::arch::is_x86_feature_detected as has;

/// Calls `kernel`, compiled once for each family of processors. The compiler vectorises it, so
/// there is one source for all of them. Only what is inlined into `kernel` gains.
#[inline]
#[allow(unsafe_code)]
pub(crate) fn with_best_instructions<T>(kernel: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn avx2<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }

        #[target_feature(enable = "avx512f,avx512bw,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
        fn avx512<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }

        if has_avx2() {
            return if allows(512) && has!("avx512f") && has!("avx512bw") && has!("avx512vl") {
                // SAFETY: the processor has every feature that `avx512` enables.
                unsafe { avx512(kernel) }
            } else {
                // SAFETY: the processor has every feature that `avx2` enables.
                unsafe { avx2(kernel) }
            };
        }
    }
    kernel()
}

/// Asks the processor to start fetching `values[index]`, if there is one. It changes nothing.
#[inline(always)]
#[allow(unsafe_code, unused_variables)]
pub(crate) fn prefetch<T>(values: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every such processor has the instruction, and it may be given any address.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(values.as_ptr().wrapping_add(index).cast()) }
    }
}

/// The top bit of each byte. The compiler does not find the one instruction for it.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn top_bits(bytes: [u8; 16]) -> u16 {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8};
        // SAFETY: every such processor has both instructions, and the load needs no alignment.
        unsafe { _mm_movemask_epi8(_mm_loadu_si128(bytes.as_ptr().cast())) as u16 }
    }
    #[cfg(not(target_arch = "x86_64"))]
    {
        // Multiplying moves the top bit of each of eight bytes into the highest byte.
        let gather =
            |eight: u64| (eight & 0x8080_8080_8080_8080).wrapping_mul(0x0002_0408_1020_4081) >> 56;
        let both = u128::from_le_bytes(bytes);
        (gather(both as u64) | gather((both >> 64) as u64) << 8) as u16
    }
}

/// Whether the processor has AVX2, and the bit instructions that came with it.
#[cfg(target_arch = "x86_64")]
#[inline]
pub(crate) fn has_avx2() -> bool {
    allows(256) && has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
}

#[cfg(all(target_arch = "x86_64", not(test)))]
fn allows(_vector_bits: u32) -> bool {
    true
}

#[cfg(all(target_arch = "x86_64", test))]
fn allows(vector_bits: u32) -> bool {
    vector_bits <= WIDEST_VECTOR.get()
}

#[cfg(test)]
thread_local! {
    /// Lets the tests reach the narrower versions too.
    pub(crate) static WIDEST_VECTOR: std::cell::Cell<u32> = const { std::cell::Cell::new(512) };
}

//! Rows as 256-bit vectors: one, two or four of them, by the width of the lanes.
//!
//! The compiler finds additions and minimums by itself, but not a fast shift or transposition.

#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::vectors::{SIDE, Square, Vectors};
use crate::weighted::lane::Lane;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    #[inline]
    pub(super) fn detect() -> Option<Self> {
        crate::simd::has_avx2().then_some(Self(()))
    }

    /// Calls `kernel`, in which whatever is inlined may use AVX2.
    #[inline(always)]
    pub(super) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<T>(kernel: impl FnOnce() -> T) -> T {
            kernel()
        }
        // SAFETY: `detect` found each of those features.
        unsafe { enabled(kernel) }
    }
}

/// Joins two rows, vector by vector.
macro_rules! lanewise {
    ($name:ident, $instruction:ident) => {
        #[inline(always)]
        fn $name(self, mut one: Self::Row, other: Self::Row) -> Self::Row {
            for at in 0..one.len() {
                // SAFETY: `self` proves AVX2, and any 256 bits are a vector of any kind.
                #[allow(clippy::missing_transmute_annotations, clippy::useless_transmute)]
                unsafe {
                    one[at] = transmute($instruction(transmute(one[at]), transmute(other[at])));
                }
            }
            one
        }
    };
}

macro_rules! vectors {
    ($lane:ty, $add:ident, $min:ident, $max:ident) => {
        impl Vectors<$lane> for Avx2 {
            type Row = [__m256i; size_of::<$lane>() * SIDE / 32];
            type Changes = __m256i;

            #[inline(always)]
            fn load(self, lanes: &[$lane; SIDE]) -> Self::Row {
                // SAFETY: both types are plain bits, of the same size.
                unsafe { transmute::<[$lane; SIDE], Self::Row>(*lanes) }
            }

            #[inline(always)]
            fn store(self, row: Self::Row, lanes: &mut [$lane; SIDE]) {
                // SAFETY: both types are plain bits, of the same size.
                *lanes = unsafe { transmute::<Self::Row, [$lane; SIDE]>(row) };
            }

            lanewise!(add, $add);
            lanewise!(min, $min);
            lanewise!(max, $max);

            #[inline(always)]
            fn min_beside(self, row: Self::Row) -> Self::Row {
                const BYTES: i32 = size_of::<$lane>() as i32;
                let far = self.load(&[<$lane>::FAR; SIDE])[0];
                let (mut left, mut right) = (row, row);
                for at in 0..row.len() {
                    let before = if at == 0 { far } else { row[at - 1] };
                    let after = if at + 1 == row.len() { far } else { row[at + 1] };
                    // SAFETY: `self` proves AVX2.
                    unsafe {
                        // A shift stays within each half of a vector, so it is given the next half.
                        let earlier = straddling(before, row[at]);
                        let later = straddling(row[at], after);
                        left[at] = _mm256_alignr_epi8::<{ 16 - BYTES }>(row[at], earlier);
                        right[at] = _mm256_alignr_epi8::<BYTES>(later, row[at]);
                    }
                }
                Vectors::<$lane>::min(self, left, right)
            }

            #[inline(always)]
            fn transpose(self, from: &Square<$lane>, to: &mut Square<$lane>) {
                // SAFETY: `self` proves AVX2.
                unsafe { transpose::<$lane, { 16 / size_of::<$lane>() }>(from, to) }
            }

            #[inline(always)]
            fn no_changes(self) -> __m256i {
                // SAFETY: `self` proves AVX2.
                unsafe { _mm256_setzero_si256() }
            }

            #[inline(always)]
            fn compare(self, mut so_far: __m256i, old: Self::Row, new: Self::Row) -> __m256i {
                for at in 0..old.len() {
                    // SAFETY: `self` proves AVX2.
                    so_far = unsafe { _mm256_or_si256(so_far, _mm256_xor_si256(old[at], new[at])) };
                }
                so_far
            }

            #[inline(always)]
            fn any(self, changes: __m256i) -> bool {
                // SAFETY: `self` proves AVX2.
                unsafe { _mm256_testz_si256(changes, changes) == 0 }
            }
        }
    };
}

vectors!(u16, _mm256_add_epi16, _mm256_min_epu16, _mm256_max_epu16);
vectors!(u32, _mm256_add_epi32, _mm256_min_epu32, _mm256_max_epu32);
vectors!(u64, _mm256_add_epi64, _mm256_min_pd, _mm256_max_pd);
vectors!(f64, _mm256_add_pd, _mm256_min_pd, _mm256_max_pd);

/// The high half of `one`, then the low half of `next`.
#[inline]
#[target_feature(enable = "avx2")]
fn straddling(one: __m256i, next: __m256i) -> __m256i {
    let mut halves = _mm256_permute2x128_si256::<0x21>(one, next);
    // The compiler would merge this with the shift after it, into a shuffle that takes twice as long.
    // SAFETY: it holds no instruction.
    unsafe {
        asm!("/* {} */", inout(ymm_reg) halves, options(pure, nomem, nostack, preserves_flags))
    };
    halves
}

/// The first 16 bytes of `low`, then of `high`.
#[inline]
#[target_feature(enable = "avx2")]
fn halves<L: Lane>(low: &[L], high: &[L]) -> __m256i {
    assert!(size_of_val(low) >= 16 && size_of_val(high) >= 16);
    // SAFETY: both slices are long enough, and the loads need no alignment.
    unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn put<L: Lane>(vector: __m256i, lanes: &mut [L]) {
    assert!(size_of_val(lanes) >= 32);
    // SAFETY: the slice is long enough, any bits are a lane, and the store needs no alignment.
    unsafe { _mm256_storeu_si256(lanes.as_mut_ptr().cast(), vector) }
}

/// Turns blocks that are half a vector wide and a whole one high, where `N` lanes fill a half.
///
/// Each half turns a square of its own: riffling its rows together, once for each time that `N`
/// halves, leaves them as columns.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose<L: Lane, const N: usize>(from: &Square<L>, to: &mut Square<L>) {
    let riffle = |one, other| match N {
        8 => [_mm256_unpacklo_epi16(one, other), _mm256_unpackhi_epi16(one, other)],
        4 => [_mm256_unpacklo_epi32(one, other), _mm256_unpackhi_epi32(one, other)],
        _ => [_mm256_unpacklo_epi64(one, other), _mm256_unpackhi_epi64(one, other)],
    };
    for across in 0..SIDE / N {
        for down in 0..SIDE / N / 2 {
            let (row, col, mut rows) = (2 * N * down, N * across, [_mm256_setzero_si256(); N]);
            for at in 0..N {
                rows[at] = halves(&from[row + at][col..], &from[row + at + N][col..]);
            }
            for _ in 0..N.ilog2() {
                let old = rows;
                for at in 0..N / 2 {
                    [rows[2 * at], rows[2 * at + 1]] = riffle(old[at], old[at + N / 2]);
                }
            }
            for at in 0..N {
                put(rows[at], &mut to[col + at][row..]);
            }
        }
    }
}

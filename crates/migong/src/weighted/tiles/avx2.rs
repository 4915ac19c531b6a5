//! Rows as 256-bit vectors: two of them for 32-bit lanes, and four for 64-bit ones.
//!
//! The compiler finds additions and minimums by itself, but not a fast shift or transposition.

#![allow(unsafe_code)]

use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::square::{SIDE, Square};
use super::vectors::Vectors;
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
    ($lane:ty, $add:ident, $min:ident, $max:ident, $transpose:ident) => {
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
                // SAFETY: `self` proves AVX2, and the lanes have the size that the function needs.
                unsafe { $transpose(from, to) }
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

vectors!(u32, _mm256_add_epi32, _mm256_min_epu32, _mm256_max_epu32, transpose_32);
vectors!(u64, _mm256_add_epi64, _mm256_min_pd, _mm256_max_pd, transpose_64);
vectors!(f64, _mm256_add_pd, _mm256_min_pd, _mm256_max_pd, transpose_64);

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

/// Turns blocks of 8 rows and 4 columns. Each half of a vector does 4 of the rows.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose_32(from: &Square<u32>, to: &mut Square<u32>) {
    for col in [0, 4, 8, 12] {
        for row in [0, 8] {
            let load =
                |below: usize| halves(&from[row + below][col..], &from[row + below + 4][col..]);
            let (a, b, c, d) = (load(0), load(1), load(2), load(3));
            let (ab_low, ab_high) = (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b));
            let (cd_low, cd_high) = (_mm256_unpacklo_epi32(c, d), _mm256_unpackhi_epi32(c, d));
            put(_mm256_unpacklo_epi64(ab_low, cd_low), &mut to[col][row..]);
            put(_mm256_unpackhi_epi64(ab_low, cd_low), &mut to[col + 1][row..]);
            put(_mm256_unpacklo_epi64(ab_high, cd_high), &mut to[col + 2][row..]);
            put(_mm256_unpackhi_epi64(ab_high, cd_high), &mut to[col + 3][row..]);
        }
    }
}

/// Turns blocks of 4 rows and 2 columns. Each half of a vector does 2 of the rows.
#[inline]
#[target_feature(enable = "avx2")]
fn transpose_64<L: Lane>(from: &Square<L>, to: &mut Square<L>) {
    for pair in 0..SIDE / 2 {
        let col = 2 * pair;
        for row in [0, 4, 8, 12] {
            let load =
                |below: usize| halves(&from[row + below][col..], &from[row + below + 2][col..]);
            let (a, b) = (load(0), load(1));
            put(_mm256_unpacklo_epi64(a, b), &mut to[col][row..]);
            put(_mm256_unpackhi_epi64(a, b), &mut to[col + 1][row..]);
        }
    }
}

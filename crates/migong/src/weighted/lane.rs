//! The number types in which distances are added and compared.

use std::fmt::Debug;
use std::ops::{Add, Sub};

use crate::Cost;
use crate::cost::ROUNDING;

/// A distance, as one lane of a vector holds it.
///
/// With diagonal steps of √2, the integer types count in units of which a straight step has `P`
/// and a diagonal one `Q`, where `Q² + 1 = 2P²`. No fraction with a denominator below `P` lies
/// between `Q / P` and √2, so totals below `P × Q` compare just as the true costs do. Each also
/// stands for only one `a + b√2`, which [`Lane::to_cost`] recovers.
pub(crate) trait Lane:
    Copy + Debug + Default + PartialOrd + Add<Output = Self> + Sub<Output = Self>
{
    /// Whether this type is for real costs. The others are for whole costs, and are exact.
    const IS_REAL: bool = false;
    /// The label of a source. Every other label is this plus a distance.
    const SOURCE: Self;
    /// The label of a cell that is not reached, and the price of a step that cannot be afforded.
    /// Twice this, plus an estimate, does not overflow.
    const FAR: Self;
    /// More than any key.
    const NO_KEY: Self;
    /// The lengths of a straight and a diagonal step, when those are 1 and √2.
    const ROOT_TWO: [Self; 2];

    /// `self × count`, which must not overflow.
    fn times(self, count: u32) -> Self;

    /// The price of a step of length `self` into a cell of this cost, or `FAR` if that is less.
    fn price(self, cost: u32) -> Self;

    /// Rounds down, to no more than `FAR`.
    fn from_f64(value: f64) -> Self;

    fn to_f64(self) -> f64;

    /// The least value that is above `self` by more than rounding could explain.
    fn above_ties(self) -> Self;

    /// A distance as a cost. `has_roots` says whether it is in the units of `ROOT_TWO`.
    fn to_cost(self, has_roots: bool) -> Cost;

    /// The number of this value's bucket, among buckets no wider than `width`.
    fn bucket(self, width: Self) -> u64;

    /// The least value in a bucket.
    fn bucket_floor(bucket: u64, width: Self) -> Self;

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        if self < other { self } else { other }
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        if self > other { self } else { other }
    }
}

/// What the integer types have in common.
macro_rules! exact_lane {
    () => {
        const NO_KEY: Self = Self::MAX;

        #[inline(always)]
        fn times(self, count: u32) -> Self {
            self * count as Self
        }

        fn from_f64(value: f64) -> Self {
            (value as Self).min(Self::FAR)
        }

        #[inline(always)]
        fn to_f64(self) -> f64 {
            self as f64
        }

        #[inline(always)]
        fn above_ties(self) -> Self {
            self + 1
        }

        #[inline]
        fn to_cost(self, has_roots: bool) -> Cost {
            if !has_roots {
                return Cost::new(self as u64, 0);
            }
            // `self` is aP + bQ. Modulo P that is bQ, and -Q is the inverse of Q.
            let [p, q] = Self::ROOT_TWO;
            let roots = self % p * (2 * p - q) % p;
            Cost::new(((self - roots * q) / p) as u64, roots as u64)
        }

        #[inline(always)]
        fn bucket(self, width: Self) -> u64 {
            (self >> (width | 1).ilog2()).min(u64::MAX as Self) as u64
        }

        #[inline(always)]
        fn bucket_floor(bucket: u64, width: Self) -> Self {
            (bucket as Self) << (width | 1).ilog2()
        }
    };
}

/// It is too narrow for √2, so every step has length 1.
impl Lane for u32 {
    const SOURCE: Self = 0;
    const FAR: Self = Self::MAX / 3;
    const ROOT_TWO: [Self; 2] = [1, 1];

    exact_lane!();

    #[inline(always)]
    fn price(self, cost: u32) -> Self {
        cost.min(Self::FAR)
    }
}

/// For the [near](super::near) search alone, whose sums saturate and so need no room above `FAR`.
impl Lane for u16 {
    const SOURCE: Self = 0;
    const FAR: Self = Self::ROOT_TWO[0] * Self::ROOT_TWO[1];
    const ROOT_TWO: [Self; 2] = [169, 239];

    exact_lane!();

    fn price(self, cost: u32) -> Self {
        Self::from_f64(self.to_f64() * f64::from(cost))
    }
}

/// Most processors can take the lesser of two floats in one instruction, but not of two 64-bit
/// integers. Positive floats sort as their bits do, so labels are compared as floats.
impl Lane for u64 {
    /// The bits of the least normal float. A program may have set the processor to treat any
    /// below it as zero.
    const SOURCE: Self = f64::MIN_POSITIVE.to_bits();
    const FAR: Self = Self::ROOT_TWO[0] * Self::ROOT_TWO[1];
    const ROOT_TWO: [Self; 2] = [1_311_738_121, 1_855_077_841];

    exact_lane!();

    #[inline(always)]
    fn price(self, cost: u32) -> Self {
        // Lengths fit in 32 bits, and saying so lets one instruction multiply.
        Self::from(self as u32).times(cost).min(Self::FAR)
    }

    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        f64::from_bits(self).lesser(f64::from_bits(other)).to_bits()
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        f64::from_bits(self).greater(f64::from_bits(other)).to_bits()
    }
}

/// It holds the cost of any shortest path on any grid.
impl Lane for u128 {
    const SOURCE: Self = 0;
    const FAR: Self = Self::MAX / 9 * 4;
    const ROOT_TWO: [Self; 2] = [11_749_380_235_262_596_085, 16_616_132_878_186_749_607];

    exact_lane!();

    #[inline(always)]
    fn price(self, cost: u32) -> Self {
        Self::from(self as u64).times(cost)
    }
}

/// Buckets of real values are of equal width up to this many. Beyond, each value has its own.
const EVEN_BUCKETS: u64 = 1 << 40;

impl Lane for f64 {
    const IS_REAL: bool = true;
    const SOURCE: Self = 0.0;
    const FAR: Self = 1e305;
    const NO_KEY: Self = Self::INFINITY;
    const ROOT_TWO: [Self; 2] = [1.0, std::f64::consts::SQRT_2];

    #[inline(always)]
    fn times(self, count: u32) -> Self {
        self * Self::from(count)
    }

    #[inline(always)]
    fn price(self, cost: u32) -> Self {
        self.times(cost)
    }

    #[inline(always)]
    fn from_f64(value: f64) -> Self {
        value.lesser(Self::FAR)
    }

    #[inline(always)]
    fn to_f64(self) -> f64 {
        self
    }

    #[inline(always)]
    fn above_ties(self) -> Self {
        // For a number from 0 up this is `next_up`, but with no branch to keep it out of vectors.
        Self::from_bits((self * (1.0 + ROUNDING)).to_bits() + 1)
    }

    #[inline]
    fn to_cost(self, _: bool) -> Cost {
        Cost::real(self)
    }

    #[inline(always)]
    fn bucket(self, width: Self) -> u64 {
        let even = self / width;
        if even < EVEN_BUCKETS as f64 { even as u64 } else { EVEN_BUCKETS + self.to_bits() }
    }

    #[inline(always)]
    fn bucket_floor(bucket: u64, width: Self) -> Self {
        bucket.checked_sub(EVEN_BUCKETS).map_or(bucket as f64 * width, Self::from_bits)
    }
}

//! The number types in which distances are added and compared.

use std::f64::consts::SQRT_2;
use std::fmt::Debug;
use std::ops::{Add, Sub};

use crate::Cost;
use crate::cost::ROUNDING;

/// Adding this to a small float, of either sign, rounds it to a whole number.
const ROUNDER: f64 = (3u64 << 51) as f64;

/// A distance, as one lane of a vector holds it.
///
/// With diagonal steps of √2, the integer types count in units of which a straight step has `P`
/// and a diagonal one `Q`, where `Q² + 1 = 2P²`. No fraction with a denominator below `P` lies
/// between `Q / P` and √2, so totals below `P × Q` compare just as the true costs do. Each also
/// stands for only one `a + b√2`, which [`Lane::to_cost`] recovers.
pub(crate) trait Lane:
    Copy + Send + Sync + Debug + Default + PartialOrd + Add<Output = Self> + Sub<Output = Self>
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

    /// A distance in the units of `ROOT_TWO`, over `one`. Narrow lanes round as `u64` does.
    #[inline(always)]
    fn roots_to_f64(self, one: f64) -> f64 {
        let ([p, q], units) = (Self::ROOT_TWO.map(Self::to_f64), self.to_f64());
        if size_of::<Self>() > 4 {
            return units / (p * one);
        }
        // Here Q / P is too far from √2. So count the roots, as `to_cost` does but in floats, which
        // vectors can hold, and recount the distance in the units of wider lanes.
        let nearest = |value: f64| value + ROUNDER - ROUNDER;
        let ([wide_p, wide_q], turns) = (u64::ROOT_TWO.map(u64::to_f64), units * (2.0 - q / p));
        let roots_over_p = turns - nearest(turns - (0.5 - 0.5 / p));
        nearest(units * (wide_p / p) + roots_over_p * (wide_q * p - wide_p * q)) / (wide_p * one)
    }

    /// A number that sorts as this value does, among those that sweeps can hold.
    fn sort_key(self) -> u64;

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

/// What the integer types have in common. `$half` is the type of half the width.
macro_rules! exact_lane {
    ($half:ty) => {
        const NO_KEY: Self = Self::MAX;

        #[inline(always)]
        fn times(self, count: u32) -> Self {
            self * count as Self
        }

        #[inline(always)]
        fn price(self, cost: u32) -> Self {
            // A length fits in half a lane, and saying so lets one instruction multiply. With any
            // but 1, a cost that does not fit in the other half is too dear anyway.
            let most = if self == 1 { Self::FAR } else { <$half>::MAX.into() };
            let cost = cost.min(most.try_into().unwrap_or(u32::MAX));
            Self::from(self as $half).times(cost).min(Self::FAR)
        }

        fn from_f64(value: f64) -> Self {
            (value as Self).min(Self::FAR)
        }

        #[inline(always)]
        fn to_f64(self) -> f64 {
            self as f64
        }

        #[inline(always)]
        fn sort_key(self) -> u64 {
            self as u64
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

/// With steps of √2 it holds costs of up to 129, which is enough for the [near](super::near) search.
impl Lane for u16 {
    const SOURCE: Self = 0;
    const FAR: Self = Self::MAX / 3;
    const ROOT_TWO: [Self; 2] = [169, 239];

    exact_lane!(u8);
}

/// With steps of √2, it holds costs of up to about 42,000.
impl Lane for u32 {
    const SOURCE: Self = 0;
    const FAR: Self = Self::MAX / 3;
    const ROOT_TWO: [Self; 2] = [33_461, 47_321];

    exact_lane!(u16);
}

/// Most processors can take the lesser of two floats in one instruction, but not of two 64-bit
/// integers. Positive floats sort as their bits do, so labels are compared as floats.
impl Lane for u64 {
    /// The bits of the least normal float. A program may have set the processor to treat any
    /// below it as zero.
    const SOURCE: Self = f64::MIN_POSITIVE.to_bits();
    const FAR: Self = Self::ROOT_TWO[0] * Self::ROOT_TWO[1];
    const ROOT_TWO: [Self; 2] = [1_311_738_121, 1_855_077_841];

    exact_lane!(u32);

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

    exact_lane!(u64);
}

/// Buckets of real values are of equal width up to this many. Beyond, each value has its own.
const EVEN_BUCKETS: u64 = 1 << 40;

impl Lane for f64 {
    const IS_REAL: bool = true;
    const SOURCE: Self = 0.0;
    const FAR: Self = 1e305;
    const NO_KEY: Self = Self::INFINITY;
    const ROOT_TWO: [Self; 2] = [1.0, SQRT_2];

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
    fn sort_key(self) -> u64 {
        self.greater(0.0).to_bits()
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

/// Joins two rows of lanes, one pair at a time.
#[inline(always)]
pub(super) fn lanewise<L: Copy, const N: usize>(
    mut one: [L; N],
    other: [L; N],
    join: impl Fn(L, L) -> L,
) -> [L; N] {
    for at in 0..N {
        one[at] = join(one[at], other[at]);
    }
    one
}

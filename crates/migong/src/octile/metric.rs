//! Lengths as plain integers that still compare exactly.

use crate::{DiagonalCost, Pos};

/// A length, in units of which a straight step has `STRAIGHT`.
pub(super) type Length = u64;

/// More than any path's length, and small enough to add to another.
pub(super) const FAR: Length = 1 << 62;

/// `ROOT_TWO / STRAIGHT` is a convergent of √2's continued fraction, so no fraction with a smaller
/// denominator lies between it and √2. Two paths with fewer than `STRAIGHT` diagonal steps each
/// therefore compare just as their true lengths do.
const STRAIGHT: Length = 1_311_738_121;
const ROOT_TWO: Length = 1_855_077_841;

/// 2 to this power is the greatest power of two that is no longer than a step.
pub(super) const STEP_BITS: u32 = STRAIGHT.ilog2();

/// The same for A*'s buckets. Wider ones take more nodes twice, and narrower ones are emptier.
pub(super) const WIDTH_BITS: u32 = STEP_BITS - 2;

#[derive(Clone, Copy, Debug)]
pub(super) struct Metric {
    diagonal: Length,
}

impl Metric {
    pub(super) fn new(cost: DiagonalCost) -> Self {
        match cost {
            DiagonalCost::Sqrt2 => Self { diagonal: ROOT_TWO },
            // The extra unit only breaks ties, against paths that zigzag for nothing.
            DiagonalCost::One => Self { diagonal: STRAIGHT + 1 },
        }
    }

    #[inline]
    pub(super) fn steps(self, diagonal: usize, straight: usize) -> Length {
        diagonal as Length * self.diagonal + straight as Length * STRAIGHT
    }

    /// The length of a shortest path with nothing in the way.
    #[inline]
    pub(super) fn between(self, from: Pos, to: Pos) -> Length {
        let [rows, cols] = from.gaps(to);
        self.steps(rows.min(cols), rows.abs_diff(cols))
    }
}

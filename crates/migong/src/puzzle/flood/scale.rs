//! Costs as *totals*: integers that sort as the costs do.

use crate::Cost;
use crate::puzzle::Puzzle;
use crate::weighted::Lane;

/// An exact total is cut off here, where it no longer stands for one cost.
const FAR: u64 = <u64 as Lane>::FAR;

#[derive(Clone, Copy, Debug)]
pub(in crate::puzzle) enum Scale {
    /// A count of the last decimal place, in the units of a [`Lane`] if steps may be √2 long.
    Exact { decimals: u8, has_roots: bool },
    /// The bits of a float.
    Real,
}

impl Scale {
    pub(in crate::puzzle) fn of(puzzle: &Puzzle) -> Self {
        match puzzle.mechanics.turn_cost.decimals().filter(|_| !puzzle.has_real_costs()) {
            None => Self::Real,
            Some(decimals) => Self::Exact {
                decimals: decimals.max(puzzle.grid.decimals()),
                has_roots: puzzle.rules.has_roots(),
            },
        }
    }

    /// The least total that is too large.
    pub(in crate::puzzle) fn far(self) -> u64 {
        if let Self::Real = self { u64::MAX } else { FAR }
    }

    pub(in crate::puzzle) fn total(self, cost: Cost) -> u64 {
        let Self::Exact { decimals, has_roots } = self else { return cost.to_f64().to_bits() };
        let [one, root] = if has_roots { <u64 as Lane>::ROOT_TWO } else { [1, 0] };
        let sum = |[ones, roots]: [u64; 2]| self.times(one, ones) + self.times(root, roots);
        cost.parts(decimals).map_or(FAR, sum).min(FAR)
    }

    #[inline]
    pub(in crate::puzzle) fn cost(self, total: u64) -> Cost {
        match self {
            Self::Exact { decimals, has_roots } => total.to_cost(has_roots).shifted(decimals),
            Self::Real => Cost::real(f64::from_bits(total)),
        }
    }

    /// The cost as a float, which takes less work.
    #[inline]
    pub(in crate::puzzle) fn float(self, total: u64) -> f64 {
        if let Self::Real = self { f64::from_bits(total) } else { self.cost(total).to_f64() }
    }

    /// A total below which every one costs less than `limit`.
    pub(super) fn surely_within(self, limit: f64) -> u64 {
        let one = self.total(Cost::new(1, 0)) as f64;
        if let Self::Real = self {
            limit.to_bits()
        } else {
            ((0.999 * limit * one) as u64).min(FAR)
        }
    }

    #[inline(always)]
    pub(super) fn add(self, one: u64, other: u64) -> u64 {
        match self {
            Self::Exact { .. } => (one + other).min(FAR),
            Self::Real => (f64::from_bits(one) + f64::from_bits(other)).to_bits(),
        }
    }

    #[inline(always)]
    pub(super) fn times(self, total: u64, count: u64) -> u64 {
        match self {
            Self::Exact { .. } => total.saturating_mul(count).min(FAR),
            Self::Real => (f64::from_bits(total) * count as u32 as f64).to_bits(),
        }
    }

    /// A move's key, given the keys and the estimates before and after it. The second key still
    /// has the first estimate in it.
    #[inline(always)]
    pub(super) fn guided(self, [before, after]: [u64; 2], [rest_before, rest]: [u64; 2]) -> u64 {
        let Self::Real = self else {
            return if after == FAR { FAR } else { (after - rest_before + rest).min(FAR) };
        };
        let key = (f64::from_bits(after) - f64::from_bits(rest_before) + f64::from_bits(rest))
            .max(0.0)
            .to_bits();
        // Rounding must not break a tie, or A* would wander.
        if key <= before + 4 { before } else { key }
    }
}

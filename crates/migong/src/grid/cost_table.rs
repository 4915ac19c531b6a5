//! The cells' costs, in the narrowest type that holds them all.

/// One cost for each cell, in reading order. A wall keeps the cost that it will have if it opens.
#[derive(Clone, Debug)]
pub(crate) enum CostTable {
    Bytes(Vec<u8>),
    Words(Vec<u32>),
    Reals(Vec<f64>),
}

impl CostTable {
    /// Every `u32` is also an `f64`, so this loses nothing.
    #[inline]
    pub(super) fn get(&self, index: usize) -> f64 {
        match self {
            Self::Bytes(costs) => costs[index].into(),
            Self::Words(costs) => costs[index].into(),
            Self::Reals(costs) => costs[index],
        }
    }

    /// The cost as a whole number of at least 1, rounded up.
    #[inline]
    pub(super) fn get_whole(&self, index: usize) -> u32 {
        match self {
            Self::Bytes(costs) => costs[index].into(),
            Self::Words(costs) => costs[index],
            Self::Reals(costs) => (costs[index].ceil() as u32).max(1),
        }
    }

    pub(super) fn set(&mut self, index: usize, cost: f64) {
        self.widen_for(cost);
        match self {
            Self::Bytes(costs) => costs[index] = cost as u8,
            Self::Words(costs) => costs[index] = cost as u32,
            Self::Reals(costs) => costs[index] = cost,
        }
    }

    /// Stores whole costs from index `first` on. A wall's 0 is stored as 1.
    #[inline(always)]
    pub(super) fn set_run<T: Copy + Into<u32>>(&mut self, first: usize, run: &[T], dearest: u32) {
        #[inline(always)]
        fn store<T: Copy + Into<u32>, S>(slots: &mut [S], run: &[T], convert: impl Fn(u32) -> S) {
            for (slot, &cost) in slots.iter_mut().zip(run) {
                *slot = convert(cost.into().max(1));
            }
        }
        self.widen_for(dearest.max(1).into());
        match self {
            Self::Bytes(costs) => store(&mut costs[first..], run, |cost| cost as u8),
            Self::Words(costs) => store(&mut costs[first..], run, |cost| cost),
            Self::Reals(costs) => store(&mut costs[first..], run, f64::from),
        }
    }

    #[inline]
    fn widen_for(&mut self, cost: f64) {
        fn widened<T: Copy + Into<Wide>, Wide>(costs: &[T]) -> Vec<Wide> {
            costs.iter().map(|&cost| cost.into()).collect()
        }
        match self {
            Self::Bytes(costs) if !is_whole(cost) => *self = Self::Reals(widened(costs)),
            Self::Words(costs) if !is_whole(cost) => *self = Self::Reals(widened(costs)),
            Self::Bytes(costs) if cost > u8::MAX.into() => *self = Self::Words(widened(costs)),
            _ => {}
        }
    }
}

/// Adding this rounds a small number to a whole one, and leaves that in the float's low bits.
/// Unlike `round` and `as`, an addition turns into vector instructions everywhere.
const ROUNDER: f64 = (1u64 << 52) as f64;

/// Whether [`Grid::set_cost`](super::Grid::set_cost) could give an open cell this cost.
#[inline(always)]
pub(super) fn is_whole(cost: f64) -> bool {
    (cost >= 1.0) & (cost <= u32::MAX.into()) & (cost + ROUNDER - ROUNDER == cost)
}

/// A cost that [`is_whole`] as an integer, and infinity as 0.
#[inline(always)]
pub(super) fn to_whole(cost: f64) -> u32 {
    (cost + ROUNDER).to_bits() as u32
}

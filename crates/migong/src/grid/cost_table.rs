//! The cells' costs, in the narrowest type that loses nothing.

use crate::cost::{MOST_DECIMALS, units_in_one};
use crate::huge_pages::ask_for_huge_pages;
use crate::simd::prefetch;

/// One number for each cell, in reading order. A wall keeps the one that it will have if it opens.
#[derive(Clone, Debug)]
pub(crate) enum CostTable {
    Bytes(Vec<u8>),
    Words(Vec<u32>),
    Reals(Vec<f64>),
}

impl CostTable {
    #[inline(always)]
    pub(crate) fn prefetch(&self, cell: usize) {
        match self {
            Self::Bytes(costs) => prefetch(costs, cell),
            Self::Words(costs) => prefetch(costs, cell),
            Self::Reals(costs) => prefetch(costs, cell),
        }
    }
}

/// Costs of a few decimal places are kept as counts of the last place, which engines add exactly:
/// 1.5 and 2 are 15 and 20 *units*.
#[derive(Clone, Debug)]
pub(super) struct Costs {
    pub(super) table: CostTable,
    /// It is 0 for reals.
    pub(super) decimals: u8,
}

impl Costs {
    pub(super) fn ones(cells: usize) -> Self {
        Self { table: CostTable::Bytes(table_of(std::iter::repeat_n(1, cells))), decimals: 0 }
    }

    /// Every `u32` is also an `f64`, so this loses nothing.
    #[inline]
    pub(super) fn units(&self, index: usize) -> f64 {
        match &self.table {
            CostTable::Bytes(costs) => costs[index].into(),
            CostTable::Words(costs) => costs[index].into(),
            CostTable::Reals(costs) => costs[index],
        }
    }

    /// The cost that so many units make. Dividing gives the float that is nearest the decimal.
    #[inline]
    pub(super) fn worth(&self, units: f64) -> f64 {
        if self.decimals == 0 { units } else { units / f64::from(units_in_one(self.decimals)) }
    }

    pub(super) fn set(&mut self, index: usize, cost: f64) {
        let mut units = [0];
        match self.count_units(&[cost], &mut units) {
            true => self.set_units(index, &units, units[0]),
            false => self.reals()[index] = cost,
        }
    }

    /// Gives `units` the counts that `costs` make, with 0 for infinity, and takes more decimal
    /// places if they need them. It says whether that could be done.
    #[inline(always)]
    pub(super) fn count_units<T: Copy + Into<f64>>(
        &mut self,
        costs: &[T],
        units: &mut [u32],
    ) -> bool {
        if !matches!(self.table, CostTable::Reals(_)) {
            for decimals in self.decimals..=MOST_DECIMALS {
                if to_units(costs, decimals, units) {
                    return decimals == self.decimals || self.refine(decimals);
                }
            }
        }
        false
    }

    /// Stores counts of up to `most` from index `first` on. A wall's 0 is stored as a cost of 1.
    #[inline(always)]
    pub(super) fn set_units<T: Copy + Into<u32>>(&mut self, first: usize, run: &[T], most: u32) {
        #[inline(always)]
        fn store<T: Copy + Into<u32>, S>(slots: &mut [S], run: &[T], convert: impl Fn(u32) -> S) {
            slots.iter_mut().zip(run).for_each(|(slot, &units)| *slot = convert(units.into()));
        }
        if let CostTable::Bytes(costs) = &self.table
            && most > u8::MAX.into()
        {
            self.table = CostTable::Words(table_of(costs.iter().map(|&cost| cost.into())));
        }
        let one = units_in_one(self.decimals);
        let or_one = |units| if units == 0 { one } else { units };
        match &mut self.table {
            CostTable::Bytes(costs) => store(&mut costs[first..], run, |it| or_one(it) as u8),
            CostTable::Words(costs) => store(&mut costs[first..], run, or_one),
            CostTable::Reals(costs) => store(&mut costs[first..], run, |it| or_one(it).into()),
        }
    }

    /// The costs as floats, which they stay from now on.
    pub(super) fn reals(&mut self) -> &mut [f64] {
        if !matches!(self.table, CostTable::Reals(_)) {
            let reals = table_of(self.all_units().map(|units| self.worth(units)));
            *self = Self { table: CostTable::Reals(reals), decimals: 0 };
        }
        let CostTable::Reals(costs) = &mut self.table else { unreachable!("they were just made") };
        costs
    }

    /// Counts in a later decimal place, unless some count would then be too large.
    #[cold]
    fn refine(&mut self, decimals: u8) -> bool {
        let factor = f64::from(units_in_one(decimals - self.decimals));
        let units = || self.all_units().map(|units| units * factor);
        self.table = match units().fold(units_in_one(decimals).into(), f64::max) {
            ..256.0 => CostTable::Bytes(table_of(units().map(|units| units as u8))),
            ..=MOST_UNITS => CostTable::Words(table_of(units().map(|units| units as u32))),
            _ => return false,
        };
        self.decimals = decimals;
        true
    }

    fn all_units(&self) -> impl ExactSizeIterator<Item = f64> {
        let cells = match &self.table {
            CostTable::Bytes(costs) => costs.len(),
            CostTable::Words(costs) => costs.len(),
            CostTable::Reals(costs) => costs.len(),
        };
        (0..cells).map(|index| self.units(index))
    }
}

fn table_of<T>(values: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    let mut table = Vec::with_capacity(values.len());
    ask_for_huge_pages(table.spare_capacity_mut());
    table.extend(values);
    table
}

const MOST_UNITS: f64 = u32::MAX as f64;

/// Adding this rounds a small number to a whole one, and leaves that in the float's low bits.
/// Unlike `round` and `as`, an addition turns into vector instructions everywhere.
const ROUNDER: f64 = (1u64 << 52) as f64;

/// Whether every cost is infinite, or a count of the last of these `decimals` from 1 to `u32::MAX`.
/// If so, `units` has the counts, and 0 for infinity.
#[inline(always)]
pub(super) fn to_units<T: Copy + Into<f64>>(costs: &[T], decimals: u8, units: &mut [u32]) -> bool {
    let (one, mut all_fit) = (f64::from(units_in_one(decimals)), true);
    for (units, &cost) in units.iter_mut().zip(costs) {
        let cost = cost.into();
        let shifted = cost * one + ROUNDER;
        let count = shifted - ROUNDER;
        *units = shifted.to_bits() as u32;
        let is_exact = if decimals == 0 { count == cost } else { count / one == cost };
        all_fit &= (1.0..=MOST_UNITS).contains(&count) & is_exact | (cost == f64::INFINITY);
    }
    all_fit
}

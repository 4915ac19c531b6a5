//! The limits that errors name. `Grid` and `Puzzle` publish them, and say what they mean.

pub(crate) const MAX_CELLS: usize = 2_000_000_000;
pub(crate) const MAX_SIDE: usize = 1 << 24;
pub(crate) const MAX_REAL_COST: f64 = 1e290;
pub(crate) const MAX_VISITS: usize = 64;
pub(crate) const SPACINGS: std::ops::RangeInclusive<f64> = 1e-9..=1e5;

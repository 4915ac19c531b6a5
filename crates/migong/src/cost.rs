//! Path costs, which are never rounded where the cells' costs are whole.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, AddAssign};

/// The exact cost of a path: a whole number, plus a whole number of times √2.
///
/// Costs compare without rounding. The limit on a grid's size keeps the cost of every shortest
/// path below 2⁶³, so totals cannot overflow.
///
/// Only on a grid with [real costs](crate::Grid::set_real_cost) is a cost an `f64`.
///
/// ```
/// use migong::Cost;
///
/// // An `f64` cannot tell these two apart.
/// assert!(Cost::new(0, 543_339_720) < Cost::new(768_398_401, 0));
/// assert_eq!(Cost::new(3, 0).to_string(), "3");
/// assert_eq!(Cost::new(3, 1).to_string(), "4.414214");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cost {
    whole: u64,
    sqrt2: u64,
}

/// As the number of times √2, this says that `whole` holds the bits of an `f64`. No path has so
/// many, and it is not a round number that a program might use for "infinitely far".
const REAL: u64 = 0xf10a_7c05_7f10_a7c0;

impl Cost {
    /// The cost of standing still.
    pub const ZERO: Self = Self::new(0, 0);

    /// The cost `whole + sqrt2 × √2`.
    pub const fn new(whole: u64, sqrt2: u64) -> Self {
        Self { whole, sqrt2 }
    }

    /// The cost as an integer, if it is one.
    pub const fn to_u64(self) -> Option<u64> {
        if self.sqrt2 == 0 { Some(self.whole) } else { None }
    }

    /// The cost, rounded to a float.
    #[inline]
    pub fn to_f64(self) -> f64 {
        if self.is_real() {
            return f64::from_bits(self.whole);
        }
        self.whole as f64 + self.sqrt2 as f64 * std::f64::consts::SQRT_2
    }

    /// A whole number becomes an exact cost, so that equal costs have equal fields.
    #[inline]
    pub(crate) fn from_f64(cost: f64) -> Self {
        let whole = cost as u64;
        let is_exact = whole as f64 == cost && whole < 1 << f64::MANTISSA_DIGITS;
        if is_exact { Self::new(whole, 0) } else { Self::new(cost.to_bits(), REAL) }
    }

    /// A limit on costs, raised just enough to forgive its own rounding, as in 0.15 / 0.05.
    pub(crate) fn forgiving(limit: f64) -> f64 {
        limit * (1.0 + 8.0 * f64::EPSILON)
    }

    /// Whether a limit on costs allows this one.
    #[inline]
    pub(crate) fn is_within(self, limit: f64) -> bool {
        let slack = if self.is_real() { 1.0 + crate::weighted::ROUNDING } else { 1.0 };
        self.to_f64() <= Self::forgiving(limit) * slack
    }

    #[inline]
    fn is_real(self) -> bool {
        self.sqrt2 == REAL
    }

    #[cold]
    fn add_as_floats(self, other: Self) -> Self {
        Self::from_f64(self.to_f64() + other.to_f64())
    }

    #[cold]
    fn cmp_as_floats(self, other: Self) -> Ordering {
        self.to_f64().total_cmp(&other.to_f64()).then(self.sqrt2.cmp(&other.sqrt2))
    }

    #[inline]
    pub(crate) fn times(self, factor: u32) -> Self {
        debug_assert!(!self.is_real());
        Self::new(self.whole * u64::from(factor), self.sqrt2 * u64::from(factor))
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        match self.whole.checked_add(other.whole) {
            Some(whole) if !self.is_real() && !other.is_real() => {
                Self::new(whole, self.sqrt2 + other.sqrt2)
            }
            _ => self.add_as_floats(other),
        }
    }
}

impl AddAssign for Cost {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Ord for Cost {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.is_real() || other.is_real() {
            return self.cmp_as_floats(*other);
        }
        let (by_whole, by_sqrt2) = (self.whole.cmp(&other.whole), self.sqrt2.cmp(&other.sqrt2));
        if by_whole != by_sqrt2.reverse() {
            return by_whole.then(by_sqrt2);
        }
        // The parts pull opposite ways, so the one with the greater square decides.
        let whole_gap = u128::from(self.whole.abs_diff(other.whole));
        let sqrt2_gap = u128::from(self.sqrt2.abs_diff(other.sqrt2));
        if whole_gap.pow(2) > sqrt2_gap.pow(2).saturating_mul(2) { by_whole } else { by_sqrt2 }
    }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Prints a whole cost as an integer, and any other with six decimals. A real cost that is far from
/// 1 has an exponent too, as in `2.500000e-9`.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.to_u64() {
            Some(whole) => whole.fmt(f),
            None if self.is_real() && !(0.1..1e16).contains(&self.to_f64()) => {
                f.pad_integral(true, "", &format!("{:.6e}", self.to_f64()))
            }
            None => f.pad_integral(true, "", &format!("{:.6}", self.to_f64())),
        }
    }
}

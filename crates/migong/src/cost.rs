//! Path costs, which are never rounded where the cells' costs are whole numbers or decimals.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::fmt;
use std::ops::{Add, AddAssign};

/// The most decimal places that are added and compared exactly.
pub(crate) const MOST_DECIMALS: u8 = 6;

/// In place of the decimal places, this says that `whole` holds the bits of an `f64`.
const REAL: u8 = u8::MAX;

/// The exact cost of a path: a number, plus a number of times √2.
///
/// Both may have up to six decimal places, and costs add and compare without rounding. Only on a
/// grid with [real costs](crate::Grid::has_real_costs) is a cost an `f64`.
///
/// ```
/// use migong::Cost;
///
/// // An `f64` cannot tell these two apart.
/// assert!(Cost::new(0, 543_339_720) < Cost::new(768_398_401, 0));
/// assert_eq!(Cost::from(0.1) + Cost::from(0.2), Cost::from(0.3));
/// assert_eq!(Cost::new(3, 0).to_string(), "3");
/// assert_eq!(Cost::new(3, 1).to_string(), "4.414214");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cost {
    whole: u64,
    sqrt2: u64,
    /// The places by which both parts are shifted. It is as few as will do, so that equal costs
    /// have equal fields.
    decimals: u8,
}

/// How many of the last of so many decimal places make 1.
#[inline]
pub(crate) fn units_in_one(decimals: u8) -> u32 {
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000][usize::from(decimals)]
}

impl Cost {
    /// The cost of standing still.
    pub const ZERO: Self = Self::new(0, 0);

    /// The cost `whole + sqrt2 × √2`.
    pub const fn new(whole: u64, sqrt2: u64) -> Self {
        Self { whole, sqrt2, decimals: 0 }
    }

    /// The cost as an integer, if it is one.
    pub const fn to_u64(self) -> Option<u64> {
        if self.sqrt2 == 0 && self.decimals == 0 { Some(self.whole) } else { None }
    }

    /// The cost, rounded to a float.
    #[inline]
    pub fn to_f64(self) -> f64 {
        let units = self.whole as f64 + self.sqrt2 as f64 * SQRT_2;
        match self.decimals {
            0 => units,
            REAL => f64::from_bits(self.whole),
            decimals => units / f64::from(units_in_one(decimals)),
        }
    }

    /// The result of a sum of floats, which is not worth looking at for a short decimal.
    #[inline]
    pub(crate) fn real(cost: f64) -> Self {
        Self::with_decimals(cost, 0).unwrap_or(Self {
            whole: cost.to_bits(),
            sqrt2: 0,
            decimals: REAL,
        })
    }

    /// The number with so many decimal places that `cost` is nearest to, if there is one.
    #[inline]
    fn with_decimals(cost: f64, decimals: u8) -> Option<Self> {
        let scaled = cost * f64::from(units_in_one(decimals));
        let units = if decimals == 0 { scaled } else { scaled + 0.5 } as u64;
        let exact = Self { whole: units, sqrt2: 0, decimals };
        (exact.to_f64() == cost && units < 1 << f64::MANTISSA_DIGITS).then_some(exact)
    }

    /// This exact cost, with its decimal point moved `places` to the left.
    #[inline]
    pub(crate) fn shifted(mut self, places: u8) -> Self {
        if places > 0 {
            self.decimals += places;
            while self.decimals > 0
                && self.whole.is_multiple_of(10)
                && self.sqrt2.is_multiple_of(10)
            {
                (self.whole, self.sqrt2) = (self.whole / 10, self.sqrt2 / 10);
                self.decimals -= 1;
            }
        }
        self
    }

    /// The number of its decimal places, unless it is real.
    pub(crate) fn decimals(self) -> Option<u8> {
        (!self.is_real()).then_some(self.decimals)
    }

    /// Both parts as counts of the last of so many decimal places, if they are exact and fit.
    #[inline]
    pub(crate) fn parts(self, decimals: u8) -> Option<[u64; 2]> {
        let more = decimals.checked_sub(self.decimals).filter(|_| decimals != REAL)?;
        let factor = units_in_one(more).into();
        Some([self.whole.checked_mul(factor)?, self.sqrt2.checked_mul(factor)?])
    }

    /// A limit on costs, raised just enough to forgive its own rounding, as in 0.15 / 0.05.
    pub(crate) fn forgiving(limit: f64) -> f64 {
        limit * (1.0 + 8.0 * f64::EPSILON)
    }

    /// Whether a limit on costs allows this one.
    #[inline]
    pub(crate) fn is_within(self, limit: f64) -> bool {
        let slack = if self.is_real() { 1.0 + ROUNDING } else { 1.0 };
        self.to_f64() <= Self::forgiving(limit) * slack
    }

    /// Whether this total is below `other` or ties with it. Real totals tie if they nearly agree,
    /// and so do any that `are_rounded`, since a sum of floats may happen to be whole.
    #[inline]
    pub(crate) fn is_at_most(self, other: Self, are_rounded: bool) -> bool {
        let is_inexact = are_rounded || self.is_real() || other.is_real();
        self <= other || is_inexact && self.to_f64() <= other.to_f64() * (1.0 + ROUNDING)
    }

    #[inline]
    fn is_real(self) -> bool {
        self.decimals == REAL
    }

    /// This length, at a `price` that is exact and has no √2.
    #[inline]
    pub(crate) fn times(self, price: Self) -> Self {
        debug_assert!(self.decimals == 0 && !price.is_real() && price.sqrt2 == 0);
        Self::new(self.whole * price.whole, self.sqrt2 * price.whole).shifted(price.decimals)
    }

    /// The sum where either has decimal places or is real, or where it is huge.
    fn add_slowly(self, other: Self) -> Self {
        let decimals = self.decimals.max(other.decimals);
        let exact = || {
            let ([a, b], [c, d]) = (self.parts(decimals)?, other.parts(decimals)?);
            Some(Self::new(a.checked_add(c)?, b.checked_add(d)?).shifted(decimals))
        };
        exact().unwrap_or_else(|| Self::real(self.to_f64() + other.to_f64()))
    }

    fn cmp_slowly(self, other: Self) -> Ordering {
        let decimals = self.decimals.max(other.decimals);
        match self.parts(decimals).zip(other.parts(decimals)) {
            Some((one, other)) => cmp_parts(one, other),
            None => {
                self.to_f64().total_cmp(&other.to_f64()).then(self.decimals.cmp(&other.decimals))
            }
        }
    }
}

/// Real totals that differ by less than this share are taken to tie.
pub(crate) const ROUNDING: f64 = 256.0 * f64::EPSILON;

/// A number from 0 up as a cost, which is exact if the number has at most six decimal places.
impl From<f64> for Cost {
    fn from(cost: f64) -> Self {
        let exact = (0..=MOST_DECIMALS).find_map(|decimals| Self::with_decimals(cost, decimals));
        exact.unwrap_or(Self::real(cost))
    }
}

impl Add for Cost {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        match self.whole.checked_add(other.whole) {
            Some(whole) if self.decimals | other.decimals == 0 => {
                Self::new(whole, self.sqrt2 + other.sqrt2)
            }
            _ => self.add_slowly(other),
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
        match self.decimals | other.decimals {
            0 => cmp_parts([self.whole, self.sqrt2], [other.whole, other.sqrt2]),
            _ => self.cmp_slowly(*other),
        }
    }
}

/// Compares two numbers of the form `a + b√2`.
#[inline]
fn cmp_parts(one: [u64; 2], other: [u64; 2]) -> Ordering {
    let (by_whole, by_sqrt2) = (one[0].cmp(&other[0]), one[1].cmp(&other[1]));
    if by_whole != by_sqrt2.reverse() {
        return by_whole.then(by_sqrt2);
    }
    // The parts pull opposite ways, so the one with the greater square decides.
    let [whole_gap, sqrt2_gap] = [0, 1].map(|part| u128::from(one[part].abs_diff(other[part])));
    if whole_gap.pow(2) > sqrt2_gap.pow(2).saturating_mul(2) { by_whole } else { by_sqrt2 }
}

impl PartialOrd for Cost {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Prints a whole cost as an integer, and any other with six decimals, or with as many more as keep
/// six significant digits. A cost that is far from 1 has an exponent, as in `2.500000e-9`.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cost = self.to_f64();
        let text = match self.to_u64() {
            Some(whole) => return whole.fmt(f),
            None if (0.1..1e16).contains(&cost) => format!("{cost:.6}"),
            None if (1e-4..0.1).contains(&cost) => {
                let digits = format!("{cost:.*}", (5.0 - cost.log10().floor()) as usize);
                format!("{:0<8}", digits.trim_end_matches('0'))
            }
            None => format!("{cost:.6e}"),
        };
        f.pad_integral(true, "", &text)
    }
}

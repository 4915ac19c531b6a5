//! Costs in the user's units.

use std::fmt;

use migong::Cost;
use migong_words::Argument;

use crate::cell_format::push_whole;

/// A cost in the user's units. It prints as an integer if it is one, or else with 6 decimals.
///
/// A precision above 0, as in `{:.2}`, gives that many decimals instead.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    cost: Cost,
    unit: f64,
}

impl Amount {
    pub(crate) fn new(cost: Cost, unit: f64) -> Self {
        Self { cost, unit }
    }

    /// A length, or another number of which 6 decimals are enough.
    pub(crate) fn rounded(number: f64) -> Self {
        Self::new(Cost::new(1, 0), number)
    }

    /// The amount, rounded to a float.
    pub fn to_f64(self) -> f64 {
        self.cost.to_f64() * self.unit
    }

    /// Adds the amount to `text`, faster than formatting does.
    pub(crate) fn push_to(self, text: &mut Vec<u8>) {
        match self.cost.to_u64().filter(|_| self.unit == 1.0) {
            Some(whole) => push_whole(whole, text),
            None => text.extend(self.to_string().as_bytes()),
        }
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match f.precision() {
            Some(decimals @ 1..) => write!(f, "{:.decimals$}", self.to_f64()),
            _ if self.unit == 1.0 => write!(f, "{}", self.cost),
            _ => f.write_str(&decimal(self.to_f64())),
        }
    }
}

impl From<Amount> for Argument {
    fn from(amount: Amount) -> Self {
        amount.to_string().into()
    }
}

/// `number` with 6 decimals, or with none if they would all be 0.
pub(crate) fn decimal(number: f64) -> String {
    let mut text = format!("{number:.6}");
    text.truncate(text.strip_suffix(".000000").unwrap_or(&text).len());
    text
}

//! Costs in the user's units.

use std::fmt;

use migong::Cost;
use migong_words::Argument;

use crate::cell_format::push_whole;

/// A cost in the user's units. It prints as a [`Cost`] does, but without decimals that are all 0.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    cost: Cost,
    unit: f64,
    decimals: usize,
}

impl Amount {
    pub(crate) fn new(cost: Cost, unit: f64) -> Self {
        Self { cost, unit, decimals: 0 }
    }

    /// The same amount, which prints with so many `decimals` if that is above 0.
    pub(crate) fn rounded(self, decimals: usize) -> Self {
        Self { decimals, ..self }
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
        if self.decimals > 0 {
            return write!(f, "{:.*}", self.decimals, self.to_f64());
        }
        let cost = if self.unit == 1.0 { self.cost } else { self.to_f64().into() };
        let text = cost.to_string();
        f.write_str(text.strip_suffix(".000000").unwrap_or(&text))
    }
}

impl From<Amount> for Argument {
    fn from(amount: Amount) -> Self {
        amount.to_string().into()
    }
}

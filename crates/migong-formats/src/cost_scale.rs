//! Decimal costs as the whole numbers that a grid holds.

use migong_words::catalogue::text as say;

use crate::{Error, ErrorKind, Maze};

const MOST_DECIMALS: i32 = 6;

/// The power of ten that makes every cost of a file whole.
pub(crate) struct CostScale {
    decimals: i32,
    rounds: bool,
}

impl CostScale {
    /// The smallest scale that is exact, or else the finest that fits. No cost may be negative.
    pub(crate) fn fit(costs: impl Iterator<Item = f64> + Clone) -> Result<Self, Error> {
        let largest = costs.clone().fold(1.0, f64::max);
        let scales = (0..=MOST_DECIMALS)
            .take_while(|&decimals| largest * 10f64.powi(decimals) <= f64::from(u32::MAX));
        let is_exact = |&decimals: &i32| {
            let mut scaled = costs.clone().map(|cost| cost * 10f64.powi(decimals));
            scaled.all(|cost| (cost - cost.round()).abs() <= cost * 1e-13)
        };
        match (scales.clone().find(is_exact), scales.last()) {
            (Some(decimals), _) => Ok(Self { decimals, rounds: false }),
            (None, Some(decimals)) => Ok(Self { decimals, rounds: true }),
            (None, None) => {
                let message = say::cell_cost_over_limit(largest, u32::MAX);
                Err(Error::new(ErrorKind::TooLarge, message).with_fix(say::name_number_as_wall()))
            }
        }
    }

    /// The cost in the grid's units. Only 0 becomes 0, which is a wall.
    pub(crate) fn whole(&self, cost: f64) -> u32 {
        ((cost * 10f64.powi(self.decimals)).round() as u32).max(u32::from(cost > 0.0))
    }

    /// Tells `maze` its unit, and of any rounding.
    pub(crate) fn record(&self, maze: &mut Maze) {
        maze.cost_unit = 1.0 / 10f64.powi(self.decimals);
        if self.rounds {
            maze.notes.push(say::cell_costs_rounded(self.decimals));
        }
    }
}

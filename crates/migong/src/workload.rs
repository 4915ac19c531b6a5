//! The queries that an index would serve, and whether they take long enough to be worth one.
//!
//! Times are reckoned from counted work and never from a clock, so the verdict is the same on every
//! run and machine.

#[cfg(test)]
mod tests;

use crate::{Grid, Pos};

/// No index is quicker to build than this many queries are to answer.
const FEWEST_QUERIES: usize = 6;

/// One query in this many is tried, within these bounds.
const QUERIES_A_TRIAL: usize = 16;
const TRIALS: (usize, usize) = (3, 12);

/// In nanoseconds, as all times here are.
const QUICKEST_QUERY: f64 = 500.0;

#[derive(Debug)]
pub(crate) struct Workload {
    trials: Vec<(Pos, Pos)>,
    queries: f64,
}

impl Workload {
    /// These `queries`, of which those with an end that is not open take no time.
    pub(crate) fn of(grid: &Grid, queries: &[(Pos, Pos)]) -> Self {
        let legal =
            || queries.iter().filter(|(start, goal)| grid.is_open(*start) && grid.is_open(*goal));
        let count = legal().count();
        let trials = if count < FEWEST_QUERIES {
            0
        } else {
            (count / QUERIES_A_TRIAL).clamp(TRIALS.0, TRIALS.1)
        };
        // Lists are often sorted by length, so the trials are spread over the whole of it.
        let gap = count / trials.max(1);
        let trials = legal().skip(gap / 2).step_by(gap.max(1)).take(trials).copied().collect();
        Self { trials, queries: count as f64 }
    }

    /// Endless queries across the whole grid.
    pub(crate) fn endless(grid: &Grid) -> Self {
        const EIGHTHS: [(usize, usize); 8] =
            [(1, 1), (6, 4), (1, 7), (4, 2), (7, 7), (2, 4), (7, 1), (4, 6)];
        // The first open cell from there, going right and then down, and round again.
        let open_cell_from = |(row, col): (usize, usize)| {
            let (top, left) = (grid.rows() * row / 8, grid.cols() * col / 8);
            (top..grid.rows()).chain(0..top).find_map(|row| {
                let cols = (left..grid.cols()).chain(0..left);
                let has_open = grid.row_bits(row).any(|word| word != 0);
                has_open
                    .then(|| cols.map(|col| Pos::new(row, col)).find(|&cell| grid.is_open(cell)))?
            })
        };
        let ends = EIGHTHS.map(open_cell_from);
        let trials =
            (0..ends.len()).filter_map(|from| ends[from].zip(ends[(from + 1) % ends.len()]));
        Self { trials: trials.collect(), queries: f64::INFINITY }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.trials.is_empty()
    }

    /// Whether an index saves time if it takes `to_build`, and then `a_query`.
    ///
    /// `time` answers a query without one, and says how long that took. It may stop once it has
    /// taken as long as its last argument.
    pub(crate) fn gains_from(
        &self,
        to_build: f64,
        a_query: f64,
        time: &mut impl FnMut(Pos, Pos, f64) -> f64,
    ) -> bool {
        let mean = to_build / self.queries + a_query;
        if mean < QUICKEST_QUERY {
            return true;
        }
        // A few long queries often take most of the time, so each may say much. But none decides alone.
        let mut wanted = mean * self.trials.len() as f64;
        let most = wanted / 2.0;
        for (done, &(start, goal)) in self.trials.iter().enumerate() {
            if wanted <= 0.0 || wanted > most * (self.trials.len() - done) as f64 {
                break;
            }
            wanted -= time(start, goal, most).min(most);
        }
        wanted <= 0.0
    }
}

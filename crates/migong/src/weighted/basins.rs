//! The source that each cell's first steps lead to.

use std::array;

use super::lane::Lane;
use super::steps::{Payer, axis_of};
use super::walk::Slope;
use super::ways::Ways;
use crate::simd::with_best_instructions;
use crate::{Direction, Pos};

/// The basin of a cell that is not reached.
pub(crate) const NO_BASIN: u32 = u32::MAX;

/// A row's labels, and what each of its cells pays on each axis. A far cell stands at either end.
struct Row<L> {
    labels: Vec<L>,
    prices: [Vec<L>; 3],
}

impl<L: Lane> Slope<'_, L> {
    /// For each cell in reading order, the first place in `sources` of the one that it drains to.
    pub(super) fn basins(&self, sources: &[Pos]) -> Vec<u32> {
        let cols = self.steps.grid.cols();
        let (mut first_steps, level) = self.first_steps();
        let mut basins = vec![NO_BASIN; first_steps.len()];
        for (number, source) in sources.iter().enumerate().rev() {
            basins[source.row * cols + source.col] = number as u32;
        }
        self.cross_plateaus(level, &mut first_steps);

        let strides = Direction::ALL.map(|way| way.offset().0 * cols as isize + way.offset().1);
        let mut trail = Vec::new();
        for mut index in 0..basins.len() {
            while let (NO_BASIN, Some(way)) = (basins[index], first_steps[index]) {
                trail.push(index);
                index = index.wrapping_add_signed(strides[way as usize]);
            }
            let basin = basins[index];
            trail.drain(..).for_each(|index| basins[index] = basin);
        }
        basins
    }

    /// Each cell's first step that leads down, and the reached cells that have none.
    fn first_steps(&self) -> (Vec<Option<Direction>>, Vec<Pos>) {
        let (steps, rows, cols) = (&self.steps, self.steps.grid.rows(), self.steps.grid.cols());
        let far = || vec![L::FAR; cols + 2];
        let mut band: [_; 3] =
            array::from_fn(|_| Row { labels: far(), prices: [(); 3].map(|()| far()) });
        let first_of: [_; 256] = array::from_fn(|bits| self.first_of(Ways(bits as u8)));
        let (mut first_steps, mut level) = (Vec::with_capacity(rows * cols), Vec::new());
        let (mut ceilings, mut tight) = (far(), vec![0; cols]);
        self.load(0, &mut band[2]);
        for row in 0..rows {
            band.rotate_left(1);
            self.load(row + 1, &mut band[2]);
            with_best_instructions(
                #[inline(always)]
                || self.find_tight_steps(&band, &mut ceilings, &mut tight),
            );
            first_steps.extend(tight.iter().enumerate().map(|(col, &tight)| {
                let (cell, is_reached) = (Pos::new(row, col), band[1].labels[col + 1] < L::FAR);
                let first =
                    is_reached.then(|| first_of[usize::from(tight & steps.ways(cell).0)])?;
                level.extend(first.is_none().then_some(cell));
                first
            }));
        }
        (first_steps, level)
    }

    fn load(&self, row: usize, Row { labels, prices }: &mut Row<L>) {
        let cols = self.steps.grid.cols();
        if row == self.steps.grid.rows() {
            return labels.fill(L::FAR);
        }
        self.front.labels.copy_row(row, &mut labels[1..=cols]);
        for (prices, length) in prices.iter_mut().zip(self.steps.lengths) {
            self.steps.price_row(row, length, &mut prices[1..=cols]);
        }
    }

    /// [`Slope::downhill`] for the middle row of `band`, but for whether each step is allowed.
    #[inline(always)]
    fn find_tight_steps(&self, band: &[Row<L>; 3], ceilings: &mut [L], tight: &mut [u8]) {
        let (cols, payer) = (tight.len(), self.steps.payer);
        let (heights, ceilings) = (&band[1].labels[1..][..cols], &mut ceilings[..cols]);
        (0..cols).for_each(|col| ceilings[col] = heights[col].above_ties());
        tight.fill(0);
        for way in self.steps.rules.directions() {
            let (next, first) =
                (&band[(1 + way.offset().0) as usize], (1 + way.offset().1) as usize);
            let (lower, theirs) =
                (&next.labels[first..][..cols], &next.prices[axis_of(way)][first..][..cols]);
            let own = &band[1].prices[axis_of(way)][1..][..cols];
            for col in 0..cols {
                let leaving =
                    if payer == Payer::Far { lower[col] } else { lower[col] + theirs[col] };
                let through = if payer == Payer::Near { leaving } else { leaving + own[col] };
                let is_tight = (through < ceilings[col]) & (lower[col] < heights[col]);
                tight[col] |= u8::from(is_tight) << way as u8;
            }
        }
    }

    /// Gives the `level` cells the steps of [`Slope::first_step`], from each plateau's edge inwards.
    fn cross_plateaus(&self, mut level: Vec<Pos>, first_steps: &mut [Option<Direction>]) {
        let index = |cell: Pos| cell.row * self.steps.grid.cols() + cell.col;
        while !level.is_empty() {
            let is_done = |cell| first_steps[index(cell)].is_some() || self.front.is_source(cell);
            let onward =
                |cell: Pos| self.level_ways(cell).keep(|way| is_done(cell.wrapping_step(way)));
            let waiting = level.drain(..).filter(|&cell| !is_done(cell));
            let found = Vec::from_iter(
                waiting.filter_map(|cell| Some((cell, self.first_of(onward(cell))?))),
            );
            for (cell, way) in found {
                if first_steps[index(cell)].replace(way).is_none() {
                    let around = self.steps.ways(cell).iter().map(|way| cell.wrapping_step(way));
                    level.extend(around.filter(|&next| self.front.labels.get(next) < L::FAR));
                }
            }
        }
    }
}

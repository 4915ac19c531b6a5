//! Reading many labels at once.

use std::cmp::Reverse;

use super::labels::{Labels, TILE, copy_row, corner_of};
use super::lane::Lane;
use crate::cost::units_in_one;
use crate::pos::Bounds;
use crate::simd::{prefetch, with_best_instructions};
use crate::{Cost, Pos};

impl<L: Lane> Labels<L> {
    /// The first cell in reading order with the greatest label, and that label.
    pub(super) fn farthest(&self) -> Option<(Pos, L)> {
        let mut best: Option<(L, Reverse<Pos>)> = None;
        // The last tiles that a search touched are the likeliest, and rule out most of the others.
        let (others, last) = self.touched().split_at(self.touched().len().saturating_sub(16));
        for &tile in last.iter().chain(others) {
            if best.is_none_or(|(least, _)| has_label_from(least, self.tile(tile))) {
                for (cell, label) in self.reached_in(tile) {
                    let offered = (label, Reverse(cell));
                    best = best.filter(|&best| best > offered).or(Some(offered));
                }
            }
        }
        best.map(|(label, Reverse(cell))| (cell, label))
    }

    /// Writes the labels of one row.
    pub(super) fn copy_row(&self, row: usize, labels: &mut [L]) {
        for (across, run) in labels.chunks_mut(TILE).enumerate() {
            // Tiles lie too far apart for the processor to foresee their next rows.
            let soon = self.tile(Pos::new((row + 2) / TILE, across));
            for col in (0..TILE).step_by(64 / size_of::<L>()) {
                prefetch(soon, (row + 2) % TILE * self.width + col);
            }
            let tile = self.tile(Pos::new(row / TILE, across));
            copy_row(&tile[row % TILE * self.width..], run, run.len());
        }
    }

    /// Writes the distances of whole rows.
    pub(super) fn copy_rows(&self, first_row: usize, cols: usize, unit: Unit, rows: &mut [f64]) {
        let mut labels = vec![L::FAR; cols];
        for (row, distances) in (first_row..).zip(rows.chunks_mut(cols)) {
            self.copy_row(row, &mut labels);
            with_best_instructions(
                #[inline(always)]
                || unit.convert(&labels, distances),
            );
        }
    }

    /// The reached cell nearest any of `goals` in a straight line. Of several it is the one with the
    /// least label, and then the first in reading order.
    pub(super) fn closest_to(&self, goals: &[Pos]) -> Option<Pos> {
        let mut best: Option<(u64, L, Pos)> = None;
        let mut tiles = Vec::new();
        for &goal in goals {
            let gap_to = |&tile: &Pos| {
                let Pos { row, col } = corner_of(tile);
                let bounds = Bounds(Pos { row, col }, Pos::new(row + TILE - 1, col + TILE - 1));
                (goal.squared_distance(bounds.nearest(goal)), tile)
            };
            let may_do =
                |best: Option<(u64, L, Pos)>, gap: u64| best.is_none_or(|best| gap <= best.0);
            tiles.clear();
            tiles.extend(self.touched().iter().map(gap_to).filter(|&(gap, _)| may_do(best, gap)));
            tiles.sort_unstable();
            for &(gap, tile) in &tiles {
                if !may_do(best, gap) {
                    break;
                }
                for (cell, label) in self.reached_in(tile) {
                    let offered = (goal.squared_distance(cell), label, cell);
                    best = best.filter(|&best| best < offered).or(Some(offered));
                }
            }
        }
        best.map(|(_, _, cell)| cell)
    }
}

/// Whether any reached cell's label is at least `least`.
pub(super) fn has_label_from<L: Lane>(least: L, labels: &[L]) -> bool {
    with_best_instructions(
        #[inline(always)]
        || {
            let mut count = 0u32;
            for &label in labels {
                count += u32::from((label >= least) & (label < L::FAR));
            }
            count > 0
        },
    )
}

/// What the labels of a search count.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Unit {
    /// Whether steps have the lengths of [`Lane::ROOT_TWO`].
    pub(super) has_roots: bool,
    /// The decimal places by which costs are shifted.
    pub(super) decimals: u8,
}

impl Unit {
    #[inline]
    pub(super) fn cost_of<L: Lane>(self, label: L) -> Option<Cost> {
        (label < L::FAR).then(|| match L::IS_REAL {
            true => Cost::real(label.to_f64() / f64::from(units_in_one(self.decimals))),
            false => (label - L::SOURCE).to_cost(self.has_roots).shifted(self.decimals),
        })
    }

    /// Writes each label's distance, or infinity.
    #[inline(always)]
    pub(super) fn convert<L: Lane>(self, labels: &[L], distances: &mut [f64]) {
        let one = f64::from(units_in_one(self.decimals));
        for (distance, &label) in distances.iter_mut().zip(labels) {
            let units = label - L::SOURCE;
            let finite = if self.has_roots { units.roots_to_f64(one) } else { units.to_f64() };
            *distance = if label < L::FAR { finite } else { f64::INFINITY };
        }
        if self.decimals > 0 && !self.has_roots {
            distances.iter_mut().for_each(|distance| *distance /= one);
        }
    }
}

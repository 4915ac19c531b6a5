//! Reading many labels at once.

use std::cmp::Reverse;

use super::labels::{Labels, TILE, copy_row, corner_of};
use super::lane::Lane;
use crate::Pos;
use crate::simd::with_best_instructions;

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
            let tile = self.tile(Pos::new(row / TILE, across));
            copy_row(&tile[row % TILE * self.width..], run, run.len());
        }
    }

    /// Writes the distances of whole rows, given how much a label grows for a cost of 1.
    pub(super) fn copy_rows(
        &self,
        first_row: usize,
        cols: usize,
        unit: f64,
        distances: &mut [f64],
    ) {
        let (mut row, mut rest, mut floats) = (first_row, distances, [0.0; TILE * TILE]);
        while !rest.is_empty() {
            let (skipped, band) = (row % TILE, row / TILE);
            let rows = (TILE - skipped).min(rest.len() / cols);
            let distances;
            (distances, rest) = rest.split_at_mut(rows * cols);
            for col in (0..cols).step_by(TILE) {
                self.prefetch(Pos::new(band, col / TILE + 1));
                let labels = &self.tile(Pos::new(band, col / TILE))[skipped * self.width..];
                convert(&labels[..rows * self.width], unit, &mut floats);
                for (run, floats) in distances.chunks_mut(cols).zip(floats.chunks(self.width)) {
                    copy_row(floats, &mut run[col..], TILE.min(cols - col));
                }
            }
            row += rows;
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
                let within = |at: usize, first: usize| at.clamp(first, first + TILE - 1);
                (squared_gap(goal, Pos::new(within(goal.row, row), within(goal.col, col))), tile)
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
                    let offered = (squared_gap(goal, cell), label, cell);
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

/// A label's distance, in its own units.
#[inline(always)]
pub(super) fn distance_of<L: Lane>(label: L) -> f64 {
    let finite = (label - L::SOURCE).to_f64();
    if label < L::FAR { finite } else { f64::INFINITY }
}

fn convert<L: Lane>(labels: &[L], unit: f64, distances: &mut [f64]) {
    with_best_instructions(
        #[inline(always)]
        || {
            for (distance, &label) in distances.iter_mut().zip(labels) {
                *distance = distance_of(label);
            }
            if unit != 1.0 {
                distances.iter_mut().take(labels.len()).for_each(|distance| *distance /= unit);
            }
        },
    );
}

/// The square of the distance between two cells in a straight line.
pub(crate) fn squared_gap(one: Pos, other: Pos) -> u64 {
    (one.row.abs_diff(other.row) as u64).pow(2) + (one.col.abs_diff(other.col) as u64).pow(2)
}

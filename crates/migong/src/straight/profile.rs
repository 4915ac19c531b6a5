//! A look at the whole grid, put off until a search has already cost about as much.

use super::dead_ends::RoomGrid;
use super::rects::{MOST_RUNS, runs_in};
use super::tiles::Effort;
use crate::bits::Bits;

/// With more open cells to a run than this, cutting the grid into rectangles beats the queue.
const WIDE: f64 = 5.0;

/// It finds each fact when first asked.
pub(super) struct Profile<'a> {
    bits: &'a Bits,
    rooms: Option<RoomGrid>,
    is_nearly_a_tree: Option<bool>,
    sample: Option<Sample>,
}

/// The grid's runs and open cells, estimated from a few bands of rows.
#[derive(Clone, Copy)]
struct Sample {
    runs: f64,
    cells: f64,
}

impl<'a> Profile<'a> {
    pub(super) fn new(bits: &'a Bits) -> Self {
        Self { bits, rooms: None, is_nearly_a_tree: None, sample: None }
    }

    pub(super) fn rooms(&mut self) -> RoomGrid {
        *self.rooms.get_or_insert_with(|| RoomGrid::of(self.bits))
    }

    /// Tiles pay only for what they touch, but gain few cells a visit in winding corridors. The
    /// other engines cost a pass over the whole grid, so tiles get a share of that first.
    pub(super) fn favours_tiles(&mut self, Effort { visits, layers, tiles }: Effort) -> bool {
        let area = self.bits.rows() * self.bits.cols();
        if visits < 64 + area / 1024 {
            return true;
        }
        let rooms = self.rooms();
        if *self.is_nearly_a_tree.get_or_insert_with(|| rooms.is_nearly_a_tree(self.bits)) {
            return false;
        }
        // Thin layers that pass over the same tiles again and again are the mark of corridors.
        let is_winding = visits < 12 * layers && visits > 10 * tiles;
        if is_winding && self.width() > WIDE {
            return (visits as f64) < self.sample().runs / 16.0;
        }
        visits < area / 256 || visits < 40 * tiles
    }

    /// The number of runs, if the corridors are wide.
    pub(super) fn few_runs(&mut self) -> Option<usize> {
        let runs = (self.width() > WIDE).then(|| runs_in(self.bits, 0..self.bits.rows()))?;
        (runs <= MOST_RUNS).then_some(runs)
    }

    /// The open cells to a run, not counting the runs of a row that repeats the one above.
    fn width(&mut self) -> f64 {
        let Sample { runs, cells } = self.sample();
        if self.rooms().has_posts() { 1.0 } else { cells / runs.max(1.0) }
    }

    fn sample(&mut self) -> Sample {
        const BANDS: usize = 4;
        const BAND_ROWS: usize = 24;
        let bits = self.bits;
        *self.sample.get_or_insert_with(|| {
            let share = bits.rows().div_ceil(BANDS);
            let height = share.min(BAND_ROWS);
            let (mut runs, mut cells) = (0, 0);
            for top in (0..BANDS).map(|band| band * share + (share - height) / 2) {
                runs += runs_in(bits, top..top + height);
                let words = (top..top + height).flat_map(|row| bits.row(row));
                cells += words.map(|word| word.count_ones() as usize).sum::<usize>();
            }
            let scale = share as f64 / height as f64;
            Sample { runs: runs as f64 * scale, cells: cells as f64 * scale }
        })
    }
}

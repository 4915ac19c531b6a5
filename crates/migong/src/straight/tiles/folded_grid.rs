//! The folded grid in tiles, which are copied in only as the search reaches them.

use super::axis::Axis;
use crate::Pos;
use crate::bits::Bits;

/// The rows in a tile. Each is one word, of 64 cells.
pub(super) const HEIGHT: usize = 8;

/// Later rows and higher bits are nearer the target.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Tile {
    /// The open cells that have not been reached.
    pub(super) fresh: [u64; HEIGHT],
    /// The cells reached by the last visit.
    pub(super) layer: [u64; HEIGHT],
    /// The cells reached in even layers, and in odd ones.
    pub(super) reached: [[u64; HEIGHT]; 2],
}

/// Stands for every tile that has not been copied in.
const UNSEEN: Tile =
    Tile { fresh: [u64::MAX; HEIGHT], layer: [0; HEIGHT], reached: [[0; HEIGHT]; 2] };

/// A cell's tile, its row there, and its bit.
#[derive(Clone, Copy, Debug)]
pub(super) struct Address {
    pub(super) tile: usize,
    pub(super) row: usize,
    pub(super) bit: u64,
}

/// A tile's number is its band of rows times `1 << band_shift`, plus its strip of columns.
#[derive(Debug, Default)]
pub(super) struct FoldedGrid {
    pub(super) rows: Axis<HEIGHT>,
    pub(super) cols: Axis<64>,
    pub(super) band_shift: u32,
    /// For each tile, its place in `seen`, where place 0 holds `UNSEEN`.
    places: Vec<u32>,
    seen: Vec<Tile>,
    seen_numbers: Vec<u32>,
}

impl FoldedGrid {
    /// Forgets the last search, in time proportional to what it saw. Returns the number of tiles.
    pub(super) fn reset(&mut self, bits: &Bits, target: Pos) -> usize {
        self.seen_numbers.drain(..).for_each(|tile| self.places[tile as usize] = 0);
        self.seen.clear();
        self.seen.push(UNSEEN);
        self.rows = Axis::new(bits.rows(), target.row);
        self.cols = Axis::new(bits.cols(), target.col);
        self.band_shift = self.cols.tiles.next_power_of_two().ilog2();
        let tiles = self.rows.tiles << self.band_shift;
        if self.places.len() < tiles {
            self.places = vec![0; tiles];
        }
        tiles
    }

    pub(super) fn tiles_seen(&self) -> usize {
        self.seen_numbers.len()
    }

    #[inline(always)]
    pub(super) fn address(&self, cell: Pos) -> Address {
        let ((band, row), (strip, col)) = (self.rows.fold(cell.row), self.cols.fold(cell.col));
        Address { tile: band << self.band_shift | strip, row, bit: 1 << col }
    }

    #[inline(always)]
    pub(super) fn band_and_strip(&self, tile: usize) -> (usize, usize) {
        (tile >> self.band_shift, tile & ((1 << self.band_shift) - 1))
    }

    #[inline(always)]
    pub(super) fn get(&self, tile: usize) -> &Tile {
        &self.seen[self.places[tile] as usize]
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, tile: usize) -> &mut Tile {
        &mut self.seen[self.places[tile] as usize]
    }

    /// Copies a tile in, unless it has been. Only then may it be changed.
    #[inline(always)]
    pub(super) fn see(&mut self, bits: &Bits, tile: usize) {
        if self.places[tile] != 0 {
            return;
        }
        let (band, strip) = self.band_and_strip(tile);
        let (top, left) = (self.rows.lowest_cell(band), self.cols.lowest_cell(strip));
        let flip = if self.rows.is_mirrored(band) { HEIGHT - 1 } else { 0 };
        let mut fresh = [0; HEIGHT];
        for (row, fresh) in fresh.iter_mut().enumerate() {
            *fresh = bits.window((top + (row ^ flip) as isize) as usize, left);
        }
        if self.cols.is_mirrored(strip) {
            fresh.iter_mut().for_each(|row| *row = row.reverse_bits());
        }
        self.places[tile] = self.seen.len() as u32;
        self.seen.push(Tile { fresh, ..UNSEEN });
        self.seen_numbers.push(tile as u32);
    }

    /// Whether `cell`, which may lie just outside, was reached in a layer that `is_odd` or is not.
    #[inline(always)]
    pub(super) fn is_reached(&self, cell: Pos, is_odd: bool) -> bool {
        let Address { tile, row, bit } = self.address(cell);
        self.get(tile).reached[usize::from(is_odd)][row] & bit != 0
    }
}

//! A label for each cell, stored by tiles and paid for only where a search has been.

use std::ops::Range;

use super::lane::Lane;
use crate::huge_pages::ask_for_huge_pages;
use crate::{Grid, Pos};

/// The rows, and the columns, of a tile.
pub(super) const TILE: usize = 15;

/// Bytes of labels: up to which room is taken bit by bit, and how much is taken next.
const SMALL: usize = 256 << 10;
const LEAP: usize = 48 << 20;

/// Each cell's least known distance plus [`Lane::SOURCE`], or [`Lane::FAR`].
#[derive(Clone, Debug, Default)]
pub(super) struct Labels<L> {
    /// A tile's size, which is less than `TILE` only if the whole grid is.
    pub(super) height: usize,
    pub(super) width: usize,
    /// The rows and columns of tiles that the grid has.
    tiles_down: usize,
    tiles_across: usize,
    /// Each tile's slot in `values`. Slot 0 is all `FAR`, and stands for every untouched tile,
    /// including a spare row and column of them.
    slots: Vec<u32>,
    /// The tiles of slots 1 and up.
    touched: Vec<Pos>,
    values: Vec<L>,
}

/// The tile that holds `cell`.
#[inline(always)]
pub(super) fn tile_of(cell: Pos) -> Pos {
    // Dividing 32 bits by a constant takes a cheaper multiplication.
    let divided = |coordinate: usize| (coordinate as u32 / TILE as u32) as usize;
    Pos::new(divided(cell.row), divided(cell.col))
}

/// The top left cell of `tile`.
#[inline(always)]
pub(super) fn corner_of(tile: Pos) -> Pos {
    Pos::new(tile.row * TILE, tile.col * TILE)
}

/// Copies a row of a tile, or the first `width` values of one.
#[inline(always)]
pub(super) fn copy_row<T: Copy>(from: &[T], to: &mut [T], width: usize) {
    // A known length makes it a few moves, and not a call.
    if width == TILE {
        to[..TILE].copy_from_slice(&from[..TILE]);
    } else {
        copy_short_row(from, to, width);
    }
}

/// Kept apart, or the compiler would merge both cases into one call.
#[cold]
#[inline(never)]
fn copy_short_row<T: Copy>(from: &[T], to: &mut [T], width: usize) {
    to[..width].copy_from_slice(&from[..width]);
}

impl<L: Lane> Labels<L> {
    /// Makes every cell of `grid` far, in time that depends on the last search.
    pub(super) fn reset(&mut self, grid: &Grid) {
        while let Some(tile) = self.touched.pop() {
            let number = self.number_of(tile);
            self.slots[number] = 0;
        }
        (self.height, self.width) = (grid.rows().min(TILE), grid.cols().min(TILE));
        self.tiles_down = grid.rows().div_ceil(TILE);
        self.tiles_across = grid.cols().div_ceil(TILE);
        let needed = (self.tiles_down + 1) * (self.tiles_across + 1);
        if self.slots.len() < needed {
            self.slots = vec![0; needed];
        }
        self.values.clear();
        self.values.resize(self.tile_size(), L::FAR);
    }

    #[inline(always)]
    pub(super) fn get(&self, cell: Pos) -> L {
        self.values[self.index_of(cell, self.slot(tile_of(cell)))]
    }

    #[inline(always)]
    pub(super) fn get_mut(&mut self, cell: Pos) -> &mut L {
        let slot = self.touch(tile_of(cell));
        let index = self.index_of(cell, slot);
        &mut self.values[index]
    }

    /// Whether the grid has this tile.
    #[inline(always)]
    pub(super) fn has(&self, tile: Pos) -> bool {
        tile.row < self.tiles_down && tile.col < self.tiles_across
    }

    #[inline(always)]
    pub(super) fn slot(&self, tile: Pos) -> usize {
        self.slots[self.number_of(tile)] as usize
    }

    /// The tile's slot, which it is given now if it has none.
    #[inline(always)]
    pub(super) fn touch(&mut self, tile: Pos) -> usize {
        match self.slot(tile) {
            0 => self.add_slot(tile),
            slot => slot,
        }
    }

    /// The labels of a tile, row by row.
    #[inline(always)]
    pub(super) fn tile(&self, tile: Pos) -> &[L] {
        &self.values[self.range_of(self.slot(tile))]
    }

    #[inline(always)]
    pub(super) fn tile_mut(&mut self, tile: Pos) -> &mut [L] {
        let slot = self.touch(tile);
        let range = self.range_of(slot);
        &mut self.values[range]
    }

    /// The tiles that have slots, from slot 1 on.
    pub(super) fn touched(&self) -> &[Pos] {
        &self.touched
    }

    /// The cells of a tile that are reached, with their labels.
    pub(super) fn reached_in(&self, tile: Pos) -> impl Iterator<Item = (Pos, L)> {
        let corner = corner_of(tile);
        let rows = self.tile(tile).chunks(self.width).zip(corner.row..);
        let cells = rows.flat_map(move |(labels, row)| {
            labels.iter().zip(corner.col..).map(move |(&label, col)| (Pos::new(row, col), label))
        });
        cells.filter(|&(_, label)| label < L::FAR)
    }

    /// Forgets the labels from `horizon` up.
    pub(super) fn clip(&mut self, horizon: L) {
        for label in &mut self.values {
            *label = if *label < horizon { *label } else { L::FAR };
        }
    }

    #[inline(never)]
    fn add_slot(&mut self, tile: Pos) -> usize {
        let (size, used) = (self.tile_size(), self.values.len());
        if used + size > self.values.capacity() {
            // It doubles, but not past what the whole grid needs. Moving would break up huge pages,
            // so once it is no longer small it takes a leap.
            let leap = if used * size_of::<L>() < SMALL { 8 * size } else { LEAP / size_of::<L>() };
            let untouched = self.tiles_down * self.tiles_across - self.touched.len();
            self.values.reserve_exact(used.max(leap).min(untouched.saturating_mul(size)));
            ask_for_huge_pages(self.values.spare_capacity_mut());
        }
        self.values.resize(used + size, L::FAR);
        self.touched.push(tile);
        let number = self.number_of(tile);
        self.slots[number] = self.touched.len() as u32;
        self.touched.len()
    }

    #[inline(always)]
    fn tile_size(&self) -> usize {
        self.height * self.width
    }

    #[inline(always)]
    fn number_of(&self, tile: Pos) -> usize {
        tile.row * (self.tiles_across + 1) + tile.col
    }

    #[inline(always)]
    fn range_of(&self, slot: usize) -> Range<usize> {
        slot * self.tile_size()..(slot + 1) * self.tile_size()
    }

    #[inline(always)]
    fn index_of(&self, cell: Pos, slot: usize) -> usize {
        let corner = corner_of(tile_of(cell));
        (slot * self.height + cell.row - corner.row) * self.width + cell.col - corner.col
    }
}

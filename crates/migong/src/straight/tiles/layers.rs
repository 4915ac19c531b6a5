//! One search by detour layers: from some goals to one start.

use std::cmp::Reverse;
use std::{array, mem};

use super::folded_grid::{Address, FoldedGrid, HEIGHT};
use super::worklist::Worklist;
use crate::bits::Bits;
use crate::meter::{Meter, Stopped};
use crate::simd::with_best_instructions;
use crate::straight::blocks::BlockPath;
use crate::{Direction, Order, Pos};

const LAST_ROW: usize = HEIGHT - 1;
const LAST_BIT: u64 = 1 << 63;

#[derive(Debug, Default)]
pub(super) struct Layers {
    grid: FoldedGrid,
    start: Pos,
    /// The goals that have yet to join, the next one last, each with its Manhattan distance.
    goals: Vec<(usize, Address)>,
    this_layer: Worklist,
    next_layer: Worklist,
}

/// A layer is known by the length of the paths through it, which grows by 2 from one to the next.
fn is_odd(length: usize) -> bool {
    length / 2 % 2 == 1
}

/// The `open` cells that `seeds` reach by sliding to higher bits. The carry does the sliding:
///
/// ```text
/// open            0 1 1 1 1 0 1 1
/// seeds           0 0 0 1 0 0 0 0
/// their sum       1 0 0 0 1 0 1 1
/// open and not    0 1 1 1 0 0 0 0
/// ```
#[inline(always)]
fn slide(seeds: u64, open: u64) -> u64 {
    open & !open.wrapping_add(seeds) | seeds
}

impl Layers {
    /// The goals' Manhattan distances from `start` must be all even or all odd.
    pub(super) fn reset(&mut self, bits: &Bits, start: Pos, goals: impl Iterator<Item = Pos>) {
        let tiles = self.grid.reset(bits, start);
        self.this_layer.reset(tiles);
        self.next_layer.reset(tiles);
        self.start = start;
        self.goals.clear();
        self.goals
            .extend(goals.map(|goal| (goal.manhattan_distance(start), self.grid.address(goal))));
        self.goals.sort_unstable_by_key(|&(distance, address)| Reverse((distance, address.tile)));
    }

    pub(super) fn tiles_seen(&self) -> usize {
        self.grid.tiles_seen()
    }

    pub(super) fn has_reached_start(&self, length: usize) -> bool {
        self.grid.is_reached(self.start, is_odd(length))
    }

    /// The length of the layer in which the next goal joins.
    pub(super) fn next_goal(&self) -> Option<usize> {
        self.goals.last().map(|goal| goal.0)
    }

    /// Finds the layer of paths of this `length`, and returns the number of tiles visited.
    pub(super) fn sweep(
        &mut self,
        bits: &Bits,
        length: usize,
        meter: &mut Meter,
    ) -> Result<usize, Stopped> {
        mem::swap(&mut self.this_layer, &mut self.next_layer);
        self.next_layer.rewind();
        for (_, address) in self.goals.iter().rev().take_while(|goal| goal.0 == length) {
            self.this_layer.add_if(true, address.tile);
        }
        with_best_instructions(
            #[inline(always)]
            || {
                let mut visits = 0;
                while let Some(word) = self.this_layer.next_word() {
                    while let Some(tile) = self.this_layer.next_in(word) {
                        meter.spend(1)?;
                        let mut seeds = [0; HEIGHT];
                        while let Some((_, goal)) =
                            self.goals.pop_if(|goal| goal.0 == length && goal.1.tile == tile)
                        {
                            seeds[goal.row] |= goal.bit;
                        }
                        self.visit(bits, tile, seeds, is_odd(length));
                        visits += 1;
                    }
                }
                Ok(visits)
            },
        )
    }

    /// Replaces a tile's part of the last layer with its part of this one.
    ///
    /// The tiles behind it already hold this layer, and steps from there are free. It and the
    /// tiles ahead still hold the last, and steps back from there are detours. Both are seeds:
    ///
    /// ```text
    ///                above: this layer, free
    /// left: this     [ the tile: its last layer, moved      right: last layer,
    /// layer, free      a row up or a bit down, a detour ]   a detour
    ///                below: last layer, a detour
    /// ```
    #[inline(always)]
    fn visit(&mut self, bits: &Bits, number: usize, seeds: [u64; HEIGHT], is_odd: bool) {
        let grid = &mut self.grid;
        let (band, strip) = grid.band_and_strip(number);
        let (ahead_band, ahead_strip) = (grid.rows.ahead_of(band), grid.cols.ahead_of(strip));
        let (above, below) =
            (number - (1 << grid.band_shift), ahead_band.tile << grid.band_shift | strip);
        let (left, right) = (number - 1, number - strip + ahead_strip.tile);
        let row_below = if ahead_band.is_across_seam { LAST_ROW } else { 0 };
        let right_shift = if ahead_strip.is_across_seam { 0 } else { 63 };

        grid.see(bits, number);
        let (tile, on_left, on_right) = (grid.get(number), grid.get(left), grid.get(right));
        let (mut flowing, fresh_above) =
            (grid.get(above).layer[LAST_ROW], grid.get(above).fresh[LAST_ROW]);
        let (beneath, fresh_below) =
            (grid.get(below).layer[row_below], grid.get(below).fresh[row_below]);
        let seeds: [u64; HEIGHT] = array::from_fn(|row| {
            let sides = on_left.layer[row] >> 63 | on_right.layer[row] << right_shift & LAST_BIT;
            let beneath = tile.layer.get(row + 1).copied().unwrap_or(beneath);
            seeds[row] | sides | beneath | tile.layer[row] >> 1
        });

        let tile = grid.get_mut(number);
        let mut reached = 0;
        for (row, seeds) in seeds.into_iter().enumerate() {
            flowing = slide((flowing | seeds) & tile.fresh[row], tile.fresh[row]);
            tile.layer[row] = flowing;
            tile.fresh[row] ^= flowing;
            tile.reached[usize::from(is_odd)][row] |= flowing;
            reached |= flowing;
        }

        self.next_layer.add_if(reached != 0, number);
        self.next_layer.add_if(tile.layer[0] & fresh_above != 0, above);
        if reached & 1 != 0 {
            self.next_layer.add_if(true, left);
        }
        let worklist = if below > number { &mut self.this_layer } else { &mut self.next_layer };
        worklist.add_if(flowing & fresh_below != 0, below);
        if reached & LAST_BIT != 0 {
            let worklist = if right > number { &mut self.this_layer } else { &mut self.next_layer };
            worklist.add_if(true, right);
        }
    }

    /// The textbook's path, once the layer of this `length` has reached the start.
    pub(super) fn walk(&self, length: usize, order: Order) -> BlockPath {
        let (start, mut moves) = (self.start, vec![Direction::Down; length]);
        let (mut cell, mut is_odd) = (start, is_odd(length));
        let ways = order.directions().map(|way| (way, way.offset()));
        with_best_instructions(
            #[inline(always)]
            || {
                'steps: for step in &mut moves {
                    let behind = [(start.row, cell.row), (start.col, cell.col)]
                        .map(|(start, here)| start as isize - here as isize);
                    for (way, (rows, cols)) in ways {
                        let next = Pos::new(
                            cell.row.wrapping_add_signed(rows),
                            cell.col.wrapping_add_signed(cols),
                        );
                        // Leaving the start behind stays in the layer, and turning back drops by one.
                        let turns_back = rows * behind[0] + cols * behind[1] > 0;
                        if self.grid.is_reached(next, is_odd ^ turns_back) {
                            (*step, cell, is_odd) = (way, next, is_odd ^ turns_back);
                            continue 'steps;
                        }
                    }
                    unreachable!("every reached cell but a goal has a nearer neighbour")
                }
            },
        );
        BlockPath { start, goal: cell, moves }
    }
}

//! A window's walls and prices, laid out for sweeping.

use super::vectors::{SIDE, Square, Vectors};
use crate::bits::unpack;
use crate::grid::CostTable;
use crate::weighted::lane::Lane;
use crate::weighted::steps::{Payer, Steps, real_price};
use crate::{Diagonals, Grid, Pos};

/// What the sweeps of one window have to look at. Most windows need only a part of their terrain.
#[derive(Clone, Copy, Debug)]
pub(super) struct Features {
    /// Without walls, every rule for diagonals is as good as `Any`.
    pub(super) diagonals: Diagonals,
    pub(super) payer: Payer,
    /// Whether [`Terrain::across`] is filled in.
    pub(super) is_spaced: bool,
    /// Whether [`Terrain::walls`] is filled in. Otherwise prices alone keep paths out of walls.
    pub(super) reads_walls: bool,
    pub(super) open_cells: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Terrain<L> {
    /// The price of a straight step into each cell, which is `FAR` for a wall.
    pub(super) straight: Square<L>,
    /// The same for a step across, where that differs from a step down.
    across: Square<L>,
    pub(super) diagonal: Square<L>,
    /// `FAR` for a wall and 0 for an open cell, so that a maximum with it blocks the walls.
    pub(super) walls: Square<L>,
}

impl<L: Lane> Terrain<L> {
    /// Reads the window whose top left cell is `corner`.
    #[inline(always)]
    pub(super) fn load(&mut self, steps: &Steps<L>, corner: Pos) -> Features {
        let open = steps.grid.bits().square(corner.row, corner.col);
        let open_cells = open.iter().map(|row| row.count_ones()).sum();
        let has_walls = open_cells < (SIDE * SIDE) as u32;
        let diagonals = steps.rules.diagonals();
        let minds_corners = diagonals.minds_corners();
        let features = Features {
            diagonals: if minds_corners && !has_walls { Diagonals::Any } else { diagonals },
            payer: steps.payer,
            is_spaced: L::IS_REAL && steps.rules.is_spaced(),
            reads_walls: has_walls && (minds_corners || steps.payer == Payer::Near),
            open_cells,
        };

        let priced =
            if features.is_spaced { 3 } else { 1 + usize::from(diagonals != Diagonals::None) };
        let [down, across, diagonal] = steps.lengths;
        let squares = [&mut self.straight, &mut self.diagonal, &mut self.across];
        let squares = squares.into_iter().zip([down, diagonal, across]).take(priced);
        match steps.costs {
            Some(CostTable::Reals(costs)) if L::IS_REAL => {
                set_prices(squares, &gather(costs, steps.grid, corner), real_price);
            }
            Some(CostTable::Bytes(costs)) => {
                let price = |length: L, cost: u8| length.price(cost.into());
                set_prices(squares, &gather(costs, steps.grid, corner), price);
            }
            Some(CostTable::Words(costs)) => {
                set_prices(squares, &gather(costs, steps.grid, corner), L::price);
            }
            _ => set_prices(squares, &[[(); SIDE]; SIDE], |length, ()| length),
        }
        if has_walls {
            let is_open = spread(open);
            for (wall, &is_open) in
                self.walls.as_flattened_mut().iter_mut().zip(is_open.as_flattened())
            {
                *wall = if is_open == 0 { L::FAR } else { L::default() };
            }
            let squares = [&mut self.straight, &mut self.diagonal, &mut self.across];
            for prices in squares.into_iter().take(priced) {
                for (price, &wall) in
                    prices.as_flattened_mut().iter_mut().zip(self.walls.as_flattened())
                {
                    let sum = *price + wall;
                    *price = if sum < L::FAR { sum } else { L::FAR };
                }
            }
        }
        features
    }

    #[inline(always)]
    pub(super) fn transpose(&self, vectors: impl Vectors<L>, features: Features, to: &mut Self) {
        let parts = [
            (
                if features.is_spaced { &self.across } else { &self.straight },
                &mut to.straight,
                true,
            ),
            (&self.diagonal, &mut to.diagonal, features.diagonals != Diagonals::None),
            (&self.walls, &mut to.walls, features.reads_walls),
        ];
        for (from, to, is_read) in parts {
            if is_read {
                vectors.transpose(from, to);
            }
        }
    }
}

/// A window's costs. Cells outside the grid get some cost or other, and are walls anyway.
#[inline(always)]
fn gather<T: Copy + Default>(costs: &[T], grid: &Grid, corner: Pos) -> Square<T> {
    let mut square = [[T::default(); SIDE]; SIDE];
    let mut first = corner.row * grid.cols() + corner.col;
    for row in &mut square {
        let rest = costs.get(first..).unwrap_or_default();
        match rest.first_chunk() {
            Some(costs) => *row = *costs,
            None => copy_the_last(rest, row),
        }
        first += grid.cols();
    }
    square
}

#[cold]
#[inline(never)]
fn copy_the_last<T: Copy>(costs: &[T], row: &mut [T; SIDE]) {
    row[..costs.len()].copy_from_slice(costs);
}

/// Fills each square with the prices of steps of its length.
///
/// The compiler makes vectors of one long loop more surely than of a loop for each row.
#[inline(always)]
fn set_prices<'a, L: Lane + 'a, T: Copy>(
    squares: impl Iterator<Item = (&'a mut Square<L>, L)>,
    costs: &Square<T>,
    price: impl Fn(L, T) -> L,
) {
    for (prices, length) in squares {
        for (slot, &cost) in prices.as_flattened_mut().iter_mut().zip(costs.as_flattened()) {
            *slot = price(length, cost);
        }
    }
}

/// A byte for each bit, which is 0 only if the bit is.
#[inline(always)]
fn spread(rows: [u16; SIDE]) -> Square<u8> {
    let mut square = [[0; SIDE]; SIDE];
    for (bytes, row) in square.iter_mut().zip(rows) {
        for (eight, bits) in bytes.as_chunks_mut::<8>().0.iter_mut().zip(row.to_le_bytes()) {
            *eight = unpack(bits).to_le_bytes();
        }
    }
    square
}

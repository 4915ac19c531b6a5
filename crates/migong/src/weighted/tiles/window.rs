//! A tile with the next row and column, copied out to be settled.

use super::sweep::sweep;
use super::terrain::{Features, Terrain};
use super::vectors::{Axes, BOTH_AXES, LAST, SIDE, Square, Vectors};
use crate::weighted::labels::{Labels, TILE, copy_row, corner_of};
use crate::weighted::lane::Lane;
use crate::weighted::steps::Steps;
use crate::{Direction, Pos};

/// Each part is kept twice: as it lies on the grid, and transposed.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
pub(super) struct Window<L> {
    labels: [Square<L>; 2],
    terrain: [Terrain<L>; 2],
}

/// What settling a window took, and whether it lowered any label.
pub(super) struct Settling {
    pub(super) sweeps: u32,
    pub(super) has_changed: bool,
}

impl<L: Lane> Window<L> {
    pub(super) fn labels(&self) -> &Square<L> {
        &self.labels[0]
    }

    #[inline(always)]
    pub(super) fn load(&mut self, labels: &Labels<L>, tile: Pos) {
        load(labels, tile, &mut self.labels[0]);
    }

    #[inline(always)]
    pub(super) fn load_terrain(&mut self, steps: &Steps<L>, tile: Pos) -> Features {
        self.terrain[0].load(steps, corner_of(tile))
    }

    /// The top, bottom, left and right edges.
    #[inline(always)]
    pub(super) fn edges(&self) -> [[L; SIDE]; 4] {
        let labels = self.labels();
        let mut edges = [labels[0], labels[LAST], labels[0], labels[0]];
        for row in 0..SIDE {
            (edges[2][row], edges[3][row]) = (labels[row][0], labels[row][LAST]);
        }
        edges
    }

    /// Sweeps along each axis in turn until no step helps. Only the axes that are `due` lead away
    /// from new labels.
    ///
    /// A sweep leaves untried only the steps that turn back. Those that are diagonal the next sweep
    /// tries. A straight one ends where a single step would, and that is no dearer unless cells are
    /// oblong. So one sweep that changes nothing is enough.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        vectors: impl Vectors<L>,
        features: Features,
        mut due: Axes,
    ) -> Settling {
        let mut settling = Settling { sweeps: 0, has_changed: false };
        let (mut is_current, mut is_turned) = ([true, false], false);
        let again = if features.is_spaced { BOTH_AXES } else { 0 };
        let mut axis = usize::from(due & 1 == 0);
        loop {
            let [upright, turned] = &mut self.labels;
            let (labels, other) = if axis == 0 { (upright, turned) } else { (turned, upright) };
            if !is_current[axis] && (due != 0 || axis == 0) {
                vectors.transpose(other, labels);
                is_current[axis] = true;
            }
            if due == 0 && is_current[0] {
                return settling;
            }
            if axis == 1 && !is_turned {
                let [upright, turned] = &mut self.terrain;
                upright.transpose(vectors, features, turned);
                is_turned = true;
            }
            due &= !(1 << axis);
            settling.sweeps += 1;
            if sweep(vectors, labels, &self.terrain[axis], features) {
                due = again | 1 << (1 - axis);
                (is_current[1 - axis], settling.has_changed) = (false, true);
            }
            axis = 1 - axis;
        }
    }
}

/// The tiles that share the window of `tile`: itself, and those below, to the right, and both.
#[inline(always)]
pub(in crate::weighted) fn tiles_in(tile: Pos) -> [Pos; 4] {
    let next = |direction| tile.wrapping_step(direction);
    [tile, next(Direction::Down), next(Direction::Right), next(Direction::DownRight)]
}

/// Copies out the labels in the window of `tile`.
#[inline(always)]
pub(super) fn load<L: Lane>(labels: &Labels<L>, tile: Pos, square: &mut Square<L>) {
    let [own, below, right, corner] = tiles_in(tile);
    let (own, below, right) = (labels.tile(own), labels.tile(below), labels.tile(right));
    let width = labels.width;
    if let (Some(own), Some(right)) =
        (own.first_chunk::<{ TILE * TILE }>(), right.first_chunk::<{ TILE * TILE }>())
    {
        for row in 0..TILE {
            copy_row(&own[row * TILE..], &mut square[row], TILE);
            square[row][LAST] = right[row * TILE];
        }
    } else {
        square.fill([L::FAR; SIDE]);
        for ((row, own), right) in square.iter_mut().zip(own.chunks(width)).zip(right.chunks(width))
        {
            row[..width].copy_from_slice(own);
            row[LAST] = right[0];
        }
    }
    copy_row(below, &mut square[LAST], width);
    square[LAST][LAST] = labels.tile(corner)[0];
}

/// Writes the labels back. Of the three other tiles, it touches only those that have changed.
#[inline(always)]
pub(super) fn store<L: Lane>(
    square: &Square<L>,
    labels: &mut Labels<L>,
    tile: Pos,
    changed: [bool; 3],
) {
    let width = labels.width;
    for (stored, row) in labels.tile_mut(tile).chunks_exact_mut(width).zip(square) {
        copy_row(row, stored, width);
    }
    if changed[0] {
        copy_row(&square[LAST], labels.tile_mut(tile.wrapping_step(Direction::Down)), width);
    }
    if changed[1] {
        let right = labels.tile_mut(tile.wrapping_step(Direction::Right));
        for (stored, row) in right.chunks_exact_mut(TILE).zip(square) {
            stored[0] = row[LAST];
        }
    }
    if changed[2] {
        labels.tile_mut(tile.wrapping_step(Direction::DownRight))[0] = square[LAST][LAST];
    }
}

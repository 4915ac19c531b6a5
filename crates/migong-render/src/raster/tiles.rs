//! A grid as rectangles of colour.

use std::io;

use migong::{Grid, Pos};

use super::colour::{Colour, FLOOR, WALL};
use super::point::{Point, Size};
use crate::Scene;
use crate::floor_plan::FloorPlan;

/// Small mazes are enlarged to about this many pixels a side.
const COMFORTABLE_SIDE: usize = 960;
/// Cells shrink towards one pixel rather than make a picture wider than this.
const LARGE_SIDE: usize = 4200;
const LARGEST_CELL: usize = 64;

/// How many pixels a cell and a thin wall take.
#[derive(Clone, Copy)]
pub(crate) struct Spacing {
    pub(crate) cell: usize,
    /// 0 if the grid has no thin walls.
    pub(crate) wall: usize,
}

impl Spacing {
    /// With cells `pitch` pixels apart, or as near to that as leaves a pixel for everything.
    pub(crate) fn new(grid: &Grid, pitch: usize) -> Self {
        let wall = if grid.has_thin_walls() { pitch.div_ceil(10).max(1) } else { 0 };
        Self { cell: pitch.saturating_sub(wall).max(1), wall }
    }

    fn of(grid: &Grid) -> Self {
        let side = grid.rows().max(grid.cols());
        let legible = if grid.has_thin_walls() { 6 } else { 4 };
        let pitch = (COMFORTABLE_SIDE / side).clamp((LARGE_SIDE / side).min(legible), LARGEST_CELL);
        Self::new(grid, pitch)
    }

    pub(crate) fn pitch(self) -> usize {
        self.cell + self.wall
    }

    pub(crate) fn centre(self, cell: Pos) -> Point {
        let middle = |index| (index * self.pitch() + self.wall) as f64 + self.cell as f64 / 2.0;
        Point::new(middle(cell.col), middle(cell.row))
    }

    /// The first pixel of a row or column of tiles. Thin walls are the even ones.
    pub(crate) fn edge(self, tile: usize) -> usize {
        match self.wall {
            0 => tile * self.cell,
            wall => tile / 2 * self.pitch() + tile % 2 * wall,
        }
    }
}

/// One tile for each cell, thin wall and post.
pub(super) struct Tiles<'a> {
    blocks: Grid,
    plan: FloorPlan,
    pub(super) spacing: Spacing,
    shade: Option<Box<dyn Fn(Pos) -> Colour + 'a>>,
}

impl<'a> Tiles<'a> {
    pub(super) fn of(scene: &Scene) -> io::Result<Self> {
        let plan = scene.floor_plan();
        let walls = plan.walls(scene.grid).map_err(io::Error::other)?;
        Ok(Self { blocks: walls.to_blocks(), plan, spacing: Spacing::of(&walls), shade: None })
    }

    /// Colours each open cell, which is otherwise plain floor.
    pub(super) fn shaded(self, shade: impl Fn(Pos) -> Colour + 'a) -> Self {
        Self { shade: Some(Box::new(shade)), ..self }
    }

    pub(super) fn rows(&self) -> usize {
        self.blocks.rows()
    }

    pub(super) fn size(&self) -> Size {
        (self.spacing.edge(self.blocks.cols()), self.spacing.edge(self.rows()))
    }

    /// The colours of one row of tiles.
    pub(super) fn row(&self, row: usize) -> Vec<Colour> {
        let mut colours = vec![WALL; self.blocks.cols()];
        for (colours, word) in colours.chunks_mut(64).zip(self.blocks.row_bits(row)) {
            for (bit, colour) in colours.iter_mut().enumerate() {
                *colour = [WALL, FLOOR][(word >> bit & 1) as usize];
            }
        }
        if let Some(shade) = &self.shade {
            for (col, colour) in colours.iter_mut().enumerate().filter(|(_, at)| **at == FLOOR) {
                *colour = self.cell_at(row, col).map_or(FLOOR, shade);
            }
        }
        colours
    }

    /// The cell of a tile. A doorway belongs to the cell above it or left of it, if there is one.
    fn cell_at(&self, row: usize, col: usize) -> Option<Pos> {
        self.plan.cell_at(match self.spacing.wall {
            0 => Pos::new(row, col),
            _ => Pos::new(row.saturating_sub(1) / 2, col.saturating_sub(1) / 2),
        })
    }
}

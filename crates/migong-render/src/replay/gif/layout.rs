//! Where the maze's cells and walls fall in the picture.

use std::ops::Range;

use migong::{Grid, Pos};

use crate::floor_plan::FloorPlan;
use crate::raster::point::Point;
use crate::raster::tiles::Spacing;

pub(super) const MARGIN: usize = 20;
const HEADER: usize = 52;
/// The room for the names of levels.
const CAPTION: usize = 20;
pub(super) const FOOTER: usize = 58;
const LEAST_WIDTH: usize = 560;

/// The room that a maze fills, and the room that it may take to keep a pixel for each cell.
const USUAL_ROOM: [usize; 2] = [760, 480];
const MOST_ROOM: usize = 1200;
const LARGEST_CELL: usize = 56;
/// Cells this wide have lines between them, unless they have thin walls.
const LEAST_RULED_CELL: usize = 12;

pub(super) struct Layout {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) plan: FloorPlan,
    pub(super) spacing: Spacing,
    /// The maze's columns and rows of pixels.
    pub(super) maze: [Range<usize>; 2],
    /// How many of the spacing's pixels, along a side, share one of the picture's.
    shrink: usize,
}

impl Layout {
    /// `grid` has the walls as they lie on the `plan`.
    pub(super) fn new(grid: &Grid, plan: FloorPlan) -> Self {
        let cells = [grid.cols(), grid.rows()];
        let longest = cells[0].max(cells[1]);
        let fitting = (USUAL_ROOM[0] / cells[0]).min(USUAL_ROOM[1] / cells[1]);
        let spacing = Spacing::new(grid, fitting.clamp((MOST_ROOM / longest).min(3), LARGEST_CELL));
        let shrink = (longest * spacing.pitch()).div_ceil(MOST_ROOM);
        let size = cells.map(|count| (count * spacing.pitch() + spacing.wall).div_ceil(shrink));
        let width = (size[0] + 2 * MARGIN).max(LEAST_WIDTH);
        let (left, top) =
            ((width - size[0]) / 2, HEADER + CAPTION * usize::from(plan.levels() > 1));
        let maze = [left..left + size[0], top..top + size[1]];
        Self { width, height: maze[1].end + FOOTER, plan, spacing, maze, shrink }
    }

    /// The columns and rows of pixels that take a cell's colour. They reach halfway under thin
    /// walls, so that a missing wall leaves no line.
    pub(super) fn cell(&self, cell: Pos) -> [Range<usize>; 2] {
        let (spot, Spacing { cell, wall }) = (self.plan.spot(cell), self.spacing);
        let line = usize::from(wall == 0 && cell >= LEAST_RULED_CELL);
        let edge = |index: usize| index * (cell + wall) + wall / 2;
        let span = |axis, index| self.pixels(axis, edge(index) + line..edge(index + 1));
        [span(0, spot.col), span(1, spot.row)]
    }

    /// Cells that share a pixel have the same centre.
    pub(super) fn centre(&self, cell: Pos) -> Point {
        let Point { x, y } = self.spacing.centre(self.plan.spot(cell));
        let shrunk = |at: f64| match self.shrink {
            1 => at,
            shrink => (at as usize / shrink) as f64 + 0.5,
        };
        Point::new(self.maze[0].start as f64 + shrunk(x), self.maze[1].start as f64 + shrunk(y))
    }

    /// For each pixel of the picture, how many quarters of it are wall.
    pub(super) fn walls(&self, grid: &Grid) -> Vec<u8> {
        let (blocks, edge) = (grid.to_blocks(), |block| self.spacing.edge(block));
        let span = |axis, block: usize| self.pixels(axis, edge(block)..edge(block + 1));
        let mut counts = vec![(0_u32, 0_u32); self.width * self.height];
        for block in blocks.cells() {
            for y in span(1, block.row) {
                for (walls, all) in &mut counts[y * self.width..][span(0, block.col)] {
                    *walls += u32::from(!blocks.is_open(block));
                    *all += 1;
                }
            }
        }
        counts.into_iter().map(|(walls, all)| (4 * walls / all.max(1)) as u8).collect()
    }

    /// The picture's pixels that show this `span` of the spacing's.
    fn pixels(&self, axis: usize, span: Range<usize>) -> Range<usize> {
        let origin = self.maze[axis].start;
        origin + span.start / self.shrink..origin + span.end.div_ceil(self.shrink)
    }
}

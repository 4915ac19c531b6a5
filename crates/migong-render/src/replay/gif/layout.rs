//! Where the maze's cells and walls fall in the picture.

use std::ops::Range;

use migong::{Grid, Pos};

use super::canvas::FULL;
use crate::floor_plan::FloorPlan;

pub(super) const MARGIN: usize = 20;
const HEADER: usize = 52;
/// The room for the names of levels.
pub(super) const CAPTION: usize = 20;
pub(super) const FOOTER: usize = 58;
const LEAST_WIDTH: usize = 560;

/// The room that a maze fills, and the room that it may take to keep a pixel for each cell.
const USUAL_ROOM: [usize; 2] = [760, 480];
const MOST_ROOM: usize = 1200;
const LARGEST_CELL: usize = 56;

pub(super) struct Layout {
    pub(super) width: usize,
    pub(super) height: usize,
    /// The pixels from one cell to the next, or 1 if several cells share a pixel.
    pub(super) pitch: usize,
    pub(super) plan: FloorPlan,
    cells_a_pixel: usize,
    /// The pixels of each `pitch` that a thin wall, or a line of the grid, takes.
    seam: usize,
    has_thin_walls: bool,
    origin: [usize; 2],
    size: [usize; 2],
}

impl Layout {
    /// `grid` has the walls as they lie on the `plan`.
    pub(super) fn new(grid: &Grid, plan: FloorPlan) -> Self {
        let cells = [grid.cols(), grid.rows()];
        let longest = cells[0].max(cells[1]);
        let fitting = (USUAL_ROOM[0] / cells[0]).min(USUAL_ROOM[1] / cells[1]);
        let pitch = fitting.clamp((MOST_ROOM / longest).clamp(1, 3), LARGEST_CELL);
        let has_thin_walls = grid.has_thin_walls();
        let seam = if has_thin_walls {
            (pitch / 8).max(1).min(pitch - 1)
        } else {
            usize::from(pitch >= 12)
        };
        let cells_a_pixel = longest.div_ceil(MOST_ROOM);
        let size = cells.map(|count| count.div_ceil(cells_a_pixel) * pitch + seam);
        let width = (size[0] + 2 * MARGIN).max(LEAST_WIDTH);
        let top = HEADER + if plan.levels() > 1 { CAPTION } else { 0 };
        let (height, origin) = (top + size[1] + FOOTER, [(width - size[0]) / 2, top]);
        Self { width, height, pitch, plan, cells_a_pixel, seam, has_thin_walls, origin, size }
    }

    /// The maze's columns and rows of pixels.
    pub(super) fn maze(&self) -> [Range<usize>; 2] {
        [0, 1].map(|axis| self.origin[axis]..self.origin[axis] + self.size[axis])
    }

    /// The columns and rows of pixels that take a cell's colour. They reach halfway under thin
    /// walls, so that a missing wall leaves no line.
    pub(super) fn cell(&self, cell: Pos) -> [Range<usize>; 2] {
        let after = self.seam / 2;
        let before = if self.has_thin_walls { self.seam - after } else { 0 };
        self.insides(cell).map(|span| span.start - before..span.end + after)
    }

    pub(super) fn centre(&self, cell: Pos) -> [f64; 2] {
        self.insides(cell).map(|span| (span.start + span.end) as f64 / 2.0)
    }

    /// For each pixel of the picture, how much of it is wall.
    pub(super) fn wall_coverage(&self, grid: &Grid) -> Vec<u8> {
        let blocks = grid.to_blocks();
        let span = |axis, block: usize| match (grid.has_thin_walls(), block % 2) {
            (true, 0) => self.before(axis, block / 2),
            (true, _) => self.inside(axis, block / 2),
            (false, _) => self.start(axis, block)..self.inside(axis, block).end + self.seam,
        };
        let mut counts = vec![(0u32, 0u32); self.width * self.height];
        for block in blocks.cells() {
            for y in span(1, block.row) {
                for (walls, all) in &mut counts[y * self.width..][span(0, block.col)] {
                    *walls += u32::from(!blocks.is_open(block));
                    *all += 1;
                }
            }
        }
        // A line of the grid belongs to the cells on both sides, and a wall on either claims it.
        let shares_seams = self.seam > 0 && !grid.has_thin_walls();
        let coverage = |(walls, all): (u32, u32)| match walls {
            0 => 0,
            _ if shares_seams => FULL,
            _ => (walls * u32::from(FULL) / all) as u8,
        };
        counts.into_iter().map(coverage).collect()
    }

    fn insides(&self, cell: Pos) -> [Range<usize>; 2] {
        let spot = self.plan.spot(cell);
        [self.inside(0, spot.col), self.inside(1, spot.row)]
    }

    fn start(&self, axis: usize, cell: usize) -> usize {
        self.origin[axis] + cell / self.cells_a_pixel * self.pitch
    }

    fn before(&self, axis: usize, cell: usize) -> Range<usize> {
        self.start(axis, cell)..self.start(axis, cell) + self.seam.max(1)
    }

    fn inside(&self, axis: usize, cell: usize) -> Range<usize> {
        self.start(axis, cell) + self.seam..self.start(axis, cell) + self.pitch
    }
}

//! Where a ROS map lies in the world.

use migong::Pos;

/// Turns the cells of a ROS map into metres in the map's frame, and back.
///
/// The frame's origin is the map's bottom left corner, and y grows upward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) resolution: f64,
    pub(crate) origin: (f64, f64),
    pub(crate) yaw: f64,
}

impl Frame {
    /// The side of a cell, in metres.
    pub fn resolution(&self) -> f64 {
        self.resolution
    }

    /// The x and y of the centre of `cell`.
    pub fn to_metres(&self, cell: Pos) -> (f64, f64) {
        self.point(cell.col as f64 + 0.5, self.rows as f64 - cell.row as f64 - 0.5)
    }

    /// The map's corners in metres, anticlockwise from its origin.
    pub(crate) fn corners(&self) -> [(f64, f64); 4] {
        [(0, 0), (self.cols, 0), (self.cols, self.rows), (0, self.rows)]
            .map(|(right, up)| self.point(right as f64, up as f64))
    }

    /// The point that is so many cells to the `right` of the origin and `up` from it.
    pub(crate) fn point(&self, right: f64, up: f64) -> (f64, f64) {
        let (right, up) = (right * self.resolution, up * self.resolution);
        let (sin, cos) = self.yaw.sin_cos();
        (self.origin.0 + right * cos - up * sin, self.origin.1 + right * sin + up * cos)
    }

    /// The cell that holds the point, or `None` if it is off the map. A point on the line between
    /// two cells belongs to the one further from the origin.
    pub fn to_cell(&self, x: f64, y: f64) -> Option<Pos> {
        // Without this, 0.15 m at 0.05 m a cell would round down to cell 2.
        const ROUNDING: f64 = 1e-9;
        let (x, y) = (x - self.origin.0, y - self.origin.1);
        let (sin, cos) = self.yaw.sin_cos();
        let index = |metres: f64, count: usize| {
            let cells = metres / self.resolution + ROUNDING;
            (0.0..count as f64).contains(&cells).then_some(cells as usize)
        };
        let row = self.rows - 1 - index(y * cos - x * sin, self.rows)?;
        Some(Pos::new(row, index(x * cos + y * sin, self.cols)?))
    }
}

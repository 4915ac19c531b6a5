//! The grid that a body may use, kept up to date as the walls change.

use std::ops::Range;

use super::{with_clearance, with_footprint, with_inflation, with_radius};
use crate::pos::Bounds;
use crate::{Error, Grid, Pos};

/// How much room a walker needs.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Body {
    /// None.
    #[default]
    Point,
    /// As in [`with_radius`].
    Radius(f64),
    /// As in [`with_clearance`].
    Clearance(f64),
    /// As in [`with_footprint`].
    Footprint(usize),
}

/// The cells on which a [`Body`] has room, with any [inflation](with_inflation).
///
/// ```
/// use migong::{Body, BodyGrid, Grid, Pos};
///
/// let mut floor = Grid::new(100, 100)?;
/// let mut robot = BodyGrid::new(&floor, Body::Radius(2.0), Some(5.0))?;
/// floor.set_wall(Pos::new(50, 50), true);
/// robot.update(&floor)?;
/// assert_eq!([52, 53, 56].map(|col| robot.grid().cost(Pos::new(50, col))), [0, 6, 1]);
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct BodyGrid {
    body: Body,
    inflation: Option<f64>,
    grid: Grid,
    /// That of the floor which it was worked out from.
    revision: u64,
}

impl BodyGrid {
    /// Works out the whole of `floor`.
    ///
    /// # Errors
    ///
    /// As [`with_inflation`].
    pub fn new(floor: &Grid, body: Body, inflation: Option<f64>) -> Result<Self, Error> {
        let inflated = inflation.map(|reach| with_inflation(floor, reach)).transpose()?;
        let priced = inflated.as_ref().unwrap_or(floor);
        let grid = match body {
            Body::Point => priced.clone(),
            Body::Radius(radius) => with_radius(priced, radius)?,
            Body::Clearance(radius) => with_clearance(priced, radius)?,
            Body::Footprint(side) => with_footprint(priced, side)?,
        };
        Ok(Self { body, inflation, grid, revision: floor.revision() })
    }

    /// The grid to search. A field on it can be [updated](crate::DistanceField::update) too.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Catches up with `floor`. After a few edits, only their surroundings are worked out again.
    ///
    /// # Errors
    ///
    /// As [`BodyGrid::new`].
    pub fn update(&mut self, floor: &Grid) -> Result<(), Error> {
        let size = match self.body {
            Body::Point => 0.0,
            Body::Radius(radius) | Body::Clearance(radius) => radius,
            Body::Footprint(side) => side as f64,
        };
        let reach = size.max(self.inflation.unwrap_or(0.0)).min(Grid::MAX_SIDE as f64) as usize + 1;
        let Some(patches) = Patch::around_edits(floor, self.revision, reach) else {
            *self = Self::new(floor, self.body, self.inflation)?;
            return Ok(());
        };
        for patch in patches {
            // An edit changes the cells within reach, which depend on those within theirs.
            let (changed, read) = (patch.grown(reach, floor), patch.grown(2 * reach, floor));
            let costs = Vec::from_iter(read.cells().map(|cell| floor.real_cost(cell)));
            let part = Grid::from_real_costs(read.rows.len(), read.cols.len(), &costs)?;
            let part = Self::new(&part, self.body, self.inflation)?.grid;
            for cell in changed.cells() {
                let within = Pos::new(cell.row - read.rows.start, cell.col - read.cols.start);
                self.grid.copy_cell(cell, &part, within);
            }
        }
        self.revision = floor.revision();
        Ok(())
    }
}

struct Patch {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Patch {
    /// Rectangles that hold every edit, unless working the whole floor out would be as quick.
    fn around_edits(floor: &Grid, revision: u64, reach: usize) -> Option<Vec<Self>> {
        const ALWAYS_WORTH_IT: usize = 1 << 12;
        let square_of = |cell: &Pos| (cell.row / (4 * reach), cell.col / (4 * reach));
        let mut edited = Vec::from_iter(floor.edits_since(revision)?);
        edited.sort_unstable_by_key(square_of);
        let around = |cells| {
            let Bounds(low, high) = Bounds::around(cells);
            Self { rows: low.row..high.row + 1, cols: low.col..high.col + 1 }
        };
        let groups = edited.chunk_by(|one, other| square_of(one) == square_of(other));
        let patches = Vec::from_iter(groups.map(around));
        let read = patches.iter().map(|patch| patch.grown(2 * reach, floor));
        let work =
            read.fold(0, |work: usize, it| work.saturating_add(it.rows.len() * it.cols.len()));
        (work <= ALWAYS_WORTH_IT.max(floor.rows() * floor.cols() / 8)).then_some(patches)
    }

    fn grown(&self, by: usize, grid: &Grid) -> Self {
        let grown =
            |span: &Range<usize>, end: usize| span.start.saturating_sub(by)..end.min(span.end + by);
        Self { rows: grown(&self.rows, grid.rows()), cols: grown(&self.cols, grid.cols()) }
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        self.rows.clone().flat_map(|row| self.cols.clone().map(move |col| Pos::new(row, col)))
    }
}

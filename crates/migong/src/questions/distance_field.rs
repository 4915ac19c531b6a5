//! The distance of every cell.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::OnceLock;

use crate::weighted::{DistanceEngine, NO_BASIN};
use crate::{Cost, Error, FieldQuery, Grid, Path, Pos, Rules};

/// The cost of the shortest path between every cell and the nearest of some starts, or goals.
///
/// One field steers any number of agents to a goal:
///
/// ```
/// use migong::{Cost, DistanceField, Grid, Pos, Rules};
///
/// let grid = Grid::from_rows(&[".#.", "..."], |&symbol| symbol == b'#')?;
/// let field = DistanceField::to_goals(&grid, Rules::new(), &[Pos::new(0, 0)])?;
/// assert_eq!(field.farthest(), (Pos::new(0, 2), Cost::new(4, 0)));
///
/// let mut agent = Pos::new(0, 2);
/// while let Some(next) = field.next_step(agent) {
///     agent = next;
/// }
/// assert_eq!(agent, Pos::new(0, 0));
/// # Ok::<(), migong::Error>(())
/// ```
///
/// A field keeps a copy of the grid, so later changes to the grid do not reach it until it is
/// [updated](DistanceField::update). It also takes about 4 bytes for each cell in reach, or up to 8
/// with steps of √2 or real costs. Distances above a billion may take twice that.
#[derive(Clone)]
pub struct DistanceField {
    grid: Grid,
    /// That of the grid which was copied, unless the work on it was stopped.
    revision: Option<u64>,
    /// What was asked, but for the ends and the obstacles.
    query: FieldQuery<'static>,
    ends: Vec<Pos>,
    /// In reading order.
    obstacles: Vec<Pos>,
    distances: DistanceEngine,
    /// Whether the engine lists all that the last update changed.
    lists_changes: bool,
    farthest: OnceLock<Option<Pos>>,
    basins: OnceLock<Vec<u32>>,
}

impl DistanceField {
    /// The cost of going from the nearest of `starts` to each cell.
    ///
    /// # Errors
    ///
    /// - [`Error::OutsideGrid`], [`Error::InWall`] or [`Error::NoEnds`], for a bad end.
    /// - [`Error::Incompatible`], for diagonal steps on a grid with thin walls.
    pub fn from_starts(grid: &Grid, rules: Rules, starts: &[Pos]) -> Result<Self, Error> {
        Self::new(grid, &FieldQuery::from_starts(starts).rules(rules))
    }

    /// The cost of going from each cell to the nearest of `goals`.
    ///
    /// A step pays for the cell that it enters, so where cells have costs this differs from
    /// [`DistanceField::from_starts`].
    ///
    /// # Errors
    ///
    /// As [`DistanceField::from_starts`].
    pub fn to_goals(grid: &Grid, rules: Rules, goals: &[Pos]) -> Result<Self, Error> {
        Self::new(grid, &FieldQuery::to_goals(goals).rules(rules))
    }

    /// The field that `query` asks for.
    ///
    /// ```
    /// # use migong::{DistanceField, FieldQuery, Grid, Pos};
    /// let noise = [Pos::new(50, 50)];
    /// let earshot = FieldQuery::from_starts(&noise).max_cost(2.0);
    /// assert_eq!(DistanceField::new(&Grid::new(100, 100)?, &earshot)?.cells().count(), 13);
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - As [`DistanceField::from_starts`], and [`Error::OutsideGrid`] for an obstacle too.
    /// - [`Error::BadCostLimit`].
    /// - [`Error::Stopped`], if the query's cancel flag or stop test says so.
    pub fn new(grid: &Grid, query: &FieldQuery) -> Result<Self, Error> {
        let mut field = Self {
            grid: Grid::solid(1, 1)?,
            revision: None,
            query: FieldQuery::from_starts(&[]),
            ends: Vec::new(),
            obstacles: Vec::new(),
            distances: DistanceEngine::default(),
            lists_changes: false,
            farthest: OnceLock::new(),
            basins: OnceLock::new(),
        };
        field.rebuild(grid, query)?;
        Ok(field)
    }

    /// Becomes the field of another grid or query, in the memory that it already has.
    ///
    /// ```
    /// # use migong::{Cost, DistanceField, FieldQuery, Grid, Pos, Rules};
    /// let grid = Grid::new(9, 9)?;
    /// let mut field = DistanceField::to_goals(&grid, Rules::new(), &[Pos::new(0, 0)])?;
    /// field.rebuild(&grid, &FieldQuery::to_goals(&[Pos::new(8, 7)]))?;
    /// assert_eq!(field.distance(Pos::new(8, 8)), Some(Cost::new(1, 0)));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`DistanceField::new`]. After [`Error::Stopped`] no cell has a distance. Any other error
    /// leaves the field as it was.
    pub fn rebuild(&mut self, grid: &Grid, query: &FieldQuery) -> Result<(), Error> {
        query.check(grid)?;
        let FieldQuery { flow, rules, max_cost, .. } = *query;
        self.query = FieldQuery { flow, rules, max_cost, ..self.query };
        query.ends.clone_into(&mut self.ends);
        query.obstacles.clone_into(&mut self.obstacles);
        self.obstacles.sort_unstable();
        self.grid.clone_from(grid);
        self.grid.obstruct(query.obstacles, query.ends);
        self.forget();
        self.distances.measure_all(&self.grid, query)?;
        self.revision = Some(grid.revision());
        Ok(())
    }

    /// Becomes the field of the same query on `grid` as it is now.
    ///
    /// After a few edits to the grid that it was made from, it takes time in proportion to the
    /// distances that they change. If those are many, or the grid is another, it measures afresh.
    ///
    /// ```
    /// # use migong::{Cost, DistanceField, Grid, Pos, Rules};
    /// let mut grid = Grid::new(2, 3)?;
    /// let mut field = DistanceField::to_goals(&grid, Rules::new(), &[Pos::new(0, 0)])?;
    /// grid.set_wall(Pos::new(0, 1), true);
    /// field.update(&grid)?;
    /// assert_eq!(field.distance(Pos::new(0, 2)), Some(Cost::new(4, 0)));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`DistanceField::rebuild`], such as [`Error::InWall`] if an end has become a wall.
    pub fn update(&mut self, grid: &Grid) -> Result<(), Error> {
        self.update_until(grid, &|| false)
    }

    /// Like [`DistanceField::update`], but asks `should_stop` every few milliseconds.
    ///
    /// # Errors
    ///
    /// [`Error::Stopped`], or as [`DistanceField::update`].
    pub fn update_until(
        &mut self,
        grid: &Grid,
        should_stop: &(dyn Fn() -> bool + Sync + RefUnwindSafe),
    ) -> Result<(), Error> {
        let asked = self.query.stop_when(should_stop);
        let kept_as = |grid: &Grid| (asked.rules.has_real_costs(grid), grid.decimals());
        let revision = self.revision.filter(|_| kept_as(grid) == kept_as(&self.grid));
        let Some(edited) = revision.and_then(|revision| grid.edits_since(revision)) else {
            let (ends, obstacles) = (self.ends.clone(), self.obstacles.clone());
            return self.rebuild(grid, &FieldQuery { ends: &ends, obstacles: &obstacles, ..asked });
        };
        let is_end = |cell: Pos| self.distances.is_source(cell);
        if let Some(end) = edited.clone().find(|&cell| !grid.is_open(cell) && is_end(cell)) {
            return Err(Error::InWall(end));
        }
        for cell in edited.clone() {
            self.grid.copy_cell(cell, grid, cell);
            if self.obstacles.binary_search(&cell).is_ok() && !is_end(cell) {
                self.grid.set_wall(cell, true);
            }
        }
        // The copy's costs may have changed form along the way, and its labels would not match.
        let is_alike = kept_as(grid) == kept_as(&self.grid);
        self.forget();
        let query = FieldQuery { ends: &self.ends, ..asked };
        let mend = || self.distances.mend(&self.grid, &query, edited, &mut { query.meter });
        match is_alike.then(mend).flatten() {
            Some(lists_changes) => self.lists_changes = lists_changes,
            None => self.distances.measure_all(&self.grid, &query)?,
        }
        self.revision = Some(grid.revision());
        Ok(())
    }

    /// The cells whose distances the last [update](Self::update) may have changed, each with its
    /// distance as [`DistanceField::copy_rows`] gives it. It is `None` if any cell may have changed.
    pub fn changes(&self) -> Option<impl Iterator<Item = (Pos, f64)>> {
        let cells = self.lists_changes.then(|| self.distances.mended())?;
        Some(cells.iter().map(|&cell| (cell, self.distances.get_float(cell))))
    }

    /// Drops all that is known of the distances, which are about to change.
    fn forget(&mut self) {
        (self.revision, self.lists_changes, self.farthest, self.basins) = Default::default();
    }

    /// Whether the last work ran to its end. A stop test may also have left it by a panic.
    fn is_whole(&self) -> bool {
        self.revision.is_some()
    }

    /// The grid as it was when the field was made or updated, with the query's obstacles as walls.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The cell's distance, or `None` if it is a wall, out of reach or outside the grid.
    #[inline]
    pub fn distance(&self, cell: Pos) -> Option<Cost> {
        (self.is_whole() && self.grid.contains(cell)).then(|| self.distances.get(cell))?
    }

    /// The next cell on a shortest path to a goal, or on the way back to a start.
    ///
    /// Of several such cells it is the first in the rules' order. It is `None` at a goal or a
    /// start, and for a cell that has no distance.
    pub fn next_step(&self, cell: Pos) -> Option<Pos> {
        self.distance(cell)?;
        cell.step(self.distances.first_step(&self.grid, cell)?)
    }

    /// A shortest path from the nearest start to `cell`, or from `cell` to the nearest goal.
    ///
    /// It takes time in proportion to its length. Where steps differ in cost, it goes straight on a
    /// tie. It is `None` for a cell that has no distance.
    ///
    /// ```
    /// # use migong::{DistanceField, Grid, Pos, Rules};
    /// let field = DistanceField::to_goals(&Grid::new(2, 3)?, Rules::new(), &[Pos::new(1, 2)])?;
    /// assert_eq!(field.path(Pos::new(0, 0)).unwrap().letters().as_deref(), Some("DRR"));
    /// # Ok::<(), migong::Error>(())
    /// ```
    pub fn path(&self, cell: Pos) -> Option<Path> {
        self.distance(cell).map(|_| self.distances.path_of(&self.grid, cell))
    }

    /// The place among the query's ends of the one that the cell's [path](Self::path) reaches.
    ///
    /// With several ends, the first call works it out for every cell, and keeps 4 bytes for each.
    ///
    /// ```
    /// # use migong::{DistanceField, Grid, Pos, Rules};
    /// let wells = [Pos::new(0, 0), Pos::new(0, 9)];
    /// let field = DistanceField::to_goals(&Grid::new(1, 10)?, Rules::new(), &wells)?;
    /// assert_eq!(field.nearest(Pos::new(0, 6)), Some(1));
    /// # Ok::<(), migong::Error>(())
    /// ```
    #[inline]
    pub fn nearest(&self, cell: Pos) -> Option<usize> {
        if self.ends.len() == 1 || !self.is_whole() || !self.grid.contains(cell) {
            return self.distance(cell).map(|_| 0);
        }
        end_of(self.basins()[cell.row * self.grid.cols() + cell.col])
    }

    /// [`DistanceField::nearest`] for every cell, in reading order.
    pub fn nearest_of_all(&self) -> impl Iterator<Item = Option<usize>> {
        self.basins().iter().map(|&basin| end_of(basin))
    }

    fn basins(&self) -> &[u32] {
        self.basins.get_or_init(|| match self.is_whole() {
            true => self.distances.basins(&self.grid, &self.ends),
            false => vec![NO_BASIN; self.grid.rows() * self.grid.cols()],
        })
    }

    /// Every cell that has a distance, in no particular order. The other cells take no time.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cost)> {
        self.is_whole().then(|| self.distances.reached()).into_iter().flatten()
    }

    /// Fills `distances` with whole rows from `first_row` on, as floats. A cell that has no
    /// distance gets infinity. This is the fast way to read a big field, best with a few dozen
    /// rows or more at a time.
    ///
    /// A distance with √2 in it may differ from [`Cost::to_f64`] in its last digit.
    ///
    /// ```
    /// # use migong::{DistanceField, Grid, Pos, Rules};
    /// let grid = Grid::from_costs(2, 2, &[1u8, 0, 5, 2])?;
    /// let mut distances = [0.0; 4];
    /// DistanceField::from_starts(&grid, Rules::new(), &[Pos::new(0, 0)])?.copy_rows(0, &mut distances);
    /// assert_eq!(distances, [0.0, f64::INFINITY, 5.0, 7.0]);
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Panics
    ///
    /// Unless `distances` is as long as some rows of the grid from `first_row` on.
    pub fn copy_rows(&self, first_row: usize, distances: &mut [f64]) {
        let (values, cols) = (distances.len(), self.grid.cols());
        let fits = values.is_multiple_of(cols) && first_row + values / cols <= self.grid.rows();
        assert!(fits, "{values} values are not whole rows of the field from row {first_row}");
        if !self.is_whole() {
            return distances.fill(f64::INFINITY);
        }
        self.distances.copy_rows(&self.grid, first_row, distances);
    }

    /// The cell with the greatest distance, and that distance. Ties go by reading order.
    pub fn farthest(&self) -> (Pos, Cost) {
        let cell =
            self.farthest.get_or_init(|| self.is_whole().then(|| self.distances.farthest())?);
        cell.and_then(|cell| Some((cell, self.distance(cell)?))).unwrap_or_default()
    }
}

impl fmt::Debug for DistanceField {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("DistanceField").field("farthest", &self.farthest()).finish_non_exhaustive()
    }
}

#[inline]
fn end_of(basin: u32) -> Option<usize> {
    (basin != NO_BASIN).then_some(basin as usize)
}

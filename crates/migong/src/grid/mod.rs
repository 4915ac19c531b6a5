//! The maze itself.

mod bulk;
mod census;
mod cost_table;
mod costs;
mod journal;
#[cfg(test)]
mod tests;
mod thin_walls;

use std::sync::{Arc, OnceLock};
use std::{fmt, iter};

use crate::bits::Bits;
use crate::{Error, Pos};
pub(crate) use census::Census;
pub(crate) use cost_table::CostTable;

/// A rectangle of cells, each open or a wall, packed one bit a cell.
///
/// Everything outside counts as wall. A search never changes a grid, so threads can share one.
/// Setting a cell takes constant time, and nothing has to be rebuilt afterwards.
///
/// ```
/// use migong::{Grid, Pos, shortest_path};
///
/// let mut grid = Grid::new(1, 3)?;
/// let (left, right) = (Pos::new(0, 0), Pos::new(0, 2));
/// assert!(shortest_path(&grid, left, right)?.is_some());
///
/// grid.set_wall(Pos::new(0, 1), true);
/// assert!(shortest_path(&grid, left, right)?.is_none());
/// # Ok::<(), migong::Error>(())
/// ```
///
/// A grid made by [`Grid::with_thin_walls`] also has walls *between* its cells, as a micromouse
/// maze does. Positions and steps still count cells.
pub struct Grid {
    rows: usize,
    cols: usize,
    /// With thin walls, cell (r, c) is bit (2r + 1, 2c + 1), and the bits beside it are its walls.
    bits: Bits,
    thin_walls: bool,
    /// Clones share it, so a distance field can keep its grid for a bit a cell.
    costs: Option<Arc<cost_table::Costs>>,
    census: OnceLock<Census>,
    revision: OnceLock<u64>,
    /// Each cell that has lately been edited, after the revision just before, or 0 if there was none.
    journal: Vec<(u64, Pos)>,
}

impl Grid {
    /// The most cells that a grid may have: 2 billion. With thin walls, the walls and posts count as cells.
    pub const MAX_CELLS: usize = crate::error::MAX_CELLS;

    /// The most rows, and the most columns, that a grid may have: 2²⁴.
    pub const MAX_SIDE: usize = crate::error::MAX_SIDE;

    /// A grid with every cell open.
    ///
    /// # Errors
    ///
    /// As [`Grid::check_size`].
    pub fn new(rows: usize, cols: usize) -> Result<Self, Error> {
        let mut grid = Self::solid(rows, cols)?;
        (0..rows).for_each(|row| grid.set_row_bits(row, iter::repeat(u64::MAX)));
        Ok(grid)
    }

    /// A grid in which every cell is a wall.
    ///
    /// # Errors
    ///
    /// As [`Grid::check_size`].
    pub fn solid(rows: usize, cols: usize) -> Result<Self, Error> {
        Self::check_size(rows, cols)?;
        Ok(Self::from_bits(Bits::zeros(rows, cols)))
    }

    /// A grid whose walls are the cells for which `is_wall` is true, asked in reading order.
    ///
    /// # Errors
    ///
    /// As [`Grid::check_size`].
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut is_wall: impl FnMut(Pos) -> bool,
    ) -> Result<Self, Error> {
        let mut grid = Self::solid(rows, cols)?;
        for row in 0..rows {
            let words = (0..cols).step_by(64).map(|first| {
                (first..cols.min(first + 64)).fold(0, |word, col| {
                    word | u64::from(!is_wall(Pos::new(row, col))) << (col % 64)
                })
            });
            grid.set_row_bits(row, words);
        }
        Ok(grid)
    }

    /// A grid from your own rows: arrays, vectors or strings.
    ///
    /// ```
    /// # use migong::{Grid, Pos};
    /// let grid = Grid::from_rows(&["..#", "#.."], |&symbol| symbol == b'#')?;
    /// assert!(!grid.is_open(Pos::new(0, 2)));
    /// # Ok::<(), migong::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::UnequalRows`], or as [`Grid::check_size`].
    pub fn from_rows<T>(
        rows: &[impl AsRef<[T]>],
        mut is_wall: impl FnMut(&T) -> bool,
    ) -> Result<Self, Error> {
        let expected = rows.first().map_or(0, |first| first.as_ref().len());
        let mut lengths = rows.iter().map(|cells| cells.as_ref().len()).enumerate();
        if let Some((row, cols)) = lengths.find(|&(_, cols)| cols != expected) {
            return Err(Error::UnequalRows { row, cols, expected });
        }
        Self::from_fn(rows.len(), expected, |cell| is_wall(&rows[cell.row].as_ref()[cell.col]))
    }

    /// Whether a grid of this size is allowed. It allocates nothing.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyGrid`] or [`Error::TooLarge`].
    pub fn check_size(rows: usize, cols: usize) -> Result<(), Error> {
        if rows == 0 || cols == 0 {
            Err(Error::EmptyGrid)
        } else if rows.max(cols) > Self::MAX_SIDE || rows.saturating_mul(cols) > Self::MAX_CELLS {
            Err(Error::TooLarge { rows, cols })
        } else {
            Ok(())
        }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `cell` lies inside the grid.
    #[inline]
    pub fn contains(&self, cell: Pos) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// Every cell, open or not, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Pos::new(row, col)))
    }

    /// Whether `cell` is inside the grid and not a wall.
    #[inline]
    pub fn is_open(&self, cell: Pos) -> bool {
        self.contains(cell) && self.is_open_block(self.block_of(cell))
    }

    /// Makes `cell` a wall, or opens it at the cost that it had before.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the grid.
    #[inline]
    pub fn set_wall(&mut self, cell: Pos, wall: bool) {
        self.assert_contains(cell);
        self.set_cell(cell, !wall, None);
    }

    /// A row, 64 cells a word: bit `c % 64` of word `c / 64` is 1 if column `c` is open.
    pub fn row_bits(&self, row: usize) -> impl Iterator<Item = u64> {
        let gathered = move |word: usize| {
            let is_open = |bit| self.is_open(Pos::new(row, word * 64 + bit));
            (0..64).fold(0, |bits, bit| bits | u64::from(is_open(bit)) << bit)
        };
        let words = self.bits.row(row);
        (0..self.cols.div_ceil(64))
            .map(move |word| if self.thin_walls { gathered(word) } else { words[word] })
    }

    /// Replaces a row with words like those of [`Grid::row_bits`]. This is the fast way to load a
    /// big grid. Missing words are walls, and bits past the last column are ignored.
    ///
    /// # Panics
    ///
    /// If `row` is outside the grid, or the grid has thin walls.
    pub fn set_row_bits(&mut self, row: usize, words: impl IntoIterator<Item = u64>) {
        self.assert_contains(Pos::new(row, 0));
        assert!(!self.thin_walls, "a grid with thin walls is set one cell at a time");
        self.forget_edits();
        self.census.take();
        self.bits.set_row(row, words);
    }

    pub(crate) fn from_bits(bits: Bits) -> Self {
        let (rows, cols) = (bits.rows(), bits.cols());
        Self {
            rows,
            cols,
            bits,
            thin_walls: false,
            costs: None,
            census: OnceLock::new(),
            revision: OnceLock::new(),
            journal: Vec::new(),
        }
    }

    /// The bits of [`Grid::to_blocks`].
    pub(crate) fn bits(&self) -> &Bits {
        &self.bits
    }

    /// Makes walls of `obstacles`, but for the open cells `spared`.
    pub(crate) fn obstruct(&mut self, obstacles: &[Pos], spared: &[Pos]) {
        if !obstacles.is_empty() {
            obstacles.iter().for_each(|&cell| self.set_wall(cell, true));
            spared.iter().for_each(|&cell| self.set_wall(cell, false));
        }
    }

    /// Refuses a list of starts or goals that is empty, or holds a cell that is not open.
    pub(crate) fn check_ends(&self, ends: &[Pos]) -> Result<(), Error> {
        match ends.iter().find(|&&end| !self.is_open(end)) {
            Some(&end) if self.contains(end) => Err(Error::InWall(end)),
            Some(&end) => Err(Error::OutsideGrid(end)),
            None if ends.is_empty() => Err(Error::NoEnds),
            None => Ok(()),
        }
    }

    /// Refuses a list that holds a cell outside the grid.
    pub(crate) fn check_inside(&self, cells: &[Pos]) -> Result<(), Error> {
        let outside = cells.iter().find(|&&cell| !self.contains(cell));
        outside.map_or(Ok(()), |&cell| Err(Error::OutsideGrid(cell)))
    }

    #[inline]
    fn is_open_block(&self, block: Pos) -> bool {
        self.bits.get(block.row, block.col)
    }

    #[inline]
    #[track_caller]
    fn assert_contains(&self, cell: Pos) {
        assert!(self.contains(cell), "{cell} is outside the {} x {} grid", self.rows, self.cols);
    }
}

impl Clone for Grid {
    fn clone(&self) -> Self {
        Self {
            bits: self.bits.clone(),
            costs: self.costs.clone(),
            census: self.census.clone(),
            revision: self.revision().into(),
            journal: self.journal.clone(),
            ..*self
        }
    }

    /// Uses this grid's memory again.
    fn clone_from(&mut self, source: &Self) {
        (self.rows, self.cols, self.thin_walls) = (source.rows, source.cols, source.thin_walls);
        self.bits.copy_from(&source.bits);
        self.share_costs(Some(source));
        self.revision = source.revision().into();
        self.journal.clear();
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let same_costs = || self.cells().all(|cell| self.real_cost(cell) == other.real_cost(cell));
        self.thin_walls == other.thin_walls
            && self.bits == other.bits
            && (!self.has_costs() && !other.has_costs() || same_costs())
    }
}

impl Eq for Grid {}

/// Shows the size and, unless the grid is big, its walls as `#`.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const MOST_SHOWN: usize = 200;
        write!(f, "Grid {} x {}", self.rows, self.cols)?;
        let bits = &self.bits;
        if bits.rows().max(bits.cols()) <= MOST_SHOWN {
            for row in 0..bits.rows() {
                let symbol = |col| if bits.get(row, col) { '.' } else { '#' };
                write!(f, "\n{}", (0..bits.cols()).map(symbol).collect::<String>())?;
            }
        }
        Ok(())
    }
}

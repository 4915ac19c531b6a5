//! New mazes.
//!
//! Every kind but obstacles carves a tree on a lattice of rooms. The lattice's lines then pass one
//! at a time through `loops` and `border`, so Eller's algorithm never has to hold the whole maze.

mod border;
mod carve;
mod dice;
mod eller;
mod lattice;
mod loops;
mod obstacles;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::bits::Bits;
use crate::{Error, Grid, Pos};
use border::Border;
use dice::Dice;
use eller::Eller;
use lattice::{Lattice, Line};
use loops::Loops;

/// The algorithm that makes a maze, which decides how it looks.
///
/// All but [`MazeKind::Obstacles`] make perfect mazes: one way joins any two open cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MazeKind {
    /// A depth-first walk: long, winding corridors and few dead ends.
    #[default]
    Backtracker,
    /// Joins rooms in random order: many short dead ends.
    Kruskal,
    /// Grows outwards from one room: short dead ends and a direct solution.
    Prim,
    /// Loop-erased random walks: every perfect maze is equally likely. One that is over 32 times as
    /// long as it is wide is made in sections, because the walks would take quadratic time.
    Wilson,
    /// Made a row at a time, in memory proportional to one row.
    Eller,
    /// Splits the area again and again: long, straight walls.
    Division,
    /// Single walls scattered over an open field.
    Obstacles,
}

/// Makes mazes that always have a solution. A seed gives the same maze on every machine.
///
/// ```
/// use migong::{Generator, MazeKind, shortest_path};
///
/// let generator = Generator::new(MazeKind::Kruskal, 21, 41).seed(7).loops(0.05);
/// let grid = generator.grid()?;
/// assert!(shortest_path(&grid, generator.start(), generator.goal())?.is_some());
/// # Ok::<(), migong::Error>(())
/// ```
///
/// Rooms lie at odd rows and columns, inside an outer wall with one opening at the top left and one
/// at the bottom right. An even size makes the bottom or right wall two cells thick. Obstacles, and
/// mazes under three cells a side, have no outer wall and run from corner to corner.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Generator {
    kind: MazeKind,
    rows: usize,
    cols: usize,
    seed: u64,
    loops: f64,
    density: Option<f64>,
    thin_walls: bool,
}

impl Generator {
    /// Asks for a grid of `rows` by `cols`, from seed 0.
    pub fn new(kind: MazeKind, rows: usize, cols: usize) -> Self {
        Self { kind, rows, cols, seed: 0, loops: 0.0, density: None, thin_walls: false }
    }

    /// Picks another maze of the same kind and size.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Removes this share of the perfect maze's walls between rooms. Each makes one loop.
    ///
    /// # Panics
    ///
    /// If `share` is not from 0 to 1.
    pub fn loops(self, share: f64) -> Self {
        Self { loops: checked_share(share), ..self }
    }

    /// Sets the share of cells that [`MazeKind::Obstacles`] makes walls. The default is 0.3.
    ///
    /// # Panics
    ///
    /// If `share` is not from 0 to 1.
    pub fn density(self, share: f64) -> Self {
        Self { density: Some(checked_share(share)), ..self }
    }

    /// Makes every cell a room, with [thin walls](Grid::with_thin_walls) between them.
    pub fn thin_walls(self, thin_walls: bool) -> Self {
        Self { thin_walls, ..self }
    }

    /// Where the solution starts.
    pub fn start(&self) -> Pos {
        if self.has_opening_cells() { self.border().entrance() } else { Pos::new(0, 0) }
    }

    /// Where the solution ends.
    pub fn goal(&self) -> Pos {
        let corner = Pos::new(self.rows.saturating_sub(1), self.cols.saturating_sub(1));
        if self.has_opening_cells() { self.border().exit() } else { corner }
    }

    /// Makes the maze.
    ///
    /// # Errors
    ///
    /// As [`Generator::rows`].
    pub fn grid(&self) -> Result<Grid, Error> {
        let rows = self.rows()?;
        let (height, width) = rows.size();
        let mut blocks = Grid::solid(height, width)?;
        rows.enumerate().for_each(|(row, words)| blocks.set_row_bits(row, words));
        let thin = if self.thin_walls { blocks.to_thin_walls() } else { None };
        Ok(thin.unwrap_or(blocks))
    }

    /// Makes the maze as a stream of rows. [`MazeKind::Eller`] makes each only when it is asked for.
    ///
    /// # Errors
    ///
    /// - As [`Grid::check_size`].
    /// - [`Error::Incompatible`], for loops or thin walls with obstacles, or a density without them.
    pub fn rows(&self) -> Result<GeneratedRows, Error> {
        self.check()?;
        let border = self.border();
        let (rows, cols) = border.rooms();
        let mut dice = Dice::new(self.seed, 0);
        let mut carved = |carve: fn(&mut Lattice, &mut Dice)| {
            let mut lattice = Lattice::new(rows, cols);
            carve(&mut lattice, &mut dice);
            lines_of(lattice.into_bits())
        };
        let lines: Lines = match self.kind {
            MazeKind::Backtracker => carved(carve::backtracker),
            MazeKind::Kruskal => carved(carve::kruskal),
            MazeKind::Prim => carved(carve::prim),
            MazeKind::Wilson => carved(carve::wilson),
            MazeKind::Division => carved(carve::division),
            MazeKind::Eller => Box::new(Eller::new(rows, cols, dice).lines()),
            MazeKind::Obstacles => {
                let density = self.density.unwrap_or(obstacles::DEFAULT_DENSITY);
                let bits = obstacles::scatter(self.rows, self.cols, density, &mut dice);
                return Ok(self.stream(lines_of(bits)));
            }
        };
        // Dice of their own, so that a seed gives the same tree with and without loops.
        let mut loops = Loops::new(rows, cols, self.loops, Dice::new(self.seed, 1));
        let looped = lines.enumerate().map(move |(number, line)| loops.add_to(number, line));
        Ok(self.stream(Box::new(border.fit(looped))))
    }

    fn check(&self) -> Result<(), Error> {
        Grid::check_size(self.rows, self.cols)?;
        let (rows, cols) = self.size_in_blocks();
        Grid::check_size(rows, cols)?;
        match self.kind == MazeKind::Obstacles {
            true if self.loops > 0.0 => Err(Error::Incompatible("obstacles", "a share of loops")),
            true if self.thin_walls => Err(Error::Incompatible("obstacles", "thin walls")),
            false if self.density.is_some() => {
                Err(Error::Incompatible("a density", "any kind but obstacles"))
            }
            _ => Ok(()),
        }
    }

    fn size_in_blocks(&self) -> (usize, usize) {
        if self.thin_walls {
            (2 * self.rows + 1, 2 * self.cols + 1)
        } else {
            (self.rows, self.cols)
        }
    }

    fn border(&self) -> Border {
        let (rows, cols) = self.size_in_blocks();
        Border::new(rows, cols)
    }

    /// Whether the ends are cells of the outer wall.
    fn has_opening_cells(&self) -> bool {
        !self.thin_walls && self.kind != MazeKind::Obstacles
    }

    fn stream(&self, lines: Lines) -> GeneratedRows {
        GeneratedRows { size: self.size_in_blocks(), thin_walls: self.thin_walls, lines }
    }
}

#[track_caller]
fn checked_share(share: f64) -> f64 {
    assert!((0.0..=1.0).contains(&share), "{share} is not a share from 0 to 1");
    share
}

type Lines = Box<dyn Iterator<Item = Line> + Send + Sync>;

fn lines_of(bits: Bits) -> Lines {
    Box::new((0..bits.rows()).map(move |row| bits.row(row)[..bits.cols().div_ceil(64)].to_vec()))
}

/// A new maze from the top down, each row in words like those of [`Grid::row_bits`].
///
/// With thin walls, these are the rows of [`Grid::to_blocks`].
///
/// ```
/// use migong::{Generator, MazeKind};
///
/// let mut rows = Generator::new(MazeKind::Eller, 1_000_001, 9).rows()?;
/// assert_eq!(rows.next(), Some(vec![0b10]), "only the entrance is open");
/// # Ok::<(), migong::Error>(())
/// ```
pub struct GeneratedRows {
    size: (usize, usize),
    thin_walls: bool,
    lines: Lines,
}

impl GeneratedRows {
    /// The number of rows in the whole stream, and the number of columns in each.
    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    /// Whether the rows stand for a maze with thin walls.
    pub fn has_thin_walls(&self) -> bool {
        self.thin_walls
    }
}

impl Iterator for GeneratedRows {
    type Item = Vec<u64>;

    fn next(&mut self) -> Option<Vec<u64>> {
        self.lines.next()
    }
}

impl fmt::Debug for GeneratedRows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("GeneratedRows").field("size", &self.size).finish_non_exhaustive()
    }
}

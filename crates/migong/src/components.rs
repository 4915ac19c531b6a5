//! The parts of a grid that no path joins, by union-find on the runs of open cells.

#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::bits::find_runs;
use crate::sets::Sets;
use crate::{Diagonals, Error, Grid, Pos, Rules};

/// The connected components of a grid: which cells can reach which, each in one look-up.
///
/// They are numbered from 0, in the reading order of their first cells. They describe the grid as
/// it was, and take 12 bytes for each run of open cells in a row.
///
/// ```
/// use migong::{Components, Grid, Pos, Rules};
///
/// let grid = Grid::from_rows(&["..#.", "..#."], |&symbol| symbol == b'#')?;
/// let components = Components::new(&grid, Rules::new())?;
/// assert_eq!(components.sizes(), [4, 2]);
/// assert_eq!(components.of(Pos::new(1, 3)), Some(1));
/// assert!(!components.are_connected(Pos::new(0, 0), Pos::new(0, 3)));
/// # Ok::<(), migong::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Components {
    /// The runs of the grid's blocks, in reading order.
    runs: Vec<Run>,
    /// Where each row's runs begin, and where the last row's end.
    row_starts: Vec<u32>,
    sizes: Vec<usize>,
    has_thin_walls: bool,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    first: u32,
    end: u32,
    component: u32,
}

impl Components {
    /// Finds the components of `grid` for paths that move by `rules`.
    ///
    /// # Errors
    ///
    /// [`Error::Incompatible`], for diagonal steps on a grid with thin walls.
    pub fn new(grid: &Grid, rules: Rules) -> Result<Self, Error> {
        rules.check(grid)?;
        let (runs, sizes, has_thin_walls) = (Vec::new(), Vec::new(), grid.has_thin_walls());
        let mut components = Self { runs, row_starts: vec![0], sizes, has_thin_walls };
        // Any other diagonal step has an open side cell, and so joins nothing new.
        let slack = u32::from(rules.diagonals() == Diagonals::Any);
        let (mut columns, mut sets) = (Vec::new(), Sets::default());
        for row in 0..grid.bits().rows() {
            components.add_row(find_runs(grid.bits().row(row), &mut columns), slack, &mut sets);
        }
        components.number(sets);
        Ok(components)
    }

    /// The number of cells in each component.
    pub fn sizes(&self) -> &[usize] {
        &self.sizes
    }

    /// The component that holds `cell`, or `None` for a wall or a cell outside the grid.
    pub fn of(&self, cell: Pos) -> Option<usize> {
        let block = |at: usize| {
            if self.has_thin_walls { at.checked_mul(2)?.checked_add(1) } else { Some(at) }
        };
        let (row, col) = (block(cell.row)?, u32::try_from(block(cell.col)?).ok()?);
        let &[first, end] = self.row_starts.get(row..)?.first_chunk()?;
        let runs = &self.runs[first as usize..end as usize];
        let run = runs.get(runs.partition_point(|run| run.end <= col))?;
        (run.first <= col).then_some(run.component as usize)
    }

    /// Each run of open cells in a row: the row, its columns, and its component. This is the fast
    /// way to label every cell.
    pub fn runs(&self) -> impl Iterator<Item = (usize, Range<usize>, usize)> {
        // With thin walls, only the odd blocks are cells.
        let scale = 1 + usize::from(self.has_thin_walls);
        let rows = self.row_starts.windows(2).skip(scale - 1).step_by(scale).enumerate();
        let runs = rows.flat_map(move |(row, bounds)| {
            self.runs[bounds[0] as usize..bounds[1] as usize].iter().map(move |run| {
                (row, run.first as usize / scale..run.end as usize / scale, run.component as usize)
            })
        });
        runs.filter(|run| !run.1.is_empty())
    }

    /// Whether a path joins the two cells.
    pub fn are_connected(&self, one: Pos, other: Pos) -> bool {
        self.of(one).is_some_and(|component| self.of(other) == Some(component))
    }

    /// Joins each run to those above that it overlaps, or comes within `slack` of.
    fn add_row(&mut self, runs: &[[u32; 2]], slack: u32, sets: &mut Sets) {
        let mut above =
            self.row_starts[self.row_starts.len().saturating_sub(2)] as usize..self.runs.len();
        for &[first, end] in runs {
            let number = sets.push();
            self.runs.push(Run { first, end, component: 0 });
            above.start +=
                self.runs[above.clone()].iter().take_while(|run| run.end + slack <= first).count();
            let touching =
                self.runs[above.clone()].iter().take_while(|run| run.first < end + slack).count();
            for other in above.clone().take(touching) {
                sets.join(number, other);
            }
        }
        self.row_starts.push(self.runs.len() as u32);
    }

    /// Numbers the components. With thin walls, only the blocks at odd rows and columns are cells,
    /// and a gap in a wall may lead to none.
    fn number(&mut self, mut sets: Sets) {
        const NONE: u32 = u32::MAX;
        let mut numbers = vec![NONE; self.runs.len()];
        for (row, bounds) in self.row_starts.windows(2).enumerate() {
            for place in bounds[0] as usize..bounds[1] as usize {
                let run = &mut self.runs[place];
                let cells = match self.has_thin_walls {
                    true => (run.end / 2 - run.first / 2) as usize * (row % 2),
                    false => (run.end - run.first) as usize,
                };
                let number = &mut numbers[sets.root(place)];
                if cells > 0 {
                    if *number == NONE {
                        *number = self.sizes.len() as u32;
                        self.sizes.push(0);
                    }
                    self.sizes[*number as usize] += cells;
                }
                run.component = *number;
            }
        }
    }
}

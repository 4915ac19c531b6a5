//! Straight lines from the centre of one cell to the centre of another.

use std::cmp::Ordering;
use std::iter;

use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::{Diagonals, Grid, Pos, Rules, StepCost};

/// Whether the straight line between the centres of two cells touches no wall, not even at a corner.
///
/// It is the same in both directions, and false if either cell is a wall or outside the grid.
///
/// ```
/// use migong::{Grid, Pos, line_of_sight};
///
/// let grid = Grid::from_rows(&["....", "..#.", "...."], |&symbol| symbol == b'#')?;
/// assert!(line_of_sight(&grid, Pos::new(0, 0), Pos::new(2, 1)));
/// assert!(!line_of_sight(&grid, Pos::new(0, 0), Pos::new(2, 2)), "it grazes the corner");
/// # Ok::<(), migong::Error>(())
/// ```
pub fn line_of_sight(grid: &Grid, from: Pos, to: Pos) -> bool {
    let rules = Rules::new().with_diagonals(Diagonals::Clear);
    let step = |cell, (way, _)| rules.step(grid, cell, way);
    grid.is_open(from)
        && grid.is_open(to)
        && Line { from, to }.steps().try_fold(from, step).is_some()
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    pub(super) from: Pos,
    pub(super) to: Pos,
}

impl Line {
    /// The rows and the columns that it spans.
    fn size(self) -> (u64, u64) {
        self.from.gaps(self.to).map(|gap| gap as u64).into()
    }

    /// Its length, where a row and a column are this far from the next.
    #[inline]
    pub(super) fn length(self, [down, across]: [f64; 2]) -> f64 {
        let (rows, cols) =
            (self.size().0 as i64 as f64 * down, self.size().1 as i64 as f64 * across);
        (rows * rows + cols * cols).sqrt()
    }

    /// The rows or the columns that it spans, whichever are more.
    pub(super) fn extent(self) -> u64 {
        self.size().0.max(self.size().1)
    }

    /// The line's length in ticks. It crosses from row to row, and column to column, on whole ones.
    fn ticks(self) -> u64 {
        2 * self.size().0.max(1) * self.size().1.max(1)
    }

    /// The step into each cell that it crosses, which is diagonal only through a corner, and the
    /// ticks that it takes to cross that cell.
    pub(super) fn steps(self) -> impl Iterator<Item = (Direction, u64)> + Clone {
        let ((rows, cols), end) = (self.size(), self.ticks());
        let (down, right) =
            (usize::from(self.to.row > self.from.row), usize::from(self.to.col > self.from.col));
        let half = |crossings: u64| (end / 2).checked_div(crossings).unwrap_or(2 * end);
        let (half_row, half_col) = (half(rows), half(cols));
        let (mut next_row, mut next_col) = (half_row, half_col);
        iter::from_fn(move || {
            let now = Some(next_row.min(next_col)).filter(|&now| now < end)?;
            let way = match next_row.cmp(&next_col) {
                Ordering::Less => [Up, Down][down],
                Ordering::Greater => [Left, Right][right],
                Ordering::Equal => [[UpLeft, UpRight], [DownLeft, DownRight]][down][right],
            };
            next_row += u64::from(next_row == now) * 2 * half_row;
            next_col += u64::from(next_col == now) * 2 * half_col;
            Some((way, next_row.min(next_col) - now))
        })
    }

    /// Each cell's cost, times the length of the line across it. Where steps pay for the cells that
    /// they enter so does a line: it crosses the last whole, in place of the half of the first.
    pub(super) fn cost(self, grid: &Grid, rules: Rules) -> f64 {
        let length = self.length(rules.spacing());
        if !grid.has_costs() {
            return length;
        }
        let (mut cell, mut total, mut last_ticks) = (self.from, 0.0, 0.0);
        for (way, ticks) in self.steps() {
            (cell, last_ticks) = (cell.wrapping_step(way), ticks as f64);
            total += grid.real_cost(cell) * last_ticks;
        }
        if rules.step_cost() == StepCost::Mean {
            total += (grid.real_cost(self.from) - grid.real_cost(self.to)) * last_ticks / 2.0;
        }
        total / self.ticks() as f64 * length
    }

    /// Whether a square the size of a cell can slide along it. Every point of the line then has
    /// open cells' centres all round it, and is no nearer a wall than the nearest of those is.
    pub(super) fn has_room(self, grid: &Grid) -> bool {
        let ((rows, cols), extent) = (self.size(), self.extent());
        (0..extent).all(|step| {
            let span = |size: u64| step * size / extent..=((step + 1) * size).div_ceil(extent);
            span(rows).all(|row| span(cols).all(|col| grid.is_open(self.moved(row, col))))
        })
    }

    /// The cell nearest the line that lies `steps` along its extent, unless that is past its end.
    pub(super) fn cell_at(self, steps: u64) -> Option<Pos> {
        let ((rows, cols), extent) = (self.size(), self.extent());
        let share = |size: u64| (2 * steps * size + extent) / (2 * extent);
        (steps < extent).then(|| self.moved(share(rows), share(cols)))
    }

    /// The cell this many rows and columns from its beginning, towards its end.
    fn moved(self, rows: u64, cols: u64) -> Pos {
        let towards = |from: usize, to: usize, by: u64| {
            if to > from { from + by as usize } else { from - by as usize }
        };
        Pos::new(
            towards(self.from.row, self.to.row, rows),
            towards(self.from.col, self.to.col, cols),
        )
    }
}

/// Costs closer than this share are equal but for rounding.
pub(super) const TIE: f64 = 1e-12;

/// Which lines a walker may follow, and what they cost.
#[derive(Clone, Copy)]
pub(super) struct Floor<'a> {
    pub(super) grid: &'a Grid,
    /// Only their spacing and their step cost matter.
    pub(super) rules: Rules,
    pub(super) needs_room: bool,
}

pub(super) fn lines(points: &[Pos]) -> impl Iterator<Item = Line> + Clone {
    points.windows(2).map(|pair| Line { from: pair[0], to: pair[1] })
}

impl Floor<'_> {
    pub(super) fn is_clear(&self, points: &[Pos]) -> bool {
        lines(points).all(|line| {
            line_of_sight(self.grid, line.from, line.to)
                && (!self.needs_room || line.has_room(self.grid))
        })
    }

    pub(super) fn cost(&self, points: &[Pos]) -> f64 {
        lines(points).fold(0.0, |cost, line| cost + line.cost(self.grid, self.rules))
    }
}

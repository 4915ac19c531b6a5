//! Room for a body.

use super::disc::{Disc, Outside};
use super::{ROUNDING, check};
use crate::{Error, Grid};

/// The cells of `grid` that lie more than `radius` cells from every wall, with their costs.
///
/// Distances run in a straight line from centre to centre, and the cells just outside the grid
/// count as walls. A wall reaches half a cell beyond its centre, so for a body use [`with_radius`].
///
/// ```
/// use migong::{Grid, Pos, shortest_path, with_clearance};
///
/// let rows = ["...#...", ".......", "...#..."];
/// let grid = Grid::from_rows(&rows, |&symbol| symbol == b'#')?;
/// let (start, goal) = (Pos::new(1, 1), Pos::new(1, 5));
/// assert!(shortest_path(&with_clearance(&grid, 0.9)?, start, goal)?.is_some());
/// assert!(shortest_path(&with_clearance(&grid, 1.0)?, start, goal)?.is_none());
/// # Ok::<(), migong::Error>(())
/// ```
///
/// # Errors
///
/// - [`Error::BadClearance`], if `radius` is negative or not a number.
/// - [`Error::Incompatible`], if the grid has thin walls.
pub fn with_clearance(grid: &Grid, radius: f64) -> Result<Grid, Error> {
    check(grid, radius, "clearance")?;
    let square = squared(grid, radius, 1.0);
    let reaches = (0..=square.isqrt()).map(|height| (square - height * height).isqrt());
    Ok(with_room_for(grid, Disc::new(grid, reaches, Outside::WALL)))
}

/// The cells of `grid` on which a round body of this `radius` touches nothing, with their costs.
///
/// Those are the cells whose centre is more than `radius` cells from the edge of every wall cell,
/// and of the grid. The body also stays clear between them, on straight steps and on those that
/// [`Diagonals::Clear`](crate::Diagonals::Clear) allows.
///
/// ```
/// use migong::{Grid, Pos, shortest_path, with_radius};
///
/// let rows = ["...#...", ".......", "...#..."];
/// let grid = Grid::from_rows(&rows, |&symbol| symbol == b'#')?;
/// let (start, goal) = (Pos::new(1, 1), Pos::new(1, 5));
/// assert!(shortest_path(&with_radius(&grid, 0.4)?, start, goal)?.is_some());
/// assert!(shortest_path(&with_radius(&grid, 0.5)?, start, goal)?.is_none(), "as wide as the gap");
/// # Ok::<(), migong::Error>(())
/// ```
///
/// # Errors
///
/// As [`with_clearance`].
pub fn with_radius(grid: &Grid, radius: f64) -> Result<Grid, Error> {
    check(grid, radius, "a radius")?;
    Ok(with_room_for(grid, Disc::to_edges(grid, squared(grid, radius, 2.0), Outside::WALL)))
}

/// The cells of `grid` that can be the top left of a walker who covers `side` x `side` cells.
///
/// Each keeps its own cost. The walker stays off the walls on straight steps, and on those that
/// [`Diagonals::Clear`](crate::Diagonals::Clear) allows.
///
/// ```
/// use migong::{Grid, with_footprint};
///
/// let parse = |rows| Grid::from_rows(rows, |&symbol| symbol == b'#');
/// let roomy = with_footprint(&parse(&["...#", "....", "#..."])?, 2)?;
/// assert_eq!(roomy, parse(&["..##", "#..#", "####"])?);
/// # Ok::<(), migong::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::Incompatible`], if the grid has thin walls.
pub fn with_footprint(grid: &Grid, side: usize) -> Result<Grid, Error> {
    check(grid, 0.0, "a footprint")?;
    let (mut roomy, mut covered, mut words) = (grid.clone(), 1, Vec::new());
    // A square is clear if the four smaller ones at its corners are.
    while covered < side.min(grid.rows() + 1) {
        let gap = covered.min(side - covered);
        for row in 0..grid.rows() {
            let both = |col: usize| {
                let window = |row| roomy.bits().window(row, col as isize);
                window(row) & window(row + gap)
            };
            words.clear();
            words.extend((0..grid.cols()).step_by(64).map(|col| both(col) & both(col + gap)));
            roomy.set_row_bits(row, words.iter().copied());
        }
        covered += gap;
    }
    Ok(roomy)
}

/// The square of `radius`, in units of which a cell has `scale`, rounded down.
fn squared(grid: &Grid, radius: f64, scale: f64) -> u64 {
    // A radius as long as the shorter side already closes every cell.
    let radius = (radius.min(grid.rows().min(grid.cols()) as f64) + ROUNDING) * scale;
    (radius * radius) as u64
}

fn with_room_for(grid: &Grid, mut disc: Disc) -> Grid {
    let mut roomy = grid.clone();
    for row in 0..grid.rows() {
        roomy.set_row_bits(row, disc.clear_in(grid, row).iter().copied());
    }
    roomy
}

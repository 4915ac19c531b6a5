//! Room for a body.
//!
//! Every wall closes a disc of cells around it. A pass down the grid closes the lower half of
//! every disc, and a pass up closes the upper half. In each column only the last wall passed
//! matters, and its height above the row says how far its disc reaches to either side:
//!
//! ```text
//! x x # x x     height 0, reach 2
//! . x x x .     height 1, reach 1
//! . . x . .     height 2, reach 0
//! ```
//!
//! So the time is linear in the number of cells, whatever the radius.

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
    let span = |height: u64| (square - height * height).isqrt() as u32 + 1;
    Ok(close_discs(grid, (0..=square.isqrt()).map(span)))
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
    // In half cells, a wall `n` rows or columns away begins at `2n - 1`.
    let square = squared(grid, radius, 2.0);
    let cells_within = |square: u64| square.isqrt().div_ceil(2);
    let span =
        |height: u64| cells_within(square - (2 * height).saturating_sub(1).pow(2)) as u32 + 1;
    Ok(close_discs(grid, (0..=cells_within(square)).map(span)))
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

fn close_discs(grid: &Grid, spans: impl Iterator<Item = u32>) -> Grid {
    let (spans, mut roomy) = (Vec::from_iter(spans.chain([0])), grid.clone());
    close_half_discs(grid, 0..grid.rows(), &spans, &mut roomy);
    close_half_discs(grid, (0..grid.rows()).rev(), &spans, &mut roomy);
    roomy
}

/// `spans[height]` is a disc's reach plus its middle cell. The last span is 0: beyond the disc.
fn close_half_discs(
    grid: &Grid,
    rows: impl Iterator<Item = usize>,
    spans: &[u32],
    roomy: &mut Grid,
) {
    let (cols, beyond) = (grid.cols(), spans.len() as u32 - 1);
    let mut heights = vec![0u32; cols];
    let mut words = Vec::new();
    for row in rows {
        for (heights, open) in heights.chunks_mut(64).zip(grid.row_bits(row)) {
            for (bit, height) in heights.iter_mut().enumerate() {
                *height = if open >> bit & 1 == 1 { beyond.min(*height + 1) } else { 0 };
            }
        }
        words.clear();
        words.extend(roomy.row_bits(row));
        close_spans(0..cols, &heights, spans, &mut words);
        close_spans((0..cols).rev(), &heights, spans, &mut words);
        roomy.set_row_bits(row, words.iter().copied());
    }
}

/// Goes along a row from the wall just outside it, and closes each span from its column onwards.
fn close_spans(
    cols: impl Iterator<Item = usize>,
    heights: &[u32],
    spans: &[u32],
    words: &mut [u64],
) {
    let mut left_to_close = spans[0];
    for col in cols {
        left_to_close = left_to_close.saturating_sub(1).max(spans[heights[col] as usize]);
        words[col / 64] &= !(u64::from(left_to_close > 0) << (col % 64));
    }
}

//! Costs that rise near the walls, from an exact Euclidean distance transform.
//!
//! The nearest point of a wall is straight above or below a cell, or else on an upright line
//! between two columns. So first find how far each cell is from a wall in its own column. In one
//! row, each line between columns then gives a parabola, the squared distance to its nearest wall,
//! and a cell wants the lowest of them (after Felzenszwalb and Huttenlocher).

use super::{ROUNDING, check};
use crate::{Error, Grid, Pos};

/// What a cell's cost is multiplied by at the outer edge of the reach, and at a wall's edge.
const FACTORS: (f64, f64) = (2.0, 10.0);

/// More rows than any grid has.
const FAR: u32 = 1 << 30;

/// `grid` with the cells near its walls made dearer, so that a path keeps off them where it can.
///
/// A cell whose centre is `d` cells from the edge of the nearest wall, up to `reach`, costs
/// `10 - 8 × d / reach` times as much, with that factor rounded down. The edge of the grid is not a
/// wall here, and no cell is closed.
///
/// ```
/// use migong::{Grid, Pos, with_inflation};
///
/// let grid = Grid::from_rows(&["#...."], |&symbol| symbol == b'#')?;
/// let inflated = with_inflation(&grid, 3.0)?;
/// assert_eq!([1, 2, 3, 4].map(|col| inflated.cost(Pos::new(0, col))), [8, 6, 3, 1]);
/// # Ok::<(), migong::Error>(())
/// ```
///
/// Inflate before [`with_radius`](crate::with_radius), which keeps the costs. The other way round,
/// the cells that it closed would count as walls.
///
/// # Errors
///
/// As [`with_clearance`](crate::with_clearance), or [`Error::BadCost`] if a cost would pass
/// [`Grid::MAX_REAL_COST`].
pub fn with_inflation(grid: &Grid, reach: f64) -> Result<Grid, Error> {
    check(grid, reach, "inflation")?;
    let (rows, cols, reach) = (grid.rows(), grid.cols(), reach.min(f64::from(FAR / 2)) + ROUNDING);
    let factor = |square: f64| match square <= reach * reach {
        true => (FACTORS.1 - (FACTORS.1 - FACTORS.0) * square.sqrt() / reach) as u32,
        false => 1,
    };
    let mut inflated = Grid::solid(rows, cols)?;
    let (mut heights, mut envelope) = (Heights::new(cols), Envelope::default());
    let mut costs = Vec::new();
    for row in 0..rows {
        let squares = envelope.squared_distances(heights.of_row(grid, row), reach);
        let cost = |(col, square)| grid.multiplied_cost(Pos::new(row, col), factor(square));
        costs.clear();
        costs.extend(squares.enumerate().map(cost));
        inflated.set_row_real_costs(row, &costs)?;
    }
    Ok(inflated)
}

/// For each column, the nearest walls above and below the row at hand.
struct Heights {
    /// The rows since the last wall, and the row of the next one.
    walls: Vec<(u32, u32)>,
    /// From the row's centres to the edge of the nearer of the two.
    heights: Vec<f64>,
}

impl Heights {
    fn new(cols: usize) -> Self {
        Self { walls: vec![(FAR, 0); cols], heights: vec![0.0; cols] }
    }

    /// The rows must be asked for in order.
    fn of_row(&mut self, grid: &Grid, row: usize) -> &[f64] {
        for (col, ((since, next), height)) in
            self.walls.iter_mut().zip(&mut self.heights).enumerate()
        {
            if row == 0 || *since == 0 {
                let wall = (row..grid.rows()).find(|&row| !grid.bits().get(row, col));
                *next = wall.map_or(2 * FAR, |wall| wall as u32);
            }
            let until = *next - row as u32;
            *since = if until == 0 { 0 } else { *since + 1 };
            *height = (f64::from(until.min(*since)) - 0.5).max(0.0);
        }
        &self.heights
    }
}

/// The parabola `(x - centre)² + floor`, which is the lowest of a row's from `x = from` on.
#[derive(Clone, Copy)]
struct Parabola {
    centre: f64,
    floor: f64,
    from: f64,
}

#[derive(Default)]
struct Envelope(Vec<Parabola>);

impl Envelope {
    /// For each cell of a row, its squared distance from a wall. One beyond `reach` may be too high.
    fn squared_distances(&mut self, heights: &[f64], reach: f64) -> impl Iterator<Item = f64> {
        self.0.clear();
        for (col, pair) in heights.windows(2).enumerate() {
            // Between equal columns, a line is never nearer than the next one towards the cell.
            let height = pair[0].min(pair[1]);
            if height <= reach && pair[0] != pair[1] {
                self.add(col as f64 + 0.5, height * height);
            }
        }
        let mut lowest = &self.0[..];
        heights.iter().enumerate().map(move |(col, height)| {
            while lowest.get(1).is_some_and(|next| next.from <= col as f64) {
                lowest = &lowest[1..];
            }
            let aside =
                |parabola: &Parabola| (col as f64 - parabola.centre).powi(2) + parabola.floor;
            lowest.first().map_or(f64::INFINITY, aside).min(height * height)
        })
    }

    /// Adds a parabola to the right of the others, and drops those that it hides.
    fn add(&mut self, centre: f64, floor: f64) {
        let crossing = |last: &Parabola| {
            ((floor - last.floor) / (centre - last.centre) + centre + last.centre) / 2.0
        };
        while self.0.pop_if(|last| crossing(last) <= last.from).is_some() {}
        let from = self.0.last().map_or(f64::NEG_INFINITY, crossing);
        self.0.push(Parabola { centre, floor, from });
    }
}

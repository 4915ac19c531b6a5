//! Costs that rise near the walls.
//!
//! There are only eight factors above 1, and each holds within some distance of a wall. So a cell's
//! factor is 1, and one more for each of eight discs that covers a wall there.

use super::disc::{Disc, Outside};
use super::{ROUNDING, check};
use crate::bits::unpack;
use crate::{Error, Grid, Pos};

/// What a cell's cost is multiplied by at the outer edge of the reach, and at a wall's edge.
const FACTORS: (u8, u8) = (2, 10);

/// A longer reach counts as this.
const FAR: f64 = (1 << 29) as f64;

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
    let (rows, cols, reach) = (grid.rows(), grid.cols(), reach.min(FAR) + ROUNDING);
    let disc = |factor| Disc::to_edges(grid, greatest_square(reach, factor), Outside::FLOOR);
    let mut discs = Vec::from_iter((FACTORS.0..FACTORS.1).map(disc));
    let (mut inflated, mut costs) = (Grid::solid(rows, cols)?, Vec::new());
    // A byte for each cell, which is 0 for a wall.
    let mut eights = vec![0u64; cols.div_ceil(8)];
    for row in 0..rows {
        eights.fill(u64::from_le_bytes([FACTORS.1 - 1; 8]));
        let bytes = |words: &[u64], at: usize| unpack((words[at / 8] >> (at % 8 * 8)) as u8);
        for clear in discs.iter_mut().map(|disc| disc.clear_in(grid, row)) {
            eights.iter_mut().enumerate().for_each(|(at, eight)| *eight -= bytes(clear, at));
        }
        let open = |(at, eight): (usize, &u64)| eight & (bytes(grid.bits().row(row), at) * 255);
        let factors = Vec::from_iter(eights.iter().enumerate().map(open).map(u64::to_le_bytes));
        let factors = &factors.as_flattened()[..cols];
        if grid.has_costs() {
            let cost = |col: usize| grid.multiplied_cost(Pos::new(row, col), factors[col].into());
            costs.clear();
            costs.extend((0..cols).map(cost));
            inflated.set_row_real_costs(row, &costs)?;
        } else {
            inflated.set_row_costs(row, factors);
        }
    }
    Ok(inflated)
}

/// The greatest squared distance from a wall, in half cells, that has at least this `factor`.
fn greatest_square(reach: f64, factor: u8) -> u64 {
    let (least, most) = (f64::from(FACTORS.0), f64::from(FACTORS.1));
    let has_it = |square: f64| {
        square <= reach * reach && most - (most - least) * square.sqrt() / reach >= factor.into()
    };
    let bits = (0..62).rev().map(|bit| 1 << bit);
    bits.fold(
        0,
        |square, bit| if has_it((square | bit) as f64 / 4.0) { square | bit } else { square },
    )
}

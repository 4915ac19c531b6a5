//! A photograph, made small enough to watch by taking a square of pixels as one cell.
//!
//! A square is open only if all its pixels are, so no wall is lost and nothing leaks. A corridor
//! may close instead, so a reduction is kept only if its route is as long as the picture's own.

use migong::{Algorithm, Error, Grid, Pos, Query, Search, Solver};

use crate::replay::builder::Replay;

/// The most cells at which every search is quick to record and to play.
pub const COMFORTABLE_CELLS: usize = 1_100_000;

/// The share by which a route may grow, since it keeps a little farther from the walls.
const MOST_DETOUR: f64 = 0.2;

#[derive(Debug)]
pub(super) struct Reduced {
    /// The pixels along a square's side.
    pub(super) side: usize,
    pub(super) grid: Grid,
    pub(super) starts: Vec<Pos>,
    pub(super) goals: Vec<Pos>,
    /// The steps of the shortest path in the picture itself.
    pub(super) steps_in_full: Option<usize>,
}

impl Reduced {
    /// The coarsest that is of use, if any is.
    pub(super) fn new(whole: &Replay) -> Result<Option<Self>, Error> {
        let steps = |grid: &Grid, starts: &[Pos], goals: &[Pos]| {
            let query = Query::between(starts, goals).rules(whole.rules);
            Ok(Solver::new().solve(grid, &query)?.into_path().map(|path| path.steps()))
        };
        let steps_in_full = steps(whole.grid, whole.starts, whole.goals)?;
        let pixels = whole.grid.rows() * whole.grid.cols();
        for side in (2..=pixels.div_ceil(COMFORTABLE_CELLS + 1).isqrt() + 1).rev() {
            let grid = squares(whole.grid, side)?;
            let starts = ends(whole.grid, &grid, side, whole.starts)?;
            let goals = ends(whole.grid, &grid, side, whole.goals)?;
            if starts.is_empty() || goals.is_empty() {
                continue;
            }
            let keeps_route = match (steps(&grid, &starts, &goals)?, steps_in_full) {
                (Some(reduced), Some(full)) => {
                    (reduced.saturating_sub(2) * side) as f64 <= full as f64 * (1.0 + MOST_DETOUR)
                }
                (reduced, full) => reduced == full,
            };
            if keeps_route {
                return Ok(Some(Self { side, grid, starts, goals, steps_in_full }));
            }
        }
        Ok(None)
    }
}

fn squares(picture: &Grid, side: usize) -> Result<Grid, Error> {
    let mut grid = Grid::new(picture.rows().div_ceil(side), picture.cols().div_ceil(side))?;
    for pixel in picture.cells().filter(|&pixel| !picture.is_open(pixel)) {
        grid.set_wall(square_of(pixel, side), true);
    }
    Ok(grid)
}

fn square_of(pixel: Pos, side: usize) -> Pos {
    Pos::new(pixel.row / side, pixel.col / side)
}

/// The open squares among those of the ends, or else the first that a short walk comes to.
fn ends(picture: &Grid, grid: &Grid, side: usize, pixels: &[Pos]) -> Result<Vec<Pos>, Error> {
    let open_square = |pixel| Some(square_of(pixel, side)).filter(|&square| grid.is_open(square));
    let mut squares = Vec::from_iter(pixels.iter().copied().filter_map(open_square));
    squares.sort_unstable();
    squares.dedup();
    // A search needs a goal, and this one is not meant to be reached.
    let far = picture.cells().find(|&pixel| open_square(pixel).is_some());
    if let Some(far) = far.filter(|_| squares.is_empty()) {
        let walk = Search::new(picture, &Query::between(pixels, &[far]).algorithm(Algorithm::Bfs))?;
        squares.extend(
            walk.take(pixels.len() * (8 * side).pow(2)).find_map(|it| open_square(it.cell)),
        );
    }
    Ok(squares)
}

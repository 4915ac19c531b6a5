//! Breadth-first search with nothing left out and nothing added. Start reading here.

use std::collections::VecDeque;

use crate::{Grid, Pos, Rules};

/// The cells of a path with the fewest steps from one of `starts` to one of `goals`, with both
/// ends, or `None` if there is no path. It ignores costs, and ends that are not open.
///
/// This is the textbook's program, written to be read. [`Solver`](crate::Solver) finds the same
/// path far faster, and is tested against it.
///
/// ```
/// use migong::{Grid, Pos, Rules, breadth_first_search};
///
/// let grid = Grid::from_rows(&[".#.", "..."], |&symbol| symbol == b'#')?;
/// let path = breadth_first_search(&grid, Rules::new(), &[Pos::new(0, 0)], &[Pos::new(0, 2)]);
/// assert_eq!(path, Some([(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)].map(Pos::from).to_vec()));
/// # Ok::<(), migong::Error>(())
/// ```
pub fn breadth_first_search(
    grid: &Grid,
    rules: Rules,
    starts: &[Pos],
    goals: &[Pos],
) -> Option<Vec<Pos>> {
    // The cells that have been reached but not yet looked around from, nearest first.
    let mut frontier = VecDeque::new();
    // For each cell that has been reached, the cell before it. A start comes from itself.
    let mut came_from = vec![vec![None; grid.cols()]; grid.rows()];

    for &start in starts.iter().filter(|&&start| grid.is_open(start)) {
        came_from[start.row][start.col] = Some(start);
        frontier.push_back(start);
    }
    while let Some(cell) = frontier.pop_front() {
        if goals.contains(&cell) {
            return Some(walk_back(&came_from, cell));
        }
        for (_, next) in rules.steps(grid, cell) {
            // Nearer cells are taken first, so the first way to reach a cell is a shortest one.
            if came_from[next.row][next.col].is_none() {
                came_from[next.row][next.col] = Some(cell);
                frontier.push_back(next);
            }
        }
    }
    None
}

/// Follows `came_from` from the goal to a start, and turns the list around.
fn walk_back(came_from: &[Vec<Option<Pos>>], goal: Pos) -> Vec<Pos> {
    let mut path = vec![goal];
    let mut cell = goal;
    while let Some(before) = came_from[cell.row][cell.col]
        && before != cell
    {
        path.push(before);
        cell = before;
    }
    path.reverse();
    path
}

//! The gaps in a maze's outer wall.

use migong::{Direction, Grid, Pos};

/// The cells of one gap, in reading order. With thin walls they are the cells just inside it.
pub(crate) type Opening = Vec<Pos>;

/// The openings in reading order, or `None` if the maze has no outer wall or only one cell.
pub(crate) fn openings(grid: &Grid) -> Option<Vec<Opening>> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let corners = [(0, 0), (0, cols - 1), (rows - 1, 0), (rows - 1, cols - 1)];
    let has_open_corner = corners.iter().any(|&(row, col)| grid.is_open(Pos::new(row, col)));
    if rows.max(cols) == 1 || !grid.has_thin_walls() && (has_open_corner || rows.min(cols) < 2) {
        return None;
    }
    let mut openings = Vec::new();
    openings.extend(gaps(grid, Direction::Up, (0..cols).map(|col| Pos::new(0, col))));
    openings.extend(gaps(grid, Direction::Left, (0..rows).map(|row| Pos::new(row, 0))));
    openings.extend(gaps(grid, Direction::Right, (0..rows).map(|row| Pos::new(row, cols - 1))));
    openings.extend(gaps(grid, Direction::Down, (0..cols).map(|col| Pos::new(rows - 1, col))));
    let is_all_open = openings.iter().map(Vec::len).sum::<usize>() == 2 * (rows + cols);
    openings.sort();
    openings.dedup();
    (!is_all_open).then_some(openings)
}

/// The cells of the outer rows and columns, in reading order.
pub(super) fn outer_cells(rows: usize, cols: usize) -> impl Iterator<Item = Pos> {
    (0..rows).flat_map(move |row| {
        let step = if row == 0 || row == rows - 1 { 1 } else { (cols - 1).max(1) };
        (0..cols).step_by(step).map(move |col| Pos::new(row, col))
    })
}

/// Whether nearly all the outer cells are walls, with room inside them.
pub(crate) fn is_walled(rows: usize, cols: usize, is_wall: impl Fn(Pos) -> bool) -> bool {
    let cells = || outer_cells(rows, cols);
    rows.min(cols) > 2 && 4 * cells().filter(|&cell| is_wall(cell)).count() >= 3 * cells().count()
}

/// The runs of `cells` that lead out of the maze on `side`.
fn gaps(grid: &Grid, side: Direction, cells: impl Iterator<Item = Pos>) -> Vec<Opening> {
    let open: Vec<_> =
        cells.filter(|&cell| grid.is_open(cell) && !grid.has_wall_beside(cell, side)).collect();
    open.chunk_by(|one, next| one.manhattan_distance(*next) == 1).map(<[Pos]>::to_vec).collect()
}

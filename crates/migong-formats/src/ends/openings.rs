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
    let mut openings = Vec::from_iter(Direction::STRAIGHT.iter().flat_map(|&it| gaps(grid, it)));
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

/// The outer cell on one `side` of a grid of this size, in the row or column `place`.
pub(crate) fn outer_cell((rows, cols): (usize, usize), side: Direction, place: usize) -> Pos {
    match side {
        Direction::Up => Pos::new(0, place),
        Direction::Down => Pos::new(rows - 1, place),
        Direction::Left => Pos::new(place, 0),
        _ => Pos::new(place, cols - 1),
    }
}

/// All the outer cells on that `side`, in reading order.
pub(crate) fn outer_side(size: (usize, usize), side: Direction) -> impl Iterator<Item = Pos> {
    let length = if matches!(side, Direction::Up | Direction::Down) { size.1 } else { size.0 };
    (0..length).map(move |place| outer_cell(size, side, place))
}

/// The runs of cells that lead out of the maze on `side`.
fn gaps(grid: &Grid, side: Direction) -> Vec<Opening> {
    let leads_out = |&cell: &Pos| grid.is_open(cell) && !grid.has_wall_beside(cell, side);
    let open = Vec::from_iter(outer_side((grid.rows(), grid.cols()), side).filter(leads_out));
    open.chunk_by(|one, next| one.manhattan_distance(*next) == 1).map(<[Pos]>::to_vec).collect()
}

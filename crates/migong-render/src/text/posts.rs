//! A maze whose walls stand between its cells, drawn as `+---+`, with any text in the cells.

use std::io::{self, Write};

use migong::posts::{write_cells, write_posts};
use migong::{Direction, Grid, Pos};

/// The lines and columns of a drawing whose cells hold `width` characters.
pub(super) fn size(grid: &Grid, width: usize) -> (usize, usize) {
    (2 * grid.rows() + 1, (width + 3) * grid.cols() + 1)
}

/// Draws `grid`. `fill` writes exactly `width` characters for each cell.
pub(super) fn write<W: Write>(
    grid: &Grid,
    width: usize,
    out: &mut W,
    mut fill: impl FnMut(Pos, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    let cols = grid.cols();
    let has_wall = |row, col, side| grid.has_wall_beside(Pos::new(row, col), side);
    write_posts(out, cols, width + 2, |col| has_wall(0, col, Direction::Up))?;
    for row in 0..grid.rows() {
        let has_wall_before = |col: usize| match col.checked_sub(1) {
            Some(left) => has_wall(row, left, Direction::Right),
            None => has_wall(row, 0, Direction::Left),
        };
        write_cells(out, cols, has_wall_before, |col, out| {
            out.write_all(b" ")?;
            fill(Pos::new(row, col), out)?;
            out.write_all(b" ")
        })?;
        write_posts(out, cols, width + 2, |col| has_wall(row, col, Direction::Down))?;
    }
    Ok(())
}

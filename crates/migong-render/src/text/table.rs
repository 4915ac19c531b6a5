//! A number or a symbol for each cell, in aligned columns.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use migong::posts::{write_cells, write_posts};
use migong::{Direction, Grid, Pos};

/// Writes each cell's `value`, such as its distance. `#` is a wall, and `.` a cell without a value.
///
/// Thin walls are drawn between the cells. Give it a buffered writer.
///
/// ```
/// use migong::Grid;
/// use migong_render::write_table;
///
/// let grid = Grid::from_rows(&["..#."], |&symbol| symbol == b'#')?;
/// let mut text = Vec::new();
/// write_table(&grid, |cell| (cell.col < 2).then_some(9 + cell.col), &mut text)?;
/// assert_eq!(text, b" 9 10  #  .\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Those of `out`.
pub fn write_table<T: Display, W: Write>(
    grid: &Grid,
    value: impl Fn(Pos) -> Option<T>,
    mut out: W,
) -> io::Result<()> {
    let mut text = String::new();
    let spell = |cell, text: &mut String| {
        text.clear();
        match grid.is_open(cell).then(|| value(cell)) {
            Some(Some(value)) => _ = write!(text, "{value}"),
            Some(None) => text.push('.'),
            None => text.push('#'),
        }
        text.chars().count()
    };
    let width = grid.cells().map(|cell| spell(cell, &mut text)).max().unwrap_or(1);
    let padding = vec![b' '; width];
    lay_out(grid, width, &mut out, |cell, out| {
        out.write_all(padding.get(spell(cell, &mut text)..).unwrap_or_default())?;
        out.write_all(text.as_bytes())
    })
}

/// The lines and columns of a drawing with thin walls, whose cells hold one character.
pub(super) fn size_with_posts(grid: &Grid) -> (usize, usize) {
    (2 * grid.rows() + 1, 4 * grid.cols() + 1)
}

/// Lays out the cells of `grid`, a space apart, or among `+---+` if its walls stand between them.
/// `fill` writes exactly `width` characters for each.
pub(super) fn lay_out<W: Write>(
    grid: &Grid,
    width: usize,
    out: &mut W,
    mut fill: impl FnMut(Pos, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    let cols = grid.cols();
    if !grid.has_thin_walls() {
        return grid.cells().try_for_each(|cell| {
            fill(cell, out)?;
            out.write_all(if cell.col + 1 < cols { b" " } else { b"\n" })
        });
    }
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

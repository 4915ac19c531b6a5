//! Drawings of `+---+` and `|`.

use std::io::{self, Write};

use migong::posts::{write_cells, write_posts};

use super::source::{Lines, Source, in_row, is_open};
use crate::ends::End;

/// The characters between two posts.
const WIDTH: usize = 3;

/// Draws a maze with thin walls, from the rows of its cells, walls and posts.
pub(super) fn write_lattice(source: &Source, lines: Lines, out: &mut impl Write) -> io::Result<()> {
    let cols = source.cols / 2;
    for (row, line) in lines.enumerate() {
        let is_wall = |col| !is_open(&line, col);
        if row % 2 == 0 {
            write_posts(out, cols, WIDTH, |col| is_wall(2 * col + 1))?;
        } else {
            let marks = in_row(&source.marks, row).map(|(col, end)| (col / 2, end));
            write_row(out, cols, |col| is_wall(2 * col), |col| is_wall(2 * col + 1), marks)?;
        }
    }
    Ok(())
}

/// Draws each wall of a grid of blocks as a solid cell, so that positions stay as they are.
pub(super) fn write_blocks(source: &Source, lines: Lines, out: &mut impl Write) -> io::Result<()> {
    let cols = source.cols;
    let mut above = vec![0; cols.div_ceil(64)];
    for (row, line) in lines.enumerate() {
        let is_wall = |col: usize| col >= cols || !is_open(&line, col);
        let has_wall_before = |col: usize| is_wall(col) || is_wall(col.wrapping_sub(1));
        write_posts(out, cols, WIDTH, |col| is_wall(col) || !is_open(&above, col))?;
        write_row(out, cols, has_wall_before, is_wall, in_row(&source.marks, row))?;
        above = line;
    }
    write_posts(out, cols, WIDTH, |_| true)
}

fn write_row(
    out: &mut impl Write,
    cols: usize,
    has_wall_before: impl Fn(usize) -> bool,
    is_solid: impl Fn(usize) -> bool,
    marks: impl Iterator<Item = (usize, End)>,
) -> io::Result<()> {
    let fill =
        |col, text: &mut Vec<u8>| text.write_all(&[b" #"[usize::from(is_solid(col))]; WIDTH]);
    let mut text = Vec::with_capacity((WIDTH + 1) * (cols + 1));
    write_cells(&mut text, cols, has_wall_before, fill)?;
    marks.for_each(|(col, end)| text[(WIDTH + 1) * col + 2] = b"SG"[end as usize]);
    out.write_all(&text)
}

//! Drawings of `+---+` and `|`.

use std::io::{self, Write};

use migong::posts::{write_cells, write_posts};

use super::source::{Rows, is_open};
use crate::ends::End;

/// Draws a maze with thin walls, from the rows of its cells, walls and posts.
pub(super) fn write_lattice(source: Rows, out: &mut dyn Write) -> io::Result<()> {
    let mut pen = Pen { cols: source.cols / 2, text: Vec::new(), out };
    for (row, line) in source.lines.enumerate() {
        let is_wall = |col| !is_open(&line, col);
        if row % 2 == 0 {
            pen.posts(|col| is_wall(2 * col + 1))?;
        } else {
            let marks = source.marks.in_row(row).map(|(col, end)| (col / 2, end));
            pen.cells(|col| is_wall(2 * col), |col| is_wall(2 * col + 1), marks)?;
        }
    }
    Ok(())
}

/// Draws each wall of a grid of blocks as a solid cell, so that positions stay as they are.
pub(super) fn write_blocks(source: Rows, out: &mut dyn Write) -> io::Result<()> {
    let cols = source.cols;
    let mut pen = Pen { cols, text: Vec::new(), out };
    let mut above = vec![0; cols.div_ceil(64)];
    for (row, line) in source.lines.enumerate() {
        let is_wall = |col: usize| col >= cols || !is_open(&line, col);
        pen.posts(|col| is_wall(col) || !is_open(&above, col))?;
        pen.cells(
            |col| is_wall(col) || is_wall(col.wrapping_sub(1)),
            is_wall,
            source.marks.in_row(row),
        )?;
        above = line;
    }
    pen.posts(|_| true)
}

struct Pen<'a> {
    cols: usize,
    text: Vec<u8>,
    out: &'a mut dyn Write,
}

impl Pen<'_> {
    fn posts(&mut self, has_wall: impl Fn(usize) -> bool) -> io::Result<()> {
        write_posts(&mut self.out, self.cols, 3, has_wall)
    }

    fn cells(
        &mut self,
        has_wall_before: impl Fn(usize) -> bool,
        is_solid: impl Fn(usize) -> bool,
        marks: impl Iterator<Item = (usize, End)>,
    ) -> io::Result<()> {
        let fill =
            |col, text: &mut Vec<u8>| text.write_all(&[b" #"[usize::from(is_solid(col))]; 3]);
        self.text.clear();
        write_cells(&mut self.text, self.cols, has_wall_before, fill)?;
        marks.for_each(|(col, end)| self.text[4 * col + 2] = b"SG"[end as usize]);
        self.out.write_all(&self.text)
    }
}

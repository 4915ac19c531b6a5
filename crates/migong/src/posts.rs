//! The two kinds of line in a `+---+` drawing, for the crates that write one. This is no public
//! promise.

use std::io::{self, Write};

/// Writes the posts around `cols` cells of `width` characters, and the level walls between them.
#[inline]
pub fn write_posts(
    out: &mut impl Write,
    cols: usize,
    width: usize,
    has_wall: impl Fn(usize) -> bool,
) -> io::Result<()> {
    let mut line = vec![b'+'; cols * (width + 1) + 1];
    for (col, between) in line[1..].chunks_exact_mut(width + 1).enumerate() {
        between[..width].fill(b" -"[usize::from(has_wall(col))]);
    }
    out.write_all(&line)?;
    out.write_all(b"\n")
}

/// Writes `cols` cells, each by `fill`, and the upright walls before them and after the last.
#[inline]
pub fn write_cells<W: Write>(
    out: &mut W,
    cols: usize,
    has_wall_before: impl Fn(usize) -> bool,
    mut fill: impl FnMut(usize, &mut W) -> io::Result<()>,
) -> io::Result<()> {
    let bar = |col| b" |"[usize::from(has_wall_before(col))];
    for col in 0..cols {
        out.write_all(&[bar(col)])?;
        fill(col, out)?;
    }
    out.write_all(&[bar(cols), b'\n'])
}

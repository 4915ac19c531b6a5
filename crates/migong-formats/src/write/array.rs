//! A NumPy file: bytes that are 1 for a wall, or costs as floats that are infinite for one.

use std::io::{self, Write};

use migong::Grid;

use super::source::{Rows, is_open};
use crate::npy::{write_header, write_npy};

pub(super) fn write(
    Rows { rows, cols, levels, lines, .. }: Rows,
    costs: Option<&Grid>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let shape = &[levels, rows / levels, cols][usize::from(levels == 1)..];
    if let Some(grid) = costs {
        let cost = |row, col| grid.real_cost((row, col).into());
        let fill = |first_row, costs: &mut [f64]| {
            // Taking a line is what counts a row as written.
            for ((row, costs), _) in (first_row..).zip(costs.chunks_mut(cols)).zip(&mut *lines) {
                (0..).zip(costs).for_each(|(col, place)| *place = cost(row, col));
            }
        };
        return write_npy(shape, fill, out);
    }
    write_header("|u1", shape, out)?;
    for line in lines {
        out.write_all(&Vec::from_iter((0..cols).map(|col| u8::from(!is_open(&line, col)))))?;
    }
    Ok(())
}

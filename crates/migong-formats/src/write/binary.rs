//! The formats that are not text: PBM and PNG, with one pixel for each cell, and NumPy's arrays.

use std::io::{self, Write};

use png::{BitDepth, ColorType, Compression, Encoder, Filter};

use super::source::{Lines, Source, in_row, is_open};
use crate::npy;

/// Black for a wall, white for floor, green for a start and red for a goal.
const PALETTE: [[u8; 3]; 4] = [[0, 0, 0], [255, 255, 255], [0, 255, 0], [255, 0, 0]];

/// Above this many cells, squeezing the file harder costs more time than it is worth.
const MANY_CELLS: usize = 1 << 22;

/// One bit for each cell, 1 for open. A row's first pixel is in a byte's highest bit.
fn pack(line: &[u64], cols: usize, bytes: &mut Vec<u8>) {
    bytes.clear();
    bytes.extend(line.iter().flat_map(|word| word.reverse_bits().to_be_bytes()));
    bytes.truncate(cols.div_ceil(8));
}

pub(super) fn write_pbm(source: &Source, lines: Lines, out: &mut dyn Write) -> io::Result<()> {
    write!(out, "P4\n{} {}\n", source.cols, source.rows)?;
    let mut bytes = Vec::new();
    for mut line in lines {
        line.iter_mut().for_each(|word| *word = !*word);
        pack(&line, source.cols, &mut bytes);
        out.write_all(&bytes)?;
    }
    Ok(())
}

/// One bit a pixel, or two and a palette if there are marks.
pub(super) fn write_png(source: &Source, lines: Lines, out: &mut dyn Write) -> io::Result<()> {
    let &Source { rows, cols, ref marks, .. } = source;
    let mut encoder = Encoder::new(out, cols as u32, rows as u32);
    if marks.is_empty() {
        encoder.set_depth(BitDepth::One);
    } else {
        encoder.set_depth(BitDepth::Two);
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(PALETTE.as_flattened());
    }
    let effort = if rows * cols > MANY_CELLS { Compression::Fast } else { Compression::Balanced };
    encoder.set_compression(effort);
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    let mut pixels = writer.stream_writer()?;

    let (mut bits, mut pairs) = (Vec::new(), Vec::new());
    for (row, line) in lines.enumerate() {
        pack(&line, cols, &mut bits);
        if marks.is_empty() {
            pixels.write_all(&bits)?;
            continue;
        }
        pairs.clear();
        pairs.extend(bits.iter().flat_map(|&byte| spread(byte).to_be_bytes()));
        for (col, end) in in_row(marks, row) {
            let shift = 6 - col % 4 * 2;
            pairs[col / 4] = pairs[col / 4] & !(3 << shift) | (2 + end as u8) << shift;
        }
        pixels.write_all(&pairs[..cols.div_ceil(4)])?;
    }
    pixels.finish()?;
    Ok(writer.finish()?)
}

/// Puts a zero before each bit.
fn spread(byte: u8) -> u16 {
    let nibbles = (u16::from(byte) | u16::from(byte) << 4) & 0x0f0f;
    let pairs = (nibbles | nibbles << 2) & 0x3333;
    (pairs | pairs << 1) & 0x5555
}

/// Bytes that are 1 for a wall, or costs as floats that are infinite for one.
pub(super) fn write_npy(source: &Source, lines: Lines, out: &mut dyn Write) -> io::Result<()> {
    let cols = source.cols;
    if let Some(grid) = source.costs {
        let cost = |row, col| grid.real_cost((row, col).into());
        let fill = |first_row, costs: &mut [f64]| {
            // Taking a line is what counts a row as written.
            for ((row, costs), _) in (first_row..).zip(costs.chunks_mut(cols)).zip(&mut *lines) {
                (0..).zip(costs).for_each(|(col, place)| *place = cost(row, col));
            }
        };
        return npy::write_npy(&source.shape(), fill, out);
    }
    npy::write_header("|u1", &source.shape(), out)?;
    for line in lines {
        out.write_all(&Vec::from_iter((0..cols).map(|col| u8::from(!is_open(&line, col)))))?;
    }
    Ok(())
}

//! Between a picture and a copy that is smaller by a whole factor.

use std::borrow::Cow;
use std::iter;

use migong::{Grid, Pos};

use super::plane::{Bounds, Picture};

/// Each pixel is the mean of a square of the picture's. Squares at the far edges may be cut short.
pub(super) fn reduced(picture: &Picture, scale: usize) -> Cow<'_, Picture> {
    if scale == 1 {
        return Cow::Borrowed(picture);
    }
    let (mut values, mut sums) = (Vec::new(), vec![0_u32; 3 * picture.cols]);
    for band in picture.values.chunks(picture.cols * scale) {
        sums.fill(0);
        for row in band.as_flattened().chunks(sums.len()) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u32::from(level));
        }
        for square in sums.as_chunks::<3>().0.chunks(scale) {
            let count = (square.len() * band.len() / picture.cols) as u32;
            let sum = |channel: usize| square.iter().map(|sums| sums[channel]).sum::<u32>();
            values.push([0, 1, 2].map(|channel| ((sum(channel) + count / 2) / count) as u8));
        }
    }
    let (rows, cols) = (picture.rows.div_ceil(scale), picture.cols.div_ceil(scale));
    Cow::Owned(Picture { rows, cols, values })
}

/// Takes what was found in a reduced copy back to the whole picture.
pub(super) struct Enlarger {
    pub(super) scale: usize,
    pub(super) picture: Bounds,
}

impl Enlarger {
    pub(super) fn place(&self, at: Pos) -> Pos {
        let middle = |line: usize, end: usize| (line * self.scale + self.scale / 2).min(end - 1);
        Pos::new(middle(at.row, self.picture.rows.end), middle(at.col, self.picture.cols.end))
    }

    pub(super) fn grid(&self, small: Grid) -> Result<Grid, migong::Error> {
        if self.scale == 1 {
            return Ok(small);
        }
        let (rows, cols) = (self.picture.rows.end, self.picture.cols.end);
        let mut grid = Grid::solid(rows, cols)?;
        for row in 0..small.rows() {
            let cells = (0..small.cols()).map(|col| small.is_open(Pos::new(row, col)));
            let open = Vec::from_iter(cells.flat_map(|cell| iter::repeat_n(cell, self.scale)));
            for row in row * self.scale..rows.min((row + 1) * self.scale) {
                grid.set_row_costs(row, &open[..cols]);
            }
        }
        Ok(grid)
    }
}

//! Between a picture and a copy that is smaller by a whole factor.

use std::borrow::Cow;
use std::iter;

use image::RgbImage;
use migong::{Grid, Pos};

use super::plane::{Bounds, words};

/// Each pixel is the mean of a square of the picture's. Squares at the far edges may be cut short.
pub(super) fn reduced(picture: &RgbImage, scale: usize) -> Cow<'_, RgbImage> {
    if scale == 1 {
        return Cow::Borrowed(picture);
    }
    let stride = 3 * picture.width() as usize;
    let mut means = Vec::new();
    let mut sums = vec![0_u32; stride];
    for band in picture.chunks(stride * scale) {
        sums.fill(0);
        for row in band.chunks(stride) {
            sums.iter_mut().zip(row).for_each(|(sum, &level)| *sum += u32::from(level));
        }
        for square in sums.as_chunks::<3>().0.chunks(scale) {
            let count = (square.len() * band.len() / stride) as u32;
            let sum = |channel: usize| square.iter().map(|sums| sums[channel]).sum::<u32>();
            means.extend([0, 1, 2].map(|channel| ((sum(channel) + count / 2) / count) as u8));
        }
    }
    let [width, height] =
        [picture.width(), picture.height()].map(|side| side.div_ceil(scale as u32));
    Cow::Owned(RgbImage::from_raw(width, height, means).expect("each square gave one pixel"))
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
        let rows = self.picture.rows.end;
        let mut grid = Grid::solid(rows, self.picture.cols.end)?;
        for row in 0..small.rows() {
            let cells = (0..small.cols()).map(|col| small.is_open(Pos::new(row, col)));
            let pixels = Vec::from_iter(cells.flat_map(|cell| iter::repeat_n(cell, self.scale)));
            let bits = Vec::from_iter(words(&pixels));
            for row in row * self.scale..rows.min((row + 1) * self.scale) {
                grid.set_row_bits(row, bits.iter().copied());
            }
        }
        Ok(grid)
    }
}

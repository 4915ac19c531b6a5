//! The cells on which a disc covers no wall, 64 at a time.
//!
//! A disc is a stack of rows, each reaching less far to the sides than the one before:
//!
//! ```text
//! . . x . .     height 2, reach 0
//! . x x x .     height 1, reach 1
//! x x o x x     height 0, reach 2
//! ```
//!
//! So take the middle row's walls and widen them by the difference in reach, add the walls of the
//! rows above and below, widen them all again, and so on. The time grows with the radius, but it
//! takes one of several hundred cells to make a cell at a time quicker.

use std::mem;

use crate::Grid;

/// What lies beyond the edge of the grid, as a word of cells.
#[derive(Clone, Copy)]
pub(super) struct Outside(u64);

impl Outside {
    pub(super) const WALL: Self = Self(0);
    pub(super) const FLOOR: Self = Self(u64::MAX);
}

pub(super) struct Disc {
    /// By height.
    reaches: Vec<usize>,
    outside: Outside,
    /// A row's clear cells between two words of the outside, and room to work out the next.
    words: [Vec<u64>; 2],
}

impl Disc {
    /// `reaches` must not grow with the height.
    pub(super) fn new(grid: &Grid, reaches: impl Iterator<Item = u64>, outside: Outside) -> Self {
        let reaches = reaches.take(grid.rows() + 1).map(|it| it.min(grid.cols() as u64) as usize);
        let words = vec![outside.0; grid.bits().row(0).len() + 2];
        Self { reaches: reaches.collect(), outside, words: [words.clone(), words] }
    }

    /// The disc that takes in each cell whose edge is within the root of `square` half cells.
    pub(super) fn to_edges(grid: &Grid, square: u64, outside: Outside) -> Self {
        // In half cells, a cell `n` rows or columns away begins at `2n - 1`.
        let cells_within = |square: u64| square.isqrt().div_ceil(2);
        let reach = |height: u64| cells_within(square - (2 * height).saturating_sub(1).pow(2));
        Self::new(grid, (0..=cells_within(square)).map(reach), outside)
    }

    /// The cells of a row on which the disc is clear. Bits past the last column mean nothing.
    pub(super) fn clear_in(&mut self, grid: &Grid, row: usize) -> &[u64] {
        let (length, Outside(outside)) = (self.words[0].len() - 2, self.outside);
        self.words[0][1..=length].fill(u64::MAX);
        for height in 0..self.reaches.len() {
            let clear = &mut self.words[0][1..=length];
            let rows = [row.wrapping_sub(height), row + height];
            for row in rows.into_iter().filter(|&row| row < grid.rows() || outside == 0) {
                let past_the_end = clear[length - 1] & outside << (grid.cols() % 64);
                clear.iter_mut().zip(grid.bits().row(row)).for_each(|(clear, open)| *clear &= open);
                clear[length - 1] |= past_the_end;
            }
            if clear.iter().all(|&word| word == 0) {
                break;
            }
            self.widen_walls(self.reaches[height] - self.reaches.get(height + 1).unwrap_or(&0));
        }
        &self.words[0][1..=length]
    }

    /// Each pass can go one cell further than all those before it, and leave no gap.
    fn widen_walls(&mut self, by: usize) {
        let ([old, new], mut done) = (&mut self.words, 0);
        while done < by {
            let shift = (done + 1).min(by - done).min(63);
            for (new, old) in new[1..].iter_mut().zip(old.windows(3)) {
                let left = old[1] << shift | old[0] >> (64 - shift);
                *new = left & old[1] & (old[1] >> shift | old[2] << (64 - shift));
            }
            mem::swap(old, new);
            done += shift;
        }
    }
}

//! A rectangle of bits inside a ring of zeros.

use std::ops::Range;
use std::{iter, mem};

/// One bit a cell, 1 for open. Column `c` of a row is bit `c % 64` of its word `c / 64`.
///
/// Every row ends in at least one spare zero bit, and a row of zeros lies below the last.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    rows: usize,
    cols: usize,
    words_per_row: usize,
    words: Vec<u64>,
}

impl Bits {
    pub(crate) fn zeros(rows: usize, cols: usize) -> Self {
        let words_per_row = cols / 64 + 1;
        Self { rows, cols, words_per_row, words: vec![0; (rows + 1) * words_per_row] }
    }

    pub(crate) fn rows(&self) -> usize {
        self.rows
    }

    pub(crate) fn cols(&self) -> usize {
        self.cols
    }

    /// The bit at `row` and `col`, which is 0 anywhere outside.
    #[inline]
    pub(crate) fn get(&self, row: usize, col: usize) -> bool {
        row < self.rows
            && col < self.cols
            && self.words[row * self.words_per_row + col / 64] >> (col % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn set(&mut self, row: usize, col: usize, bit: bool) {
        debug_assert!(row < self.rows && col < self.cols);
        let word = &mut self.words[row * self.words_per_row + col / 64];
        *word = *word & !(1 << (col % 64)) | u64::from(bit) << (col % 64);
    }

    /// A row's words. Any row outside, such as `usize::MAX` for the one above row 0, is all zeros.
    #[inline]
    pub(crate) fn row(&self, row: usize) -> &[u64] {
        &self.words[row.min(self.rows) * self.words_per_row..][..self.words_per_row]
    }

    /// A row's words, of which the caller must leave the bits past the last column zero.
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        debug_assert!(row < self.rows);
        &mut self.words[row * self.words_per_row..][..self.words_per_row]
    }

    /// The 64 bits of a row from column `first`, which may lie outside on either side.
    #[inline(always)]
    pub(crate) fn window(&self, row: usize, first: isize) -> u64 {
        let word = |at: isize| self.row(row).get(at as usize).copied().unwrap_or(0);
        let pair = u128::from(word((first >> 6) + 1)) << 64 | u128::from(word(first >> 6));
        (pair >> (first & 63)) as u64
    }

    /// The rows of the 16 x 16 square whose top left bit, which lies inside, is at `row` and `col`.
    #[inline(always)]
    pub(crate) fn square(&self, row: usize, col: usize) -> [u16; 16] {
        let (word, shift) = (col / 64, col % 64);
        let spills = shift > 48 && word + 1 < self.words_per_row;
        let mut square = [0; 16];
        let mut at = row * self.words_per_row + word;
        for bits in square.iter_mut().take(self.rows - row) {
            *bits = (self.words[at] >> shift) as u16;
            if spills {
                *bits |= (self.words[at + 1] << (64 - shift)) as u16;
            }
            at += self.words_per_row;
        }
        square
    }

    /// The bits of the 3 x 3 square around a cell, in reading order from the lowest.
    #[inline(always)]
    pub(crate) fn nine(&self, row: usize, col: usize) -> usize {
        let first = col.wrapping_sub(1);
        if row == 0 || first % 64 > 61 {
            return self.nine_at_an_edge(row, col);
        }
        let words = &self.words[(row - 1) * self.words_per_row + first / 64..];
        let three = |below: usize| (words[below * self.words_per_row] >> (first % 64) & 7) as usize;
        three(0) | three(1) << 3 | three(2) << 6
    }

    #[cold]
    fn nine_at_an_edge(&self, row: usize, col: usize) -> usize {
        let three = |row: usize| (self.window(row, col as isize - 1) & 7) as usize;
        three(row.wrapping_sub(1)) | three(row) << 3 | three(row + 1) << 6
    }

    /// The obstacles less the open regions, in the 64 columns from `left`. Walls that touch only at
    /// a corner are two obstacles if they `are_apart`.
    ///
    /// They are counted by their corners, as Euler would. Of those that face the top left, each
    /// obstacle has one more outer than inner. So all the walls of a maze count as one.
    pub(crate) fn obstacles(&self, rows: Range<usize>, left: isize, are_apart: bool) -> isize {
        let apart = u64::from(are_apart).wrapping_neg();
        let pair = |row| [self.window(row, left), self.window(row, left + 1)];
        let corners = |row| {
            let ([corner, above], [beside, here]) = (pair(row), pair(row + 1));
            let outer = !here & above & beside & (corner | apart);
            let inner = corner & !above & !beside & !(here & apart);
            outer.count_ones() as isize - inner.count_ones() as isize
        };
        rows.map(corners).sum()
    }

    /// Becomes a copy of `source`, in its own memory.
    pub(crate) fn copy_from(&mut self, source: &Self) {
        (self.rows, self.cols) = (source.rows, source.cols);
        self.words_per_row = source.words_per_row;
        self.words.clone_from(&source.words);
    }

    /// Replaces a row. Missing words are zeros, and bits past the last column are dropped.
    pub(crate) fn set_row(&mut self, row: usize, words: impl IntoIterator<Item = u64>) {
        let cols = self.cols;
        let slots = self.row_mut(row);
        slots.fill(0);
        slots.iter_mut().zip(words).for_each(|(slot, word)| *slot = word);
        slots[cols / 64] &= (1 << (cols % 64)) - 1;
    }
}

/// A bit for each of up to 64 values, which is 1 if it passes the test.
#[inline(always)]
pub(crate) fn pack<T>(run: &[T], test: impl Fn(&T) -> bool) -> u64 {
    let (mut flags, flag) = ([0u8; 64], |value| u8::from(test(value)).wrapping_neg());
    match run.first_chunk::<64>() {
        // A known length lets the compiler unroll the loop.
        Some(run) => (0..64).for_each(|at| flags[at] = flag(&run[at])),
        None => flags.iter_mut().zip(run).for_each(|(slot, value)| *slot = flag(value)),
    }
    let sixteens = flags.as_chunks().0.iter().rev();
    sixteens.fold(0, |bits, &flags| bits << 16 | u64::from(crate::simd::top_bits(flags)))
}

/// A byte for each bit, from the lowest, which is 0 or 1 as the bit is.
#[inline(always)]
pub(crate) fn unpack(bits: u8) -> u64 {
    let kept = (u64::from(bits) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
    (kept + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
}

/// The places of a word's ones, from the lowest.
#[inline(always)]
pub(crate) fn ones(word: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut left = word.into();
    iter::from_fn(move || {
        let place = (left != 0).then(|| left.trailing_zeros() as usize);
        left &= left.wrapping_sub(1);
        place
    })
}

/// For each word of a row, the cells that differ from the one on their left.
#[inline(always)]
fn edges(row: &[u64]) -> impl Iterator<Item = u64> {
    row.iter()
        .scan(0, |carried, &word| Some(word ^ (word << 1 | mem::replace(carried, word >> 63))))
}

/// The runs of open cells in a row of [`Bits`], which ends in a zero.
#[inline(always)]
pub(crate) fn count_runs(row: &[u64]) -> usize {
    edges(row).map(|edges| edges.count_ones() as usize).sum::<usize>() / 2
}

/// Each run's first column, and the column after its last. They are kept in `columns`.
#[inline]
pub(crate) fn find_runs<'a>(row: &[u64], columns: &'a mut Vec<u32>) -> &'a [[u32; 2]] {
    columns.clear();
    for (first, mut edges) in (0..).step_by(64).zip(edges(row)) {
        columns.extend((0..edges.count_ones()).map(|_| {
            let lowest = edges.trailing_zeros();
            edges &= edges - 1;
            first + lowest
        }));
    }
    columns.as_chunks().0
}

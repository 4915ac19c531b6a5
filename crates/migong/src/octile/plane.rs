//! Bits that can be scanned along a line.

/// Rows of bits laid end to end, with zeros all round. Bit `i` is bit `i % 64` of word `i / 64`.
///
/// Every row ends in at least one zero, which is also the zero before the next row.
#[derive(Clone, Debug)]
pub(super) struct Plane {
    rows: usize,
    words_per_row: usize,
    words: Vec<u64>,
}

/// Rows of zeros above and below. With two, even the neighbours of the ring are in the plane.
const MARGIN: usize = 2;

impl Plane {
    pub(super) fn zeros(rows: usize, cols: usize) -> Self {
        let words_per_row = cols / 64 + 1;
        Self { rows, words_per_row, words: vec![0; (rows + 2 * MARGIN) * words_per_row] }
    }

    /// The number of the bit for a cell.
    #[inline]
    pub(super) fn at(&self, row: usize, col: usize) -> usize {
        (row + MARGIN) * self.stride() + col
    }

    /// What a step down adds to a bit's number.
    #[inline]
    pub(super) fn stride(&self) -> usize {
        self.words_per_row * 64
    }

    #[inline]
    pub(super) fn get(&self, at: usize) -> bool {
        self.words[at / 64] >> (at % 64) & 1 == 1
    }

    /// The 64 bits from `at` onwards.
    #[inline]
    pub(super) fn word_from(&self, at: usize) -> u64 {
        let pair = u128::from(self.words[at / 64 + 1]) << 64 | u128::from(self.words[at / 64]);
        (pair >> (at % 64)) as u64
    }

    /// The 64 bits from `at`, which is a multiple of 64.
    #[inline]
    pub(super) fn word_mut(&mut self, at: usize) -> &mut u64 {
        &mut self.words[at / 64]
    }

    /// The number of ones in a row just after `at`, or just before. It may stop counting at `enough`.
    #[inline(always)]
    pub(super) fn run(&self, at: usize, forwards: bool, enough: usize) -> usize {
        let mut run = 0;
        loop {
            let ones = if forwards {
                self.word_from(at + 1 + run).trailing_ones()
            } else {
                self.word_from(at - 64 - run).leading_ones()
            };
            run += ones as usize;
            if ones < 64 || run >= enough {
                return run;
            }
        }
    }

    /// The same bits with rows and columns swapped.
    pub(super) fn transposed(&self, cols: usize) -> Self {
        let mut turned = Self::zeros(cols, self.rows);
        for top in (0..self.rows).step_by(64) {
            for left in (0..cols).step_by(64) {
                let mut block = [0; 64];
                for (word, row) in block.iter_mut().zip(top..self.rows) {
                    *word = self.word_from(self.at(row, left));
                }
                transpose(&mut block);
                for (word, col) in block.into_iter().zip(left..cols) {
                    *turned.word_mut(turned.at(col, top)) = word;
                }
            }
        }
        turned
    }
}

/// Swaps the top right and bottom left quarters, then does the same inside each quarter.
#[inline(always)]
pub(super) fn transpose(block: &mut [u64; 64]) {
    let mut left_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        left_halves ^= left_halves << half;
        for square in block.chunks_exact_mut(2 * half) {
            let (upper, lower) = square.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let change = (*upper >> half ^ *lower) & left_halves;
                *upper ^= change << half;
                *lower ^= change;
            }
        }
    }
}

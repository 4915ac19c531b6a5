//! The tiles that are due for a visit, handed out in the order of their numbers.

/// A bit for each tile, and a bit for each word of those, so that empty stretches are skipped.
#[derive(Debug, Default)]
pub(super) struct Worklist {
    words: Vec<u64>,
    summary: Vec<u64>,
    /// No word of `summary` before this one has a bit set.
    cursor: usize,
}

impl Worklist {
    /// Empties the worklist, and makes room for this many tiles.
    pub(super) fn reset(&mut self, tiles: usize) {
        self.rewind();
        while let Some(word) = self.next_word() {
            self.words[word] = 0;
        }
        self.rewind();
        if self.words.len() < tiles.div_ceil(64) {
            self.words = vec![0; tiles.div_ceil(64)];
        }
        self.summary.resize(tiles.div_ceil(64 * 64), 0);
    }

    pub(super) fn rewind(&mut self) {
        self.cursor = 0;
    }

    /// Adds `tile` if `wanted`, without a branch. It must not come before the last one taken.
    #[inline(always)]
    pub(super) fn add_if(&mut self, wanted: bool, tile: usize) {
        self.words[tile / 64] |= u64::from(wanted) << (tile % 64);
        self.summary[tile / (64 * 64)] |= u64::from(wanted) << (tile / 64 % 64);
    }

    /// The first word of 64 tiles that may hold one.
    #[inline(always)]
    pub(super) fn next_word(&mut self) -> Option<usize> {
        while *self.summary.get(self.cursor)? == 0 {
            self.cursor += 1;
        }
        Some(64 * self.cursor + take_lowest(&mut self.summary[self.cursor]))
    }

    /// Takes the first tile of that word.
    #[inline(always)]
    pub(super) fn next_in(&mut self, word: usize) -> Option<usize> {
        let tiles = &mut self.words[word];
        (*tiles != 0).then(|| 64 * word + take_lowest(tiles))
    }
}

#[inline(always)]
fn take_lowest(bits: &mut u64) -> usize {
    let lowest = bits.trailing_zeros();
    *bits &= *bits - 1;
    lowest as usize
}
